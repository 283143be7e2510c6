import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { sentences } from '../../core/words';
import { keptName, latestOfEach, playerName, PLAYTESTS_FOLDER } from '../../playtests/kept';
import { packCheck } from '../../playtests/pack';
import { PLAYTEST_PREFIX, type Playtest } from '../../playtests/playtest';
import { playtestsIn, type PlaytestReading } from '../../playtests/read';
import { fullWords, sourceName } from '../../playtests/report-words';
import { isLevelName } from '../packs/listing';
import type { Services } from '../services';
import { fileName, folderName, folderOf } from '../workbench/files';
import { plainText } from '../workbench/plain-text';
import { askText, pickOne } from '../workbench/questions';
import { lineTo, playtestsInFile, type Keeping } from './store';

/** A text that holds codes, or a file. */
type Source = string | vscode.Uri;

export interface ImportReport {
  /** The files that were written. */
  readonly kept: readonly vscode.Uri[];
  /** What was refused, and why. */
  readonly refused: readonly string[];
}

/** As many as a notification has room for. The rest are in Details. */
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
    ...(/GFP\d+:/.test(copied)
      ? [{ label: l10n.t('From the clipboard'), sources: () => Promise.resolve([copied]) }]
      : []),
    { label: l10n.t('Paste codes…'), sources: () => askForCodes(title) },
    { label: l10n.t('Choose files…'), sources: () => vscode.window.showOpenDialog({ title, canSelectMany: true }) },
  ];
  return (await pickOne(choices, { title, placeHolder: l10n.t('Where are the playtests?') }))?.sources();
}

async function readAll(sources: readonly Source[]): Promise<{ name: string; reading: PlaytestReading }[]> {
  const all = [];
  for (const [index, source] of sources.entries()) {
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

async function tell(folder: vscode.Uri, { kept, refused }: ImportReport, notes: readonly string[]): Promise<void> {
  const summary =
    kept.length === 0
      ? l10n.t('No playtest was imported.')
      : kept.length === 1
        ? l10n.t('Imported 1 playtest into {0}.', folderName(folder))
        : l10n.t('Imported {0} playtests into {1}.', kept.length, folderName(folder));
  const lines = [...refused, ...notes];
  const shown = lines.slice(0, MOST_LINES_SHOWN);
  const message = plainText(
    sentences(summary, refused.length > 0 && l10n.t('Refused: {0}.', refused.length), ...shown),
  );
  const [overview, details] = [l10n.t('Pack Overview'), l10n.t('Details')];
  const buttons = [...(notes.length > 0 ? [overview] : []), ...(lines.length > shown.length ? [details] : [])];
  const chosen = await (refused.length > 0
    ? vscode.window.showWarningMessage(message, ...buttons)
    : vscode.window.showInformationMessage(message, ...buttons));
  if (chosen === overview) await vscode.commands.executeCommand('grainfall.packOverview', folder);
  if (chosen === details)
    await vscode.window.showTextDocument(
      await vscode.workspace.openTextDocument({ content: [summary, ...lines].join('\n') }),
    );
}

/** `target` is a pack's folder, or a level or chapter of it. With no codes or files given, it asks. */
export async function importPlaytests(
  { packFiles, playtests: store }: Services,
  target: vscode.Uri,
  given: readonly unknown[],
): Promise<ImportReport | undefined> {
  const folder = isLevelName(target.path) ? folderOf(target) : target;
  // A menu passes its selection as an array, which is no source.
  const named = given.filter(isSource);
  const sources = named.length > 0 ? named : await askForSources();
  if (!sources) return undefined;

  const check = packCheck(await packFiles.readPack(folder));
  const homes = new Map<string | undefined, vscode.Uri>();
  for (const above of lineTo(folder)) homes.set((await packFiles.read(above))?.pack.id, above);
  const [taken, kept, refused, notes]: [Playtest[], vscode.Uri[], string[], string[]] = [[], [], [], []];
  for (const { name, reading } of await readAll(sources)) {
    const { playtest, refusal } = reading.playtest && homes.has(reading.playtest.pack) ? reading : check(reading);
    if (playtest) taken.push(playtest);
    else refused.push(l10n.t('{0}: {1}', name, refusal));
  }
  for (const playtest of latestOfEach(taken)) {
    const home = homes.get(playtest.pack) ?? folder;
    const keeping = await store.keep(home, playtest);
    if (keeping === 'new' || keeping === 'replaced')
      kept.push(vscode.Uri.joinPath(home, PLAYTESTS_FOLDER, keptName(playtest)));
    (keeping === 'in the way' ? refused : notes).push(keepingWords(keeping, playtest));
    if (playtest.full) notes.unshift(fullWords(playtest));
  }
  void tell(homes.get(taken.at(0)?.pack ?? '') ?? folder, { kept, refused }, notes);
  return { kept, refused };
}
