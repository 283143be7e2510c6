import { join } from 'node:path';
import * as l10n from '@vscode/l10n';
import type { Command } from 'commander';
import { glob } from 'tinyglobby';
import { figure } from '../core/words';
import { printable } from '../format/text';
import { KEPT_SUFFIX, latestOfEach, playerName, PLAYTESTS_FOLDER } from '../playtests/kept';
import { currentLevels, packCheck } from '../playtests/pack';
import type { Playtest } from '../playtests/playtest';
import { playtestsIn, type PlaytestReading } from '../playtests/read';
import { packPlaytests } from '../playtests/statistics';
import type { LevelStatistics } from '../playtests/types';
import { clockTime, fullWords, sourceName } from '../playtests/report-words';
import { nodeAdapter } from '../jobs/node-adapter';
import { Pool } from '../jobs/pool';
import { readInput, Unreadable } from './files';
import { budgetOf, formatOption, MAX_WORKERS, withBudgetOptions, type BudgetFlags, type FormatFlag } from './options';
import { errorLine, FALLS_SHORT, warningLine } from './output';
import { readPack } from './read-pack';
import type { Terminal } from './terminal';

type Row = { readonly file: string } & LevelStatistics;

/** Tells of each one that is refused, and goes on with the rest. */
async function gather(
  terminal: Terminal,
  inputs: readonly string[],
  check: (reading: PlaytestReading) => PlaytestReading,
): Promise<Playtest[]> {
  const playtests: Playtest[] = [];
  for (const [index, input] of inputs.entries()) {
    const isCode = /GF[PL]\d+:/.test(input);
    const text = isCode ? input : await readInput(terminal, input).catch((error: Unreadable) => error);
    if (text instanceof Unreadable) {
      terminal.complain(text.lines);
      terminal.raiseStatus(text.status);
      continue;
    }
    const readings = typeof text === 'string' ? playtestsIn(text) : [{ refusal: text.message }];
    readings.map(check).forEach(({ playtest, refusal }, at) => {
      const name = sourceName(isCode ? l10n.t('code {0}', index + 1) : input, at, readings.length);
      if (playtest) playtests.push(playtest);
      if (playtest?.full) terminal.complain([warningLine(fullWords(playtest), name)]);
      if (refusal === undefined) return;
      terminal.complain([errorLine(refusal, name)]);
      terminal.raiseStatus(FALLS_SHORT);
    });
  }
  return latestOfEach(playtests);
}

async function keptFiles(folder: string): Promise<string[]> {
  const place = join(folder, PLAYTESTS_FOLDER);
  return (await glob(`*${KEPT_SUFFIX}`, { cwd: place })).sort().map((name) => join(place, name));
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
    .map(({ player, gaveUpAt }) =>
      gaveUpAt
        ? l10n.t('{0}: Player {1} stopped here, after the moves {2}.', file, playerName(player), gaveUpAt)
        : l10n.t('{0}: Player {1} stopped here, at the start.', file, playerName(player)),
    );
  if (changed === 0) return stops;
  return [
    ...stops,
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
  // What the folder keeps was checked when it was imported, and stays its own if the pack's id changes.
  const playtests =
    given.length > 0
      ? await gather(terminal, given, packCheck(source))
      : await gather(terminal, await keptFiles(folder), (reading) => reading);
  if (playtests.length === 0 && terminal.status === 0)
    terminal.complain([warningLine(l10n.t('This folder keeps no playtests. Give a code or a file.'), folder)]);

  const pool = new Pool(nodeAdapter(join(dist, 'worker.js')), flags.workers && Math.min(flags.workers, MAX_WORKERS));
  const current = await currentLevels(source, playtests, async (text) => {
    return (await pool.run('check', { text, budget: budgetOf(flags) }, { priority: 'background' })).analysis;
  }).finally(() => pool.dispose());
  const { levels, gone } = packPlaytests(current, playtests);
  terminal.complain(
    gone.map((file) =>
      warningLine(l10n.t('This level was played, but the pack no longer has its name or its board.'), file),
    ),
  );

  const rows = current.map(({ file }, at) => ({ file, ...levels[at].statistics }));
  if (flags.format === 'json') return terminal.printJson(rows);
  const notes = rows.flatMap(remarks);
  if (playtests.length > 0) terminal.print([...table(rows), ...(notes.length > 0 ? ['', ...notes] : [])]);
}

export function addPlaytest(program: Command, terminal: Terminal, dist: string): void {
  const command = program
    .command('playtest')
    .description(l10n.t("replay players' playtests, and sum them up for each level"))
    .argument('<path>', l10n.t('a folder of levels, or one .gfl file'))
    .argument(
      '[playtest...]',
      l10n.t('codes, files that hold them, or - for standard input (default: those kept in the folder)'),
    )
    .addOption(formatOption());
  withBudgetOptions(command).action((path: string, given: string[], flags: BudgetFlags & FormatFlag) =>
    report(terminal, dist, path, given, flags),
  );
}
