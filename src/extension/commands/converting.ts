// What exports and imports share.
import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { sentences } from '../../core/words';
import { MAX_TILED_BYTES, tiledTooLarge, Unconvertible } from '../../exports/types';
import { Converter } from '../../jobs/converter';
import { JobCancelled } from '../../jobs/pool';
import { fileName, folderOf, readText, statOf, unsavedText } from '../workbench/files';
import { showError, withProgress } from '../workbench/messages';
import type { Services } from '../services';

type Task<Result> = (converter: Converter, showProgress: (share: number) => void) => Promise<Result>;

/** Undefined where the task was cancelled, or refused; the designer is then told why. */
export function converting<Result>(
  { exportWorkers }: Services,
  verb: 'export' | 'import',
  file: vscode.Uri,
  task: Task<Result>,
): Thenable<Result | undefined> {
  const name = fileName(file);
  const title = verb === 'export' ? l10n.t('Exporting {0}', name) : l10n.t('Importing {0}', name);
  return withProgress(title, async (progress, { signal }) => {
    const converter = new Converter(exportWorkers);
    signal.addEventListener('abort', () => converter.dispose());
    let shown = 0;
    try {
      return await task(converter, (share) => {
        progress.report({ increment: (share - shown) * 100 });
        shown = share;
      });
    } catch (error) {
      if (error instanceof Unconvertible) {
        const refusal =
          verb === 'export' ? l10n.t('{0} cannot be exported.', name) : l10n.t('{0} cannot be imported.', name);
        void showError(sentences(refusal, error.message));
      } else if (!(error instanceof JobCancelled)) throw error;
      return undefined;
    } finally {
      converter.dispose();
    }
  });
}

export function existsAlready(file: vscode.Uri): string {
  return l10n.t('{0} exists already.', fileName(file));
}

/** A map or tileset that is open in a tab is read as it stands there. */
export async function tiledText(uri: vscode.Uri): Promise<string> {
  const stat = await statOf(uri);
  if (!stat || !(stat.type & vscode.FileType.File)) throw new Unconvertible(l10n.t('There is no such file.'));
  if (stat.size > MAX_TILED_BYTES) throw new Unconvertible(tiledTooLarge());
  return unsavedText(uri) ?? readText(uri);
}

/** A menu passes a second argument of its own, which is not a script's options. */
export function optionsIn(given: unknown): object {
  return typeof given === 'object' && given && !Array.isArray(given) ? given : {};
}

/** A path is whole, or else starts from the folder of another file. */
export function locate(place: vscode.Uri | string, from: vscode.Uri): vscode.Uri {
  if (typeof place !== 'string') return place;
  const path = place.replaceAll('\\', '/').replace(/^(?=[a-z]:\/)/i, '/');
  return path.startsWith('/') ? from.with({ path }) : vscode.Uri.joinPath(folderOf(from), path);
}
