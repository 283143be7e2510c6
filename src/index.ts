// The library. All that is exported here is kept for good, so it is plain data, and no inner type shows through.
import { explain as explainLevel } from './analysis/idea/explain';
import { analyse as analyseLevel, invalidAnalysis } from './analysis/verdict/analyse';
import { DEFAULT_BUDGET, type Budget } from './analysis/verdict/types';
import type { Board } from './core/board';
import { DIRECTION_NAMES } from './core/geometry';
import { readMoves } from './core/moves';
import { ALL_TRICKS, type Trick } from './core/tricks';
import { finish } from './core/work';
import { generate as generateLevel } from './design/generate/generate';
import { restAfter } from './engine/playthrough';
import { parseLevel, type ParsedLevel } from './format/parse';
import { plainLevelText, textRows } from './format/plain';
import { printLevel } from './format/print';
import { diagnose } from './language/diagnostics';
import { plainDiagnostic, plainExplanation, plainReport } from './language/report';
import { endsFault, findPath as findCheapest } from './paths/search';

/** A `.gfl` file without its comments. */
export interface Level {
  /** The values as the file spells them, by key in lower case: `{ title: 'Mind the spike', limit: '9' }`. */
  header: Record<string, string>;
  /** The cells as the file spells them: `rows[y][x]` is `#`, `r`, `~+s` and so on. */
  rows: string[][];
}

/** Column, then row, from 0 at the top left. */
export type Cell = readonly [x: number, y: number];

export interface Diagnostic {
  code: string;
  severity: 'error' | 'warning' | 'info' | 'hint';
  message: string;
  /** From 1, in the text that was given, or else in the level as `print` writes it. */
  line: number;
  column: number;
}

export interface PlayResult {
  outcome: 'playing' | 'won' | 'lost';
  gravity: 'down' | 'right' | 'up' | 'left';
  /** The board at rest, the same way up as the file. */
  rows: string[][];
}

export interface AnalyseOptions {
  /** 2,000,000 unless given. */
  maxPositions?: number;
  /** 512 unless given. */
  maxMemoryMiB?: number;
}

export interface ClaimResult {
  /** As `must` or `trap` spells it: `b lands on r`. */
  claim: string;
  /** Null where the level has no win of one move or more, or the budget ended first. */
  holds: boolean | null;
  /** The first shortest win that breaks a `must`. */
  counterexample: string | null;
}

/** A figure that does not apply, or was not proved, is null. */
export interface Analysis {
  verdict: 'puzzle' | 'weak' | 'unsolvable' | 'trivial' | 'unknown' | 'invalid';
  par: number | null;
  limit: number | null;
  solution: string | null;
  shortestSolutions: number | null;
  winningBots: readonly string[] | null;
  randomWinRate: number | null;
  tightSteps: number | null;
  failed: readonly ('bots' | 'random' | 'tight')[] | null;
  /** The moves of the shortest win found, whatever the limit. It is `solution` once par is proved. */
  bestWin: string | null;
  /** The items of `must`, then those of `trap`. */
  claims: readonly ClaimResult[];
  /** False if something in the file was not understood, whatever the verdict. `diagnostics` says what. */
  understood: boolean;
  diagnostics: readonly Diagnostic[];
}

/** A grain, or a tile other than floor, a wall or a sink. */
export interface ExplainedPiece {
  x: number;
  y: number;
  /** As the file spells it. */
  piece: string;
  /** Par, at any length, without it. Null if there is then no win, or if that was not proved. */
  parWithout: number | null;
  /** False where the budget ended first, and otherwise absent. */
  proved?: boolean;
}

/** A figure is null if it was not proved, or if the level has no win of one move or more within its limit. */
export interface Explanation {
  verdict: Analysis['verdict'];
  par: number | null;
  /** The ids of the tricks that it needs, such as `last-stop`. Null only where the budget ended first. */
  tricks: readonly string[] | null;
  /** Claims that hold of every win, as `must` spells them, the most telling first. */
  always: readonly string[] | null;
  claims: readonly ClaimResult[];
  traps: number | null;
  lures: number | null;
  previewWinRate: number | null;
  /** The median for a simulated player, a model that no one has checked against people. 1000 means that or more. */
  tries: number | null;
  /** In reading order, a tile before its grain. */
  pieces: readonly ExplainedPiece[];
  /** False if something in the file was not understood, whatever the verdict. `diagnostics` says what. */
  understood: boolean;
  /** The problems of the text. */
  diagnostics: readonly Diagnostic[];
}

export interface PathOptions {
  /** 4 unless given. */
  neighbours?: 4 | 8;
}

export interface Path {
  cost: number;
  /** From the start to the goal, both included. */
  cells: Cell[];
}

export interface GenerateOptions {
  /** From 1 to 10. It may be left out where tricks are given. */
  chapter?: number;
  /** The ids of the tricks that the level needs, and of those that it does not. */
  tricks?: readonly string[];
  without?: readonly string[];
  seed: string;
  /** Which of the seed's levels, from 1. */
  index?: number;
  size?: { width: number; height: number };
  par?: { min: number; max: number };
}

/** A level has errors, or none could be generated. A wrong argument is a `RangeError` instead. */
export class LevelError extends Error {
  override readonly name: string = 'LevelError';

  constructor(
    message: string,
    readonly diagnostics: readonly Diagnostic[] = [],
  ) {
    super(message);
  }
}

function read(level: Level | string): ParsedLevel {
  return parseLevel(typeof level === 'string' ? level : plainLevelText(level.header, level.rows));
}

function sound(level: Level | string): ParsedLevel {
  const parsed = read(level);
  const diagnostics = parsed.problems.map(plainDiagnostic);
  const error = diagnostics.find(({ severity }) => severity === 'error');
  if (error) throw new LevelError(`Line ${error.line}: ${error.message}`, diagnostics);
  return parsed;
}

function boardOf(level: Level | string): Board {
  return sound(level).level.board;
}

function budgetOf(options: AnalyseOptions): Budget {
  const { maxPositions = DEFAULT_BUDGET.maxPositions, maxMemoryMiB = DEFAULT_BUDGET.maxMemoryMiB } = options;
  const budget = { maxPositions, maxMemoryMiB };
  for (const [name, value] of Object.entries(budget))
    if (!Number.isInteger(value) || value < 1) throw new RangeError(`${name} is a whole number from 1.`);
  return budget;
}

function trickOf(id: string): Trick {
  const trick = ALL_TRICKS.find((each) => each === id);
  if (!trick) throw new RangeError(`A trick is one of ${ALL_TRICKS.join(', ')}.`);
  return trick;
}

/** Reads the text of a `.gfl` file. Throws a `LevelError` if it has errors. */
export function parse(text: string): Level {
  const { entries, level } = sound(text);
  return { header: Object.fromEntries(entries.map(({ key, value }) => [key, value])), rows: textRows(level.board) };
}

/** The text of a `.gfl` file, formatted. Throws a `LevelError` if it would have errors. */
export function print(level: Level): string {
  return sound(level).text;
}

/** Plays moves such as `RLF` until the level is won or lost, whatever its limit. */
export function play(level: Level | string, moves: string): PlayResult {
  const clean = readMoves(moves);
  if (clean === undefined) throw new RangeError('The moves are R (clockwise), L (anticlockwise) and F (flip).');
  const { outcome, gravity, board } = restAfter(boardOf(level), clean);
  return { outcome, gravity: DIRECTION_NAMES[gravity], rows: textRows(board) };
}

/** Judges a level as `gfl check` does. One with errors is `invalid`. */
export function analyse(level: Level | string, options: AnalyseOptions = {}): Analysis {
  const budget = budgetOf(options);
  const parsed = read(level);
  const analysis = parsed.valid ? finish(analyseLevel(parsed.level, budget)) : invalidAnalysis();
  return plainReport(analysis, diagnose(parsed, analysis));
}

/** Says what a level is about, as `gfl explain` does. Throws a `LevelError` if it has errors. */
export function explain(level: Level | string, options: AnalyseOptions = {}): Explanation {
  const budget = budgetOf(options);
  const parsed = sound(level);
  return plainExplanation(finish(explainLevel(parsed.level, budget)), parsed.problems);
}

/** The cheapest path between two cells, ignoring gravity, or null if there is none. */
export function findPath(level: Level | string, from: Cell, to: Cell, options: PathOptions = {}): Path | null {
  const { neighbours = 4 } = options;
  if (![4, 8].includes(neighbours)) throw new RangeError('A cell has 4 or 8 neighbours.');
  const board = boardOf(level);
  const ends = { from: { x: from[0], y: from[1] }, to: { x: to[0], y: to[1] } };
  const fault = endsFault(board, ends);
  if (fault) throw new RangeError(fault);
  const path = findCheapest(board, ends.from, ends.to, { neighbours });
  return path && { cost: path.cost, cells: path.cells.map(({ x, y }) => [x, y]) };
}

/** The level that `gfl generate` writes for the same options. Throws a `LevelError` if none is found. */
export function generate({ chapter, seed, index = 1, size, par, ...given }: GenerateOptions): Level {
  const [tricks, without] = [given.tricks, given.without].map((ids) => ids?.map(trickOf));
  if (!Number.isSafeInteger(index) || index < 1) throw new RangeError('The index is a whole number from 1.');
  const generated = finish(generateLevel({ chapter, seed, index, size, par, tricks, without }));
  if (generated.level) return parse(printLevel(generated.level));
  throw generated.obstacle ? new LevelError(generated.refusal) : new RangeError(generated.refusal);
}
