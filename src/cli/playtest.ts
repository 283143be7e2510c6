import { join } from 'node:path';
import * as l10n from '@vscode/l10n';
import type { Command } from 'commander';
import { figure } from '../core/words';
import { printable } from '../format/text';
import type { PackSource } from '../game/pack-source';
import { KEPT_SUFFIX, latestOfEach, playerName, seenFrom } from '../playtests/kept';
import { currentLevels, otherPackWords, packPlaces } from '../playtests/pack';
import type { Playtest } from '../playtests/playtest';
import { holdsCode, isOtherFile, playtestsIn, type PlaytestReading } from '../playtests/read';
import { packPlaytests } from '../playtests/statistics';
import type { LevelStatistics } from '../playtests/types';
import {
  clockTime,
  fullWords,
  goneWords,
  noPlaytestWords,
  opinionWords,
  renamedWords,
  sourceName,
} from '../playtests/report-words';
import { nodeAdapter } from '../jobs/node-adapter';
import { Pool } from '../jobs/pool';
import { readInput, Unreadable } from './files';
import { budgetOf, formatOption, MAX_WORKERS, withBudgetOptions, type BudgetFlags, type FormatFlag } from './options';
import { errorLine, FALLS_SHORT, warningLine } from './output';
import { filesIn, isFolder, keptFiles } from './playtest-files';
import { readPack } from './read-pack';
import type { Terminal } from './terminal';
import { isTaken } from './write';

type Row = { readonly file: string } & LevelStatistics;

const noneKeptWords = (): string => l10n.t('This folder keeps no playtests. Give a code or a file.');

interface Input {
  /** What a message calls it. */
  readonly name: string;
  /** Where it is an argument, not a file. */
  readonly code?: string;
  /** It was found in a folder, so it may be any other file. */
  readonly isFound?: boolean;
  /** The chapter that imported it. It stays that chapter's own if the id changes. */
  readonly keptBy?: string;
}

async function inputsOf(terminal: Terminal, given: readonly string[]): Promise<Input[]> {
  const inputs: Input[] = [];
  for (const [index, name] of given.entries()) {
    if (await isFolder(name)) {
      const files = await filesIn(name);
      inputs.push(...files.map((file) => ({ name: file, isFound: true })));
      if (files.length === 0) terminal.complain([warningLine(noneKeptWords(), name)]);
    } else if ((holdsCode(name) || /GFL\d+:|^[\w-]{60,}$/.test(name)) && !(await isTaken(name)))
      inputs.push({ name: l10n.t('code {0}', index + 1), code: name });
    else inputs.push({ name });
  }
  return inputs;
}

/** Tells of each one that is refused, and goes on with the rest. */
async function gather(terminal: Terminal, inputs: readonly Input[], source: PackSource): Promise<Playtest[]> {
  const placeOf = packPlaces(source);
  const playtests: Playtest[] = [];
  for (const { name: file, code, isFound, keptBy } of inputs) {
    const text = code ?? (await readInput(terminal, file).catch((error: Unreadable) => error));
    if (text instanceof Unreadable) {
      terminal.complain(text.lines);
      terminal.raiseStatus(text.status);
      continue;
    }
    const readings: PlaytestReading[] = typeof text === 'string' ? playtestsIn(text) : [{ refusal: text.message }];
    if (isFound && isOtherFile(file, typeof text === 'string' ? text : '', readings)) {
      terminal.complain([warningLine(typeof text === 'string' ? noPlaytestWords() : text.message, file)]);
      continue;
    }
    readings.forEach(({ playtest, refusal }, at) => {
      const name = sourceName(file, at, readings.length);
      const chapter = playtest && (keptBy ?? placeOf(playtest));
      if (playtest && chapter !== undefined) {
        playtests.push(seenFrom(chapter, playtest));
        if (playtest.full) terminal.complain([warningLine(fullWords(playtest), name)]);
        return;
      }
      terminal.complain([errorLine(playtest ? otherPackWords(playtest) : refusal, name)]);
      terminal.raiseStatus(FALLS_SHORT);
    });
  }
  return latestOfEach(playtests);
}

/** A Chinese character takes two columns. */
const widthOf = (text: string): number => text.replace(/\p{Script=Han}/gu, '..').length;

function table(rows: readonly Row[]): string[] {
  const headings = [
    l10n.t('players'),
    l10n.t({ message: 'won', comment: ['Heads a column: the players who won'] }),
    l10n.t('tries'),
    l10n.t('undos'),
    l10n.t('hints'),
    l10n.t('time'),
  ];
  const cells = rows.map((row) => [
    ...[row.players, row.won, row.tries, row.undos, row.hints].map(figure),
    clockTime(row.seconds),
  ]);
  const widths = headings.map((heading, at) => Math.max(widthOf(heading), ...cells.map((line) => line[at].length)));
  // The name comes last, where its length moves no column.
  const line = (texts: readonly string[], file: string): string =>
    [...texts.map((text, at) => ' '.repeat(widths[at] - widthOf(text)) + text), printable(file)].join('  ');
  return [line(headings, l10n.t('level')), ...cells.map((texts, at) => line(texts, rows[at].file))];
}

function remarks({ file, results, changed }: Row): string[] {
  const stops = results
    .filter(({ stoppedHere }) => stoppedHere)
    .map(({ player, name, gaveUpAt }) =>
      gaveUpAt
        ? l10n.t('{0}: Player {1} stopped here, after the moves {2}.', file, playerName(player, name), gaveUpAt)
        : l10n.t('{0}: Player {1} stopped here, at the start.', file, playerName(player, name)),
    );
  const late = results
    .filter(({ pastLimit }) => pastLimit)
    .map(({ player, name }) => l10n.t('{0}: Player {1} won only past the limit.', file, playerName(player, name)));
  const opinions = results
    .flatMap((each) => opinionWords(playerName(each.player, each.name), each) ?? [])
    .map((words) => `${file}: ${words}`);
  if (changed === 0) return [...stops, ...late, ...opinions];
  return [
    ...stops,
    ...late,
    ...opinions,
    l10n.t(
      '{0}: The board or its limit has changed. Players whose earlier play is left out: {1}.',
      file,
      figure(changed),
    ),
  ];
}

async function report(
  terminal: Terminal,
  dist: string,
  path: string,
  given: readonly string[],
  flags: BudgetFlags & FormatFlag,
): Promise<void> {
  const { source, folder } = await readPack(path);
  const inputs =
    given.length > 0
      ? await inputsOf(terminal, given)
      : (await keptFiles(folder, source)).map(({ file, chapter }) => ({
          name: file,
          isFound: true,
          keptBy: file.endsWith(KEPT_SUFFIX) ? chapter : undefined,
        }));
  const playtests = await gather(terminal, inputs, source);
  if (given.length === 0 && playtests.length === 0 && terminal.status === 0)
    terminal.complain([warningLine(noneKeptWords(), folder)]);

  const pool = new Pool(nodeAdapter(join(dist, 'worker.js')), flags.workers && Math.min(flags.workers, MAX_WORKERS));
  const current = await currentLevels(source, playtests, async (text) => {
    return (await pool.run('check', { text, budget: budgetOf(flags) }, { priority: 'background' })).analysis;
  }).finally(() => pool.dispose());
  const { levels, gone, renamed } = packPlaytests(current, playtests);
  terminal.complain([
    ...gone.map((file) => warningLine(goneWords(), file)),
    ...[...renamed].map(([file, now]) => warningLine(renamedWords(now), file)),
  ]);

  const rows = current.map(({ file }, at) => ({ file, ...levels[at].statistics }));
  if (flags.format === 'json') return terminal.printJson(rows);
  const notes = rows.flatMap(remarks).map(printable);
  if (playtests.length > 0) terminal.print([...table(rows), ...(notes.length > 0 ? ['', ...notes] : [])]);
}

export function addPlaytest(program: Command, terminal: Terminal, dist: string): void {
  const command = program
    .command('playtest')
    .description(l10n.t("replay players' playtests, and sum them up for each level"))
    .argument('<path>', l10n.t('a folder of levels, or one .gfl file'))
    .argument(
      '[playtest...]',
      l10n.t('codes, files or folders that hold them, or - for standard input (default: those kept in the folder)'),
    )
    .addOption(formatOption());
  withBudgetOptions(command).action((path: string, given: string[], flags: BudgetFlags & FormatFlag) =>
    report(terminal, dist, path, given, flags),
  );
}
