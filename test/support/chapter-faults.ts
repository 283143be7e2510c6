import { LevelAnalysis, measure } from '../../src/analysis/level-analysis';
import { countGrains } from '../../src/core/board';
import { tileIn } from '../../src/core/cells';
import { DEFAULT_BOTS, DEFAULT_MAX_RANDOM, DEFAULT_MIN_TIGHT, type Level } from '../../src/core/level';
import { kindOf } from '../../src/core/tiles';
import { finish } from '../../src/core/work';
import { DEFAULT_BUDGET } from '../../src/solver/budget';
import { strip } from '../../src/design/strip';
import { isTaughtAsHelp, isTaughtAsRoute, routeClaim } from '../../src/design/generate/ideas';
import {
  boardsWithout,
  chapterOf,
  coloursOf,
  GENTLE_THRESHOLDS,
  isPiece,
  LAST_GENTLE_CHAPTER,
  MECHANISMS,
  replay,
  GENERATED_SPARE_MOVES,
  type Mechanism,
} from '../../src/design/generate/mechanisms';
import { refusalOf } from '../../src/design/generate/request';

function* headerFaults({ bots, maxRandom, minTight }: Level, chapter: number): Generator<string> {
  if (bots.join() !== DEFAULT_BOTS.join()) yield 'It does not keep the default bots.';
  if (chapter > LAST_GENTLE_CHAPTER) {
    if (maxRandom !== DEFAULT_MAX_RANDOM || minTight !== DEFAULT_MIN_TIGHT)
      yield 'It does not keep the default thresholds.';
  } else if (minTight !== 0 || maxRandom > GENTLE_THRESHOLDS.maxRandom) {
    yield 'It must have a min-tight of 0% and a max-random of at most 5%.';
  }
}

function* pieceFaults({ board }: Level, chapter: number): Generator<string> {
  const hasPlate = board.cells.some((cell) => kindOf(tileIn(cell)) === 'plate');
  for (const later of MECHANISMS.filter((mechanism) => chapterOf(mechanism) > chapter)) {
    const isThere = board.cells.some((cell) => isPiece(cell, later)) || (later === 'gates' && hasPlate);
    if (isThere) yield `It has ${later}, from chapter ${chapterOf(later)}.`;
  }
  if (chapter === 1 && countGrains(board) > 1) yield 'It has several grains, from chapter 2.';
  const colours = coloursOf(board).length;
  if (chapter < 3 && colours > 1) yield 'It has several colours, from chapter 3.';
  if (chapter === 3 && colours < 2) yield 'It has only one colour.';
}

function* mechanismFaults(analysis: LevelAnalysis, mechanism: Mechanism, solution: string): Generator<string> {
  const { level } = analysis;
  if (!replay(level.board, solution).used.has(mechanism)) yield `Its solution does not use ${mechanism}.`;
  for (const [index, board] of boardsWithout(level.board, mechanism).entries()) {
    const { verdict, par } = finish(measure({ ...level, board }));
    const isSame = verdict === 'unknown' || (verdict === 'puzzle' && par === solution.length);
    if (isSame) yield `It is not shown to change with its ${mechanism} turned to ${index ? 'wall' : 'floor'}.`;
    if (index === 0 && isTaughtAsHelp(mechanism) && par !== null && par <= (level.limit ?? Infinity))
      yield `It can be won without its ${mechanism}.`;
  }
  const idea = finish(analysis.idea());
  if (isTaughtAsRoute(mechanism) && !(idea && routeClaim(idea, mechanism)))
    yield `It can be won round its ${mechanism}.`;
}

/** Where a level's thresholds or pieces are not its chapter's. */
export function settingFaults(level: Level, chapter: number): string[] {
  return [...headerFaults(level, chapter), ...pieceFaults(level, chapter)];
}

/** Each rule of a chapter that a level breaks. It asks the ordinary solver, and nothing of the generator's search. */
export function chapterFaults(level: Level, chapter: number): string[] {
  const refusal = refusalOf({ chapter });
  if (refusal) return [refusal];
  const faults = settingFaults(level, chapter);
  const analysis = new LevelAnalysis(level);
  const { verdict, solution, limit } = finish(analysis.figures());
  if (verdict !== 'puzzle' || solution === null) return [...faults, `It is ${verdict}, not a real puzzle.`];
  if ((limit ?? 0) < solution.length + GENERATED_SPARE_MOVES)
    faults.push(`Its limit is below par + ${GENERATED_SPARE_MOVES}.`);
  if (chapter > 1) faults.push(...mechanismFaults(analysis, MECHANISMS[chapter - 2], solution));
  const stripping = finish(strip(level, DEFAULT_BUDGET));
  if (stripping.refusal || stripping.runs.length > 0) faults.push(stripping.refusal ?? 'It is not stripped.');
  return faults;
}
