import type { ClaimResult } from '../analysis/idea/types';
import type { LevelAnalysis } from '../analysis/level-analysis';
import type { Budget, Figures } from '../analysis/verdict/types';
import { countGrains, MAX_GRAINS, type Board } from '../core/board';
import { grainIn, tileIn, type Cell } from '../core/cells';
import { withRuns, type CellRun } from '../core/edits';
import { forEachCell, indexOf, pointOf, type Point, type Rect, type Size } from '../core/geometry';
import { NO_GRAIN } from '../core/grains';
import { erased, layered } from '../core/layers';
import type { Level } from '../core/level';
import { lockMask } from '../core/locks';
import { FLOOR, kindOf } from '../core/tiles';
import { withMirrorImages, type Mirror } from '../core/transform';
import type { Work } from '../core/work';
import { lostGrainWords } from './changes';
import { influenceOf } from './influence';
import { assess, candidateBudget, exploring, startingBudget, type Assessment } from './assessment';
import type { WhatIf, WhatIfCell } from './types';

/** Of a larger area only the middle is mapped, so many cells a side. */
export const MAX_WHAT_IF_SIDE = 48;
/** Each report repeats the cells so far, so past this many it waits until there are a quarter more. */
const CELLS_REPORTED_SINGLY = 128;

/** The part of a span that is on the board, cut down to its middle if it is too long. */
function clipped(start: number, length: number, side: number): [start: number, length: number] {
  const first = Math.max(start, 0);
  const inside = Math.max(Math.min(start + length, side) - first, 0);
  const excess = Math.max(inside - MAX_WHAT_IF_SIDE, 0);
  return [first + (excess >> 1), inside - excess];
}

function middleFirst(size: Size, area: Rect): Point[] {
  const [left, width] = clipped(area.x, area.width, size.width);
  const [top, height] = clipped(area.y, area.height, size.height);
  const points: Point[] = [];
  forEachCell({ x: left, y: top, width, height }, (x, y) => points.push({ x, y }));
  const distance = ({ x, y }: Point): number => (2 * (x - left) + 1 - width) ** 2 + (2 * (y - top) + 1 - height) ** 2;
  return points.sort((first, second) => distance(first) - distance(second));
}

function sameFigures(first: Figures, second: Figures): boolean {
  return first.solution === second.solution && JSON.stringify(first) === JSON.stringify(second);
}

function changeBetween(before: Assessment, after: Assessment): Pick<WhatIfCell, 'change' | 'amount'> {
  const [was, is] = [before.figures, after.figures];
  if (after.shortfall === undefined) return { change: 'unknown', amount: 0 };
  if (is.verdict === 'puzzle') {
    if (sameFigures(was, is)) return { change: 'same', amount: 0 };
    return { change: was.verdict === 'puzzle' && Number(is.par) > Number(was.par) ? 'longer' : 'puzzle', amount: 1 };
  }
  const wasWinnable = was.verdict === 'puzzle' || was.verdict === 'weak';
  if (is.verdict !== 'weak' && wasWinnable) return { change: 'breaks', amount: 1 };
  if (before.shortfall === undefined) return { change: 'unknown', amount: 0 };
  const gain = before.shortfall - after.shortfall;
  if (Math.abs(gain) < 1e-9) return { change: 'same', amount: 0 };
  if (gain > 0) return { change: 'closer', amount: gain / before.shortfall };
  const endsTheGame = is.verdict === 'invalid' || is.verdict === 'trivial';
  return endsTheGame ? { change: 'breaks', amount: 1 } : { change: 'worse', amount: Math.min(-gain, 1) };
}

/** What an edit does to the claims that held or may have, if it does not keep them all. */
function* harmToClaims(
  now: LevelAnalysis,
  wanted: readonly ClaimResult[],
): Work<Pick<WhatIfCell, 'change' | 'amount' | 'broken'> | undefined> {
  now.renew();
  const results = yield* now.claims(wanted.map(({ claim }) => claim));
  const broken = results.filter(({ holds }, index) => holds === false && wanted[index].holds).map(({ claim }) => claim);
  if (broken.length) return { change: 'breaksClaim', amount: 1, broken };
  return results.every(({ holds }) => holds) ? undefined : { change: 'unknown', amount: 0 };
}

/** The cells that a click would change, by their index. */
function clickAt(board: Board, point: Point, piece: Cell | 'eraser', mirrors: readonly Mirror[]): [number, Cell][] {
  const painted = withMirrorImages(board, point, piece === 'eraser' ? FLOOR : piece, mirrors).map(([at, image]) => {
    const index = indexOf(board, at);
    return [index, piece === 'eraser' ? erased(board.cells[index]) : layered(board.cells[index], image)] as const;
  });
  return [...new Map(painted)].filter(([index, cell]) => cell !== board.cells[index]);
}

/** What a click with a piece would do, its mirror images included, for each cell of an area. */
export function* whatIf(
  level: Level,
  piece: Cell | 'eraser',
  area: Rect,
  budget: Budget,
  mirrors: readonly Mirror[] = [],
): Work<WhatIf, WhatIf> {
  const { board } = level;
  const locked = lockMask(board, level.locked);
  const room = MAX_GRAINS - countGrains(board);
  const addsGrain = ([index, cell]: [number, Cell]): boolean =>
    grainIn(board.cells[index]) === NO_GRAIN && grainIn(cell) !== NO_GRAIN;
  const edits = middleFirst(board, area).flatMap((point) => {
    const changes = clickAt(board, point, piece, mirrors);
    const isLeftOut = !changes.length || locked[indexOf(board, point)] || changes.filter(addsGrain).length > room;
    return isLeftOut ? [] : [{ ...point, changes }];
  });
  const cells: WhatIfCell[] = [];
  const total = edits.length;
  if (total === 0) return { cells, total };
  yield { cells: [], total };

  const was = exploring(level, startingBudget(budget));
  const before = yield* assess(was);
  const each = candidateBudget(budget, before);
  const hasNoWin = ['invalid', 'trivial', 'unsolvable'].includes(before.figures.verdict);
  was.renew();
  const wanted = hasNoWin ? [] : (yield* was.claims()).filter(({ holds }) => holds !== false);
  const influence = yield* influenceOf(board, each);
  // While there is no win, a sink counts wherever it is: the shortfall measures the way to it.
  const counts = (cell: Cell): boolean =>
    grainIn(cell) !== NO_GRAIN || (before.figures.par === null && kindOf(tileIn(cell)) === 'sink');
  let reported = 0;
  const runOf = ([index, cell]: [number, Cell]): CellRun => {
    const { x, y } = pointOf(board, index);
    return [x, y, 1, cell];
  };
  for (const { x, y, changes } of edits) {
    const isIdle =
      influence.complete &&
      changes.every(([index, cell]) => !influence.cells[index] && !counts(board.cells[index]) && !counts(cell));
    const now = isIdle ? undefined : was.withBoard(withRuns(board, changes.map(runOf)), each);
    const after = now ? yield* assess(now) : before;
    const { figures } = after;
    const isWinnable = figures.verdict === 'puzzle' || figures.verdict === 'weak';
    const harm = now && isWinnable ? yield* harmToClaims(now, wanted) : undefined;
    const takesGrain = now && changes.some(([index]) => grainIn(board.cells[index]) !== NO_GRAIN);
    const replaces = takesGrain && lostGrainWords(board, now.level.board);
    cells.push({ x, y, ...(harm ?? changeBetween(before, after)), figures, ...(replaces && { replaces }) });
    const isDue = cells.length <= CELLS_REPORTED_SINGLY || cells.length >= 1.25 * reported;
    if (isDue) reported = cells.length;
    yield isDue ? { cells: [...cells], total } : undefined;
  }
  return { cells, total };
}
