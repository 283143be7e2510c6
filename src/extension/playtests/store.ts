import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Analysis } from '../../analysis/verdict/types';
import { PACK_FILE } from '../../format/pack-file';
import { foldersAbove } from '../../format/pack-order';
import type { Pool } from '../../jobs/pool';
import {
  isLater,
  KEPT_SUFFIX,
  keptName,
  keptText,
  latestOfEach,
  PLAYTESTS_FOLDER,
  seenFrom,
} from '../../playtests/kept';
import { currentLevels, otherPackWords, packPlaces } from '../../playtests/pack';
import type { Playtest } from '../../playtests/playtest';
import { MAX_PLAYTEST_TEXT, playtestsIn, textTooLarge, type PlaytestReading } from '../../playtests/read';
import { goneWords, renamedWords, sourceName } from '../../playtests/report-words';
import { packPlaytests } from '../../playtests/statistics';
import type { LevelPlaytests } from '../../playtests/types';
import { EditQueues } from '../documents/edit-queues';
import { pathFrom } from '../packs/folders';
import { isLevelName } from '../packs/listing';
import type { PackFileStore } from '../packs/pack-files';
import { fileName, folderOf, readText, statOf } from '../workbench/files';
import { budgetFor } from '../workbench/settings';

export interface FolderPlaytests {
  readonly players: number;
  /** By each level's path from the folder. Empty where there is no playtest. */
  readonly levels: ReadonlyMap<string, LevelPlaytests>;
  /** A sentence for each playtest that cannot be read, and each level played that is gone or renamed. */
  readonly notes: readonly string[];
}

export type Keeping = 'new' | 'replaced' | 'known' | 'in the way';

export async function playtestsInFile(uri: vscode.Uri): Promise<PlaytestReading[]> {
  try {
    const { size } = await vscode.workspace.fs.stat(uri);
    return size > MAX_PLAYTEST_TEXT ? [{ refusal: textTooLarge() }] : playtestsIn(await readText(uri));
  } catch (error) {
    if (!(error instanceof vscode.FileSystemError)) throw error;
    return [{ refusal: l10n.t('Cannot be opened: {0}.', error.message) }];
  }
}

/** Deep enough for any sorting of mail, and an end to a link that loops. */
const MOST_FOLDERS_DEEP = 8;

/** All but hidden files and a pack's own. */
export async function filesUnder(folder: vscode.Uri, depth = 0): Promise<vscode.Uri[]> {
  const entries = await vscode.workspace.fs.readDirectory(folder).then(undefined, () => []);
  const files: vscode.Uri[] = [];
  for (const [name, type] of entries.toSorted(([first], [second]) => (first < second ? -1 : 1))) {
    if (name.startsWith('.') || name === PACK_FILE || name === 'node_modules' || isLevelName(name)) continue;
    const uri = vscode.Uri.joinPath(folder, name);
    if (!(type & vscode.FileType.Directory)) files.push(uri);
    else if (depth < MOST_FOLDERS_DEEP) files.push(...(await filesUnder(uri, depth + 1)));
  }
  return files;
}

/** A folder and those above it, as far as the workspace goes, the outermost first. */
function lineTo(folder: vscode.Uri): vscode.Uri[] {
  const root = vscode.workspace.getWorkspaceFolder(folder)?.uri ?? folder;
  const names = (pathFrom(root, folder) ?? '').split('/').filter(Boolean);
  return [root, ...names.map((_, at) => vscode.Uri.joinPath(root, ...names.slice(0, at + 1)))];
}

/** What one folder keeps. */
interface Kept {
  readonly playtests: readonly Playtest[];
  /** A sentence for each file or code there that does not count. */
  readonly notes: readonly string[];
}

/** The playtests that packs keep in their folders. Nothing is watched until some are asked for. */
export class PlaytestStore implements vscode.Disposable {
  private readonly kept = new Map<string, Promise<Kept>>();
  private readonly limits = new Map<string, Promise<Pick<Analysis, 'limit'>>>();
  private readonly writes = new EditQueues();
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  /** Gives the folder whose playtests have changed. They count for the folders above and below it too. */
  readonly onDidChange = this.changed.event;
  private watching?: vscode.Disposable;

  constructor(
    private readonly packFiles: PackFileStore,
    private readonly pool: Pool,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  /** Of the levels as they stand, unsaved changes included. */
  async ofFolder(folder: vscode.Uri): Promise<FolderPlaytests> {
    const chapters = foldersAbove(await this.packFiles.pathsIn(folder)).filter(Boolean);
    return this.replayed(
      folder,
      chapters.map((path) => vscode.Uri.joinPath(folder, path)),
    );
  }

  /** Undefined where its pack has no playtest. `text` stands in for the file's. */
  async ofLevel(uri: vscode.Uri, text?: string): Promise<LevelPlaytests | undefined> {
    const { levels } = await this.replayed(folderOf(uri), [], text === undefined ? undefined : { uri, text });
    return levels.get(fileName(uri));
  }

  /** Writes a playtest unless the folder has one as late. A file of its name that cannot be read is left alone. */
  async keep(folder: vscode.Uri, playtest: Playtest): Promise<Keeping> {
    const uri = vscode.Uri.joinPath(folder, PLAYTESTS_FOLDER, keptName(playtest));
    let keeping: Keeping = 'new';
    await this.writes.enqueue(folder, async () => {
      if (await statOf(uri)) {
        const [{ playtest: before }] = await playtestsInFile(uri);
        keeping = before?.player !== playtest.player ? 'in the way' : isLater(playtest, before) ? 'replaced' : 'known';
        if (keeping !== 'replaced') return;
      }
      await vscode.workspace.fs.createDirectory(folderOf(uri));
      await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(keptText(playtest)));
      this.forget(folder);
    });
    return keeping;
  }

  dispose(): void {
    this.watching?.dispose();
    this.writes.dispose();
    this.changed.dispose();
  }

  private async replayed(
    folder: vscode.Uri,
    chapters: readonly vscode.Uri[],
    draft?: { uri: vscode.Uri; text: string },
  ): Promise<FolderPlaytests> {
    const line = lineTo(folder);
    const places = [...line, ...chapters];
    const found = await Promise.all(places.map((place) => this.keptIn(place)));
    const [kept, unread] = [found.map(({ playtests }) => playtests), found.flatMap(({ notes }) => notes)];
    if (kept.flat().length === 0) return { players: 0, levels: new Map(), notes: unread };
    // A chapter's levels are told apart, and a player's last level found, among all of the pack that was published.
    const root = line.find((_, at) => kept[at].length > 0) ?? folder;
    const playtests = latestOfEach(
      kept.flatMap((some, at) => some.map((one) => seenFrom(pathFrom(root, places[at]), one))),
    );
    const source = await this.packFiles.readPack(root);
    const texts = source.levels.map((level) =>
      draft && level.path === pathFrom(root, draft.uri) ? { ...level, text: draft.text } : level,
    );
    const current = await currentLevels({ ...source, levels: texts }, playtests, (rows) => this.limitOf(rows, root));
    const { levels, gone, renamed } = packPlaytests(current, playtests);
    const inFolder = current.flatMap(({ file }, at) => {
      const path = pathFrom(folder, vscode.Uri.joinPath(root, file));
      return path === undefined ? [] : [[path, levels[at]] as const];
    });
    const notes = [
      ...unread,
      ...gone.map((file) => l10n.t('{0}: {1}', file, goneWords())),
      ...[...renamed].map(([file, now]) => l10n.t('{0}: {1}', file, renamedWords(now))),
    ];
    return { players: playtests.length, levels: new Map(inFolder), notes };
  }

  private limitOf(rows: string, folder: vscode.Uri): Promise<Pick<Analysis, 'limit'>> {
    const input = { text: rows, budget: budgetFor(folder) };
    const key = JSON.stringify(input);
    const solve = (): Promise<Pick<Analysis, 'limit'>> =>
      this.pool.run('check', input, { priority: 'background' }).then(
        ({ analysis }) => ({ limit: analysis.limit }),
        (error: unknown) => {
          this.limits.delete(key);
          throw error;
        },
      );
    const limit = this.limits.get(key) ?? solve();
    this.limits.set(key, limit);
    return limit;
  }

  private keptIn(folder: vscode.Uri): Promise<Kept> {
    this.watching ??= this.watch();
    const key = vscode.Uri.joinPath(folder, PLAYTESTS_FOLDER).toString();
    const kept = this.kept.get(key) ?? this.load(folder);
    this.kept.set(key, kept);
    return kept;
  }

  private async load(folder: vscode.Uri): Promise<Kept> {
    const [playtests, notes]: [Playtest[], string[]] = [[], []];
    let placeOf: ReturnType<typeof packPlaces> | undefined;
    for (const uri of await filesUnder(vscode.Uri.joinPath(folder, PLAYTESTS_FOLDER))) {
      const readings = await playtestsInFile(uri);
      for (const [at, { playtest, refusal }] of readings.entries()) {
        // An imported file was checked then. A download that was put here by hand may be of any pack.
        const chapter =
          playtest &&
          (uri.path.endsWith(KEPT_SUFFIX)
            ? ''
            : (placeOf ??= packPlaces(await this.packFiles.readPack(folder)))(playtest));
        if (playtest && chapter !== undefined) playtests.push(seenFrom(chapter, playtest));
        else {
          const name = sourceName(vscode.workspace.asRelativePath(uri), at, readings.length);
          notes.push(l10n.t('{0}: {1}', name, playtest ? otherPackWords(playtest) : refusal));
        }
      }
    }
    for (const note of notes) this.log.warn(note);
    return { playtests, notes };
  }

  private forget(folder: vscode.Uri): void {
    this.kept.delete(vscode.Uri.joinPath(folder, PLAYTESTS_FOLDER).toString());
    this.changed.fire(folder);
  }

  private watch(): vscode.Disposable {
    // A folder that comes or goes is reported without its files.
    const touch = (uri: vscode.Uri): void => {
      const place = `${uri.toString()}/`;
      for (const key of [...this.kept.keys()])
        if (`${key}/`.startsWith(place) || place.startsWith(`${key}/`)) this.forget(folderOf(vscode.Uri.parse(key)));
    };
    const watcher = vscode.workspace.createFileSystemWatcher('**/*');
    return vscode.Disposable.from(
      watcher,
      watcher.onDidCreate(touch),
      watcher.onDidDelete(touch),
      watcher.onDidChange((uri) => uri.path.includes(`/${PLAYTESTS_FOLDER}/`) && touch(uri)),
      vscode.workspace.onDidDeleteFiles(({ files }) => files.forEach(touch)),
      vscode.workspace.onDidRenameFiles(({ files }) =>
        files.flatMap(({ oldUri, newUri }) => [oldUri, newUri]).forEach(touch),
      ),
    );
  }
}
