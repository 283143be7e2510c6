import * as l10n from '@vscode/l10n';
import * as v from 'valibot';
import * as vscode from 'vscode';
import { figure } from '../../core/words';
import { PACK_FILE } from '../../format/pack-file';
import type { PackSource } from '../../game/pack-source';
import { partOut } from '../../game/pack-parts';
import { JobCancelled } from '../../jobs/pool';
import { firstIds, prepareEdition, withUnwrittenId, withWrittenIds, type Edition } from '../../packs/edition';
import { MAX_PAGE_BYTES } from '../../packs/identity';
import { isPageName, PUBLISHED_GAME, publishedPage, type GameBundle } from '../../packs/published';
import type { Services } from '../services';
import { fileName, folderOf, readText, statOf, writeText } from '../workbench/files';
import { budgetFor } from '../workbench/settings';
import { withProgress } from '../workbench/messages';
import { locate, optionsIn } from './converting';
import { mayWrite } from './export';
import { defaultFolder } from './new-level';
import { tellPublished, tellRefusals } from './publish-outcome';

const OPTIONS = v.object({
  /** A string is a path, whole or from the folder in which the pack or level lies. */
  to: v.optional(v.union([v.custom<vscode.Uri>((value) => value instanceof vscode.Uri), v.string()])),
  /** True overwrites and false refuses to, neither with a question. */
  force: v.optional(v.boolean()),
});

/** Undefined if it is cancelled. */
function solve({ index, pool }: Services, source: PackSource, folder: vscode.Uri): Thenable<Edition | undefined> {
  return withProgress(l10n.t('Publishing {0}', source.name), async (progress, stop) => {
    const total = partOut(source).kept.levels.length;
    let done = 0;
    try {
      return await prepareEdition(
        source,
        async (text, path) => {
          const budget = budgetFor(vscode.Uri.joinPath(folder, path));
          const analysis = await index.verdicts.analysis({ text, budget }, stop.signal);
          progress.report({ message: l10n.t('{0} of {1}', figure(++done), figure(total)), increment: 100 / total });
          return analysis;
        },
        (text) => pool.run('nudge', { text }, { priority: 'background', signal: stop.signal }),
      );
    } catch (error) {
      stop.abort();
      if (error instanceof JobCancelled) return undefined;
      throw error;
    }
  });
}

function suggestion(last: string | undefined, folder: vscode.Uri, name: string): vscode.Uri | undefined {
  if (last) return vscode.Uri.parse(last);
  const place = vscode.workspace.fs.isWritableFileSystem(folder.scheme) ? folder : defaultFolder();
  return place && vscode.Uri.joinPath(place, `${name}.html`);
}

async function askWhere(defaultUri: vscode.Uri | undefined): Promise<vscode.Uri | undefined> {
  const title = l10n.t('Publish');
  const filters = { [l10n.t('Web page')]: ['html'] };
  const chosen = await vscode.window.showSaveDialog({ title, saveLabel: title, defaultUri, filters });
  if (!chosen || isPageName(chosen.path)) return chosen;
  // The dialog has asked about overwriting only the name that was typed.
  const to = chosen.with({ path: `${chosen.path}.html` });
  return (await mayWrite(to, undefined)) ? to : undefined;
}

async function lastPage(to: vscode.Uri): Promise<string> {
  const stat = await statOf(to);
  return stat && stat.size <= MAX_PAGE_BYTES ? readText(to).catch(() => '') : '';
}

/** The id is written before the game, so that no game has an id that its pack lacks. */
async function withId(
  { packFiles, log }: Services,
  edition: Edition,
  folder: vscode.Uri,
  to: vscode.Uri,
): Promise<{ edition: Edition; newId?: string }> {
  const fresh = firstIds(edition, await lastPage(to));
  if (!fresh) return { edition };
  let ids: { id: string; formerId?: string } = fresh;
  const isWritten =
    vscode.workspace.fs.isWritableFileSystem(folder.scheme) !== false &&
    (await packFiles
      .update(folder, ({ id, formerId } = {}) => {
        // An edit may have given it one while the levels were solved.
        if (id) ids = { id, formerId };
        return Promise.resolve(id ? undefined : fresh);
      })
      .catch((error: unknown) => log.warn('Could not write an id.', error)));
  if (!isWritten) return { edition: withUnwrittenId(edition, fresh.formerId) };
  const unsaved = { file: PACK_FILE, message: l10n.t('Save the pack file, or its new id is lost.') };
  const written = withWrittenIds(edition, ids);
  const warnings = [...written.warnings, ...(packFiles.isUnsaved(folder) ? [unsaved] : [])];
  return { edition: { ...written, warnings }, newId: ids.id };
}

/** Publishes a folder or one level as it stands, saved or not, and returns where. Given `{ to }`, it opens no dialog. */
export async function publish(services: Services, target: vscode.Uri, given: unknown): Promise<vscode.Uri | undefined> {
  const { to: named, force } = v.parse(OPTIONS, optionsIn(given));
  let to = named ? locate(named, target) : undefined;
  if (to && !isPageName(to.path)) throw new Error(l10n.t('{0} must end in {1}.', fileName(to), '.html'));
  await Promise.all(vscode.workspace.textDocuments.map(({ uri }) => services.edits.drained(uri)));
  const source = await services.packFiles.readPack(target);
  const folder = source.isOneLevel ? folderOf(target) : target;
  const prepared = await solve(services, source, folder);
  if (!prepared) return undefined;
  if (prepared.refusals.length > 0) return void tellRefusals(prepared, folder);

  const key = `publishedTo ${target.toString()}`;
  if (to && !(await mayWrite(to, force))) return undefined;
  to ??= await askWhere(suggestion(services.workspaceState.get<string>(key), folder, source.name));
  if (!to) return undefined;
  const game = await readText(vscode.Uri.joinPath(services.extensionUri, 'dist', PUBLISHED_GAME));
  const { edition, newId } = await withId(services, prepared, folder, to);
  await writeText(to, publishedPage(JSON.parse(game) as GameBundle, edition.pack));
  await services.workspaceState.update(key, to.toString());
  void tellPublished(services, { edition, folder, to, newId });
  return to;
}
