import * as l10n from '@vscode/l10n';
import pLimit from 'p-limit';
import * as vscode from 'vscode';
import { foldersAbove } from '../../format/pack-order';
import { otherFiles } from '../../packs/reading';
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
import type { VerdictCache } from '../../workspace/verdicts';
import { pathFrom } from '../packs/folders';
import { diskAt } from '../packs/pack-disk';
import type { PackFileStore } from '../packs/pack-files';
import { FolderCache, type FileWatcher } from '../packs/watcher';
import { fileName, folderOf, readText, statOf, writeText } from '../workbench/files';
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

/** The files under a folder that may hold playtests. */
export async function filesUnder(folder: vscode.Uri): Promise<vscode.Uri[]> {
  return (await otherFiles(diskAt(folder))).map(({ path }) => vscode.Uri.joinPath(folder, path));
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

/** The playtests that packs keep in their folders. */
export class PlaytestStore {
  private readonly kept: FolderCache<Kept>;
  private readonly writes = pLimit(1);
  /** Gives the folder whose playtests have changed. They count for the folders above and below it too. */
  readonly onDidChange: vscode.Event<vscode.Uri>;

  constructor(
    watcher: FileWatcher,
    private readonly packFiles: PackFileStore,
    private readonly verdicts: VerdictCache,
    private readonly log: vscode.LogOutputChannel,
  ) {
    this.kept = new FolderCache(watcher, PLAYTESTS_FOLDER, (folder) => this.load(folder));
    this.onDidChange = this.kept.onDidChange;
  }

  /** A folder's playtests, replayed on its levels with their unsaved changes. */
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

  /** Writes a playtest unless the folder has the same or a later one, or an unreadable file of its name. */
  keep(folder: vscode.Uri, playtest: Playtest): Promise<Keeping> {
    const uri = vscode.Uri.joinPath(folder, PLAYTESTS_FOLDER, keptName(playtest));
    return this.writes(async () => {
      const exists = await statOf(uri);
      if (exists) {
        const [{ playtest: before }] = await playtestsInFile(uri);
        if (before?.player !== playtest.player) return 'in the way';
        if (!isLater(playtest, before)) return 'known';
      }
      await vscode.workspace.fs.createDirectory(folderOf(uri));
      await writeText(uri, keptText(playtest));
      this.kept.forget(folder);
      return exists ? 'replaced' : 'new';
    });
  }

  private async replayed(
    folder: vscode.Uri,
    chapters: readonly vscode.Uri[],
    draft?: { uri: vscode.Uri; text: string },
  ): Promise<FolderPlaytests> {
    const line = lineTo(folder);
    const places = [...line, ...chapters];
    const found = await Promise.all(places.map((place) => this.kept.get(place)));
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
    const current = await currentLevels({ ...source, levels: texts }, playtests, (text) =>
      this.verdicts.analysis({ text, budget: budgetFor(root) }),
    );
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
}
