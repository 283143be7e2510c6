import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Analysis } from '../../analysis/verdict/types';
import { foldersAbove } from '../../format/pack-order';
import type { Pool } from '../../jobs/pool';
import { isLater, KEPT_SUFFIX, keptName, keptText, latestOfEach, PLAYTESTS_FOLDER } from '../../playtests/kept';
import { currentLevels } from '../../playtests/pack';
import type { Playtest } from '../../playtests/playtest';
import { MAX_PLAYTEST_TEXT, playtestsIn, textTooLarge, type PlaytestReading } from '../../playtests/read';
import { packPlaytests } from '../../playtests/statistics';
import type { LevelPlaytests } from '../../playtests/types';
import { EditQueues } from '../documents/edit-queues';
import { pathFrom } from '../packs/folders';
import type { PackFileStore } from '../packs/pack-files';
import { fileName, folderOf, readText, statOf } from '../workbench/files';
import { budgetFor } from '../workbench/settings';

export interface FolderPlaytests {
  readonly players: number;
  /** By each level's path from the folder. Empty where there is no playtest. */
  readonly levels: ReadonlyMap<string, LevelPlaytests>;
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

/** A folder and those above it, as far as the workspace goes, the outermost first. */
export function lineTo(folder: vscode.Uri): vscode.Uri[] {
  const root = vscode.workspace.getWorkspaceFolder(folder)?.uri ?? folder;
  const names = (pathFrom(root, folder) ?? '').split('/').filter(Boolean);
  return [root, ...names.map((_, at) => vscode.Uri.joinPath(root, ...names.slice(0, at + 1)))];
}

function seenFrom(prefix: string | undefined, playtest: Playtest): Playtest {
  if (!prefix) return playtest;
  return { ...playtest, levels: playtest.levels.map((record) => ({ ...record, file: `${prefix}/${record.file}` })) };
}

/** The playtests that packs keep in their folders. Nothing is watched until some are asked for. */
export class PlaytestStore implements vscode.Disposable {
  private readonly kept = new Map<string, Promise<Playtest[]>>();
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
    const kept = await Promise.all(places.map((place) => this.keptIn(place)));
    if (kept.flat().length === 0) return { players: 0, levels: new Map() };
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
    const { levels } = packPlaytests(current, playtests);
    const inFolder = current.flatMap(({ file }, at) => {
      const path = pathFrom(folder, vscode.Uri.joinPath(root, file));
      return path === undefined ? [] : [[path, levels[at]] as const];
    });
    return { players: playtests.length, levels: new Map(inFolder) };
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

  private keptIn(folder: vscode.Uri): Promise<Playtest[]> {
    this.watching ??= this.watch();
    const key = vscode.Uri.joinPath(folder, PLAYTESTS_FOLDER).toString();
    const kept = this.kept.get(key) ?? this.load(vscode.Uri.joinPath(folder, PLAYTESTS_FOLDER));
    this.kept.set(key, kept);
    return kept;
  }

  private async load(place: vscode.Uri): Promise<Playtest[]> {
    const entries = await vscode.workspace.fs.readDirectory(place).then(undefined, () => []);
    const read = async (uri: vscode.Uri): Promise<Playtest[]> => {
      const readings = await playtestsInFile(uri);
      for (const { refusal } of readings) if (refusal) this.log.warn(uri.toString(true), refusal);
      return readings.flatMap(({ playtest }) => playtest ?? []);
    };
    const names = entries.map(([name]) => name).filter((name) => name.endsWith(KEPT_SUFFIX));
    return (await Promise.all(names.map((name) => read(vscode.Uri.joinPath(place, name))))).flat();
  }

  private forget(folder: vscode.Uri): void {
    this.kept.delete(vscode.Uri.joinPath(folder, PLAYTESTS_FOLDER).toString());
    this.changed.fire(folder);
  }

  private watch(): vscode.Disposable {
    // A folder that comes or goes is reported without its files.
    const touch = (uri: vscode.Uri): void => {
      const place = `${(uri.path.endsWith(KEPT_SUFFIX) ? folderOf(uri) : uri).toString()}/`;
      for (const key of [...this.kept.keys()])
        if (`${key}/`.startsWith(place)) this.forget(folderOf(vscode.Uri.parse(key)));
    };
    const watcher = vscode.workspace.createFileSystemWatcher('**/*');
    return vscode.Disposable.from(
      watcher,
      watcher.onDidCreate(touch),
      watcher.onDidDelete(touch),
      watcher.onDidChange((uri) => uri.path.endsWith(KEPT_SUFFIX) && touch(uri)),
      vscode.workspace.onDidDeleteFiles(({ files }) => files.forEach(touch)),
      vscode.workspace.onDidRenameFiles(({ files }) =>
        files.flatMap(({ oldUri, newUri }) => [oldUri, newUri]).forEach(touch),
      ),
    );
  }
}
