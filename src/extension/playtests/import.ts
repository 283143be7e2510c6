import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { listed, sentences } from '../../core/words';
import { keptName, latestOfEach, playerName, PLAYTESTS_FOLDER } from '../../playtests/kept';
import { otherPackWords } from '../../playtests/pack';
import { PLAYTEST_PREFIX, type Playtest } from '../../playtests/playtest';
import { holdsCode, playtestsIn, type PlaytestReading } from '../../playtests/read';
import { fullWords, sourceName } from '../../playtests/report-words';
import type { Services } from '../services';
import { fileName, folderName, folderOf, nearestFolder, sameUri, statOf } from '../workbench/files';
import { plainText } from '../workbench/plain-text';
import { askText, pickOne } from '../workbench/questions';
import { inform, warn } from '../workbench/messages';
import { Homes } from './homes';
import { filesUnder, playtestsInFile, type Keeping } from './store';

/** A text that holds codes, a file, or a folder of files. */
type Source = string | vscode.Uri;

export interface ImportReport {
  /** The files that were written. */
  readonly kept: readonly vscode.Uri[];
  /** What was refused, and why. */
  readonly refused: readonly string[];
}

/** The most that a notification lists. The rest are in Details. */
const MOST_LINES_SHOWN = 2;

const isSource = (value: unknown): value is Source => typeof value === 'string' || value instanceof vscode.Uri;

async function askForCodes(title: string): Promise<Source[] | undefined> {
  const typed = await askText({
    title,
    prompt: l10n.t('Paste one code or several.'),
    placeHolder: `${PLAYTEST_PREFIX}…`,
  });
  return typed?.trim() ? [typed] : undefined;
}

async function askForSources(): Promise<readonly Source[] | undefined> {
  const title = l10n.t('Import Playtest');
  const copied = await vscode.env.clipboard.readText().then(undefined, () => '');
  const choices: (vscode.QuickPickItem & { sources(): PromiseLike<Source[] | undefined> })[] = [
    ...(holdsCode(copied) ? [{ label: l10n.t('From the clipboard'), sources: () => Promise.resolve([copied]) }] : []),
    { label: l10n.t('Paste codes…'), sources: () => askForCodes(title) },
    { label: l10n.t('Choose files…'), sources: () => vscode.window.showOpenDialog({ title, canSelectMany: true }) },
    {
      label: l10n.t('Choose a folder of playtests…'),
      sources: () => vscode.window.showOpenDialog({ title, canSelectFiles: false, canSelectFolders: true }),
    },
  ];
  return (await pickOne(choices, { title, placeHolder: l10n.t('Where are the playtests?') }))?.sources();
}

async function readAll(sources: readonly Source[]): Promise<{ name: string; reading: PlaytestReading }[]> {
  const all = [];
  const opened: Source[] = [];
  for (const source of sources) {
    const isFolder = typeof source !== 'string' && ((await statOf(source))?.type ?? 0) & vscode.FileType.Directory;
    opened.push(...(isFolder ? await filesUnder(source) : [source]));
  }
  for (const [index, source] of opened.entries()) {
    const isText = typeof source === 'string';
    const readings = isText ? playtestsIn(source) : await playtestsInFile(source);
    const textName = sources.length > 1 ? l10n.t('code {0}', index + 1) : l10n.t('Pasted text');
    const name = isText ? textName : fileName(source);
    all.push(...readings.map((reading, at) => ({ name: sourceName(name, at, readings.length), reading })));
  }
  return all;
}

function keepingWords(keeping: Keeping, playtest: Playtest): string {
  const name = playerName(playtest.player);
  switch (keeping) {
    case 'new':
      return l10n.t('Player {0} is new.', name);
    case 'replaced':
      return l10n.t('Player {0} has played on, and their earlier playtest is replaced.', name);
    case 'known':
      return l10n.t('The pack already has this playtest of player {0}, or a later one.', name);
    case 'in the way':
      return l10n.t(
        'The playtest of player {0} would replace {1}, which cannot be read. Move that file away first.',
        name,
        keptName(playtest),
      );
  }
}

async function tell(
  homes: readonly vscode.Uri[],
  { kept, refused }: ImportReport,
  notes: readonly string[],
): Promise<void> {
  const names = listed(
    homes.filter((home) => kept.some((file) => sameUri(folderOf(folderOf(file)), home))).map(folderName),
  );
  const summary =
    kept.length === 0
      ? l10n.t('No playtest was imported.')
      : kept.length === 1
        ? l10n.t('Imported 1 playtest into {0}.', names)
        : l10n.t('Imported {0} playtests into {1}.', kept.length, names);
  const lines = [...refused, ...notes];
  const shown = lines.slice(0, MOST_LINES_SHOWN);
  const message = plainText(
    sentences(summary, refused.length > 0 && l10n.t('Refused: {0}.', refused.length), ...shown),
  );
  const [overview, details] = [l10n.t('Pack Overview'), l10n.t('Details')];
  const buttons = [...(notes.length > 0 ? [overview] : []), ...(lines.length > shown.length ? [details] : [])];
  const chosen = await (refused.length > 0 ? warn : inform)(message, ...buttons);
  if (chosen === overview) await vscode.commands.executeCommand('grainfall.packOverview', homes[0]);
  if (chosen === details)
    await vscode.window.showTextDocument(
      await vscode.workspace.openTextDocument({ content: [summary, ...lines].join('\n') }),
    );
}

/**
 * `target` is a pack's folder, or a level or chapter of it. A playtest goes to the pack that has its id, wherever that is,
 * so `askForFolder` is only for one that names none. With no codes or files given, it asks.
 */
export async function importPlaytests(
  { packFiles, playtests: store }: Services,
  target: vscode.Uri | undefined,
  given: readonly unknown[],
  askForFolder: () => Promise<vscode.Uri | undefined>,
): Promise<ImportReport | undefined> {
  const folder = target && nearestFolder(target);
  // A menu passes its selection as an array, which is no source.
  const named = given.filter(isSource);
  const sources = named.length > 0 ? named : await askForSources();
  if (!sources) return undefined;

  const homes = new Homes(packFiles, folder);
  let byBoards: ReturnType<Homes['within']> | undefined;
  const askOnce = async (): ReturnType<Homes['within']> => {
    const chosen = folder ?? (await askForFolder());
    return chosen ? homes.within(chosen) : () => undefined;
  };
  const taken = new Map<Playtest, vscode.Uri>();
  const [kept, refused, notes]: [vscode.Uri[], string[], string[]] = [[], [], []];
  for (const { name, reading } of await readAll(sources)) {
    const { playtest, refusal } = reading;
    const home = playtest && ((await homes.byId(playtest)) ?? (await (byBoards ??= askOnce()))(playtest));
    if (playtest && home) taken.set(playtest, home);
    else refused.push(l10n.t('{0}: {1}', name, playtest ? otherPackWords(playtest) : refusal));
  }
  const used = [...new Map([...taken.values()].map((home) => [home.toString(), home])).values()];
  for (const home of used) {
    for (const playtest of latestOfEach([...taken.keys()].filter((each) => sameUri(taken.get(each), home)))) {
      const keeping = await store.keep(home, playtest);
      if (keeping === 'new' || keeping === 'replaced')
        kept.push(vscode.Uri.joinPath(home, PLAYTESTS_FOLDER, keptName(playtest)));
      (keeping === 'in the way' ? refused : notes).push(keepingWords(keeping, playtest));
      if (playtest.full) notes.unshift(fullWords(playtest));
    }
  }
  void tell(used, { kept, refused }, notes);
  return { kept, refused };
}
