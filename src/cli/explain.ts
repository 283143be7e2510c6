import { stat } from 'node:fs/promises';
import * as l10n from '@vscode/l10n';
import type { Command } from 'commander';
import { explain, type Explained } from '../analysis/idea/explain';
import type { Idea, PiecePart } from '../analysis/idea/types';
import { claimWords, modelCaveat, trapWords } from '../analysis/idea/words';
import { trickWords } from '../analysis/tricks/words';
import { withFullStop } from '../analysis/verdict/phrases';
import type { ClaimCheck } from '../analysis/verdict/types';
import { cellName } from '../core/cells';
import { claimText, keyOfClaim, type Claim } from '../core/claims';
import { pointName } from '../core/geometry';
import { figure, percent } from '../core/words';
import { isNotUnderstood } from '../format/understood';
import { plainExplanation } from '../language/report';
import { MOST_TRIES } from '../solver/players';
import { searchLine, verdictLine } from './check-file';
import { explainPack } from './explain-pack';
import { levelFrom, readInput, soundBoard } from './files';
import { budgetOf, formatOption, withSearchOptions, type BudgetFlags, type FormatFlag } from './options';
import { FALLS_SHORT, problemLine } from './output';
import { finishWithProgress } from './progress';
import type { Terminal } from './terminal';

const MOST_TRAPS_TOLD = 5;

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', heading, ...lines.map((line) => `  ${line}`)] : [];
}

function notProved(): string {
  return l10n.t('Not proved: the budget ended first.');
}

/** With its spelling, ready to paste into the file. */
function claimLine(claim: Claim): string {
  return `${claimWords(claim)}  [${keyOfClaim(claim)}: ${claimText(claim)}]`;
}

function alwaysLines({ always }: Idea): string[] {
  return always ? always.flatMap(({ claim, isBeside }) => (isBeside ? [] : claimLine(claim))) : [notProved()];
}

function trickLines({ tricks, told }: Idea): string[] {
  if (tricks?.length === 0) return [l10n.t('It needs no trick: walls and sinks do it all.')];
  const lines = told.map((each) => {
    const spelling = each.claim ? `; ${keyOfClaim(each.claim)}: ${claimText(each.claim)}` : '';
    return `${trickWords(each)}  [${each.trick}${spelling}]`;
  });
  return tricks ? lines : [...lines, l10n.t('Not proved: the budget ended first, so there may be more.')];
}

function checkLine({ claim, state, counterexample }: ClaimCheck): string {
  const line = claimLine(claim);
  if (state === 'holds') return l10n.t('Holds: {0}', line);
  if (state !== 'broken') return l10n.t('Not proved: {0}', line);
  return counterexample ? l10n.t('Broken by {0}: {1}', counterexample, line) : l10n.t('Broken: {0}', line);
}

function trapLines({ traps, trapCount, lureCount }: Idea): string[] {
  if (trapCount === 0) return [l10n.t('There are none.')];
  const count =
    trapCount === null || lureCount === null
      ? l10n.t('Their number is not proved: the budget ended first.')
      : l10n.t('In all: {0}. Lures, which look like progress: {1}.', figure(trapCount), figure(lureCount));
  return [count, ...traps.slice(0, MOST_TRAPS_TOLD).map((trap) => `${trapWords(trap)}  [${trap.moves}]`)];
}

function pieceLine(piece: PiecePart): string {
  const [place, name, par] = [pointName(piece), cellName(piece.piece), piece.parWithout];
  if (piece.part === null) return l10n.t('{0} {1}: not proved.', place, name);
  if (par === null) return l10n.t('{0} {1}: a tool. There is no win without it.', place, name);
  if (piece.part === 'tool') return l10n.t('{0} {1}: a tool. Par is {2} without it.', place, name, par);
  if (piece.part === 'cargo') return l10n.t('{0} {1}: cargo. Par is {2} without it.', place, name, par);
  return piece.part === 'obstacle'
    ? l10n.t('{0} {1}: an obstacle. Par is {2} without it.', place, name, par)
    : l10n.t('{0} {1}: scenery. Par is the same without it.', place, name);
}

function triesLine(tries: number | null): string {
  if (tries === null) return l10n.t('The budget ended before the simulated player had won.');
  if (tries === 1) return l10n.t('The simulated player needs about 1 try.');
  return tries < MOST_TRIES
    ? l10n.t('The simulated player needs about {0} tries.', figure(tries))
    : l10n.t('The simulated player needs {0} tries or more.', figure(tries));
}

function playerLines({ previewWinRate, tries }: Idea): string[] {
  return [
    previewWinRate === null
      ? l10n.t('How often the previewer wins is not proved: the budget ended first.')
      : l10n.t('The previewer, who only reads the three previews, wins {0} of the time.', percent(previewWinRate)),
    ...((previewWinRate ?? 0) >= 0.5
      ? [l10n.t('So it takes little planning. A lure would make players think ahead.')]
      : []),
    triesLine(tries),
    modelCaveat(),
  ];
}

function asText({ analysis, idea }: Explained): string[] {
  if (idea.par === null) {
    const causes = analysis.findings.filter(({ filter, code }) => filter === 'solvable' || code === 'no-grains');
    const isUnproved = analysis.par === null && analysis.bestWin !== null && analysis.verdict !== 'unsolvable';
    const ending = isUnproved
      ? l10n.t('A level can be explained only once its par is proved.')
      : l10n.t('There is no win to explain.');
    return [...causes.map(({ message }) => withFullStop(message)), ending];
  }
  return [
    ...section(l10n.t('Tricks:'), trickLines(idea)),
    ...section(l10n.t('In every win:'), alwaysLines(idea)),
    ...section(l10n.t("The level's claims:"), analysis.claims.map(checkLine)),
    ...section(l10n.t('Traps:'), trapLines(idea)),
    ...section(l10n.t('Pieces:'), idea.pieces.map(pieceLine)),
    ...section(l10n.t('Players:'), playerLines(idea)),
  ];
}

async function explainFile(terminal: Terminal, file: string, flags: BudgetFlags & FormatFlag): Promise<void> {
  if ((await stat(file).catch(() => undefined))?.isDirectory())
    return explainPack(terminal, file, budgetOf(flags), flags.format);
  const parsed = levelFrom(await readInput(terminal, file));
  soundBoard(file, parsed);
  // A claim that cannot be read is left out, which must not pass in silence.
  terminal.complain(parsed.problems.map((problem) => problemLine(file, problem)));
  const explained = finishWithProgress(terminal, explain(parsed.level, budgetOf(flags)), searchLine);
  if (explained.idea.par === null || parsed.problems.some(isNotUnderstood)) terminal.raiseStatus(FALLS_SHORT);
  if (flags.format === 'json') terminal.printJson(plainExplanation(explained, parsed.problems));
  else
    terminal.print([verdictLine(file, explained.analysis, parsed.level.title, parsed.problems), ...asText(explained)]);
}

export function addExplain(program: Command, terminal: Terminal): void {
  const command = program
    .command('explain')
    .description(l10n.t('say what a level is about: its tricks, traps and pieces; or how a pack brings in its tricks'))
    .argument('<path>', l10n.t('a .gfl file, a folder, or - for standard input'));
  withSearchOptions(command)
    .addOption(formatOption())
    .action((file: string, flags: BudgetFlags & FormatFlag) => explainFile(terminal, file, flags));
}
