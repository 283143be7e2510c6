import * as l10n from '@vscode/l10n';
import { amount } from '../../../core/amounts';
import { findCells, type Board } from '../../../core/board';
import { tileIn } from '../../../core/cells';
import { pointOf } from '../../../core/geometry';
import { GRAIN_TABLE, grainName, isColoured, type Colour } from '../../../core/grains';
import { tileOf } from '../../../core/tiles';
import { figure, listed } from '../../../core/words';
import type { Work } from '../../../core/work';
import { FIRST_POSITION, type PositionGraph } from '../../../solver/graph';
import { noRouteFinding } from '../no-route';
import { marks, movesAllowed, placeName } from '../phrases';
import { bestWinOf, limitOf, type Proved } from '../proved';
import type { Finding, Closest, VerdictReasons } from '../types';
import { eased, type FilterRule } from './filter';

/** Where each band of the shortfall begins. A weak level lies below them all. */
const BANDS = { overLimit: 1, noWin: 2, noGame: 3, noGrain: 4 };
/** Enough to tell which way the sinks lie, at a cost that does not grow with the level. */
const SAMPLE = { positions: 64, sinks: 8 };

type Wording = Omit<Finding, 'code' | 'severity' | 'filter'>;

function closestWords(board: Board, left: Closest['left']): string {
  const sinkless = [...new Set(left.map(({ grain }) => grain))]
    .filter((grain) => !board.cells.some((cell) => tileIn(cell) === tileOf('sink', grain)))
    .map((grain) => GRAIN_TABLE[grain].name());
  const colours = listed(sinkless, 'or');
  if (left.length !== 1) {
    const count = figure(left.length);
    return colours
      ? l10n.t(
          'No sequence of moves wins: the closest leaves {0} coloured grains undelivered, and there is no {1} sink',
          count,
          colours,
        )
      : l10n.t('No sequence of moves wins: the closest leaves {0} coloured grains undelivered', count);
  }
  const [grain, from] = [grainName(left[0].grain), placeName(board, left[0].cell)];
  return colours
    ? l10n.t(
        'No sequence of moves wins: the closest leaves the {0} from {1} undelivered, and there is no {2} sink',
        grain,
        from,
        colours,
      )
    : l10n.t('No sequence of moves wins: the closest leaves the {0} from {1} undelivered', grain, from);
}

function closestWording(board: Board, { moves, left }: Closest): Wording {
  return {
    message: closestWords(board, left),
    cells: marks(
      board,
      left.map(({ cell }) => cell),
    ),
    moves,
  };
}

function unsolvableWording(proved: Proved, { spikes, closest }: VerdictReasons): Wording {
  const { board, limit = 0 } = proved.level;
  const { solution, noWinWithin, opening } = proved;
  if (solution !== undefined) {
    const message = l10n.t('The shortest win takes {0}, but the limit is {1}', amount.moves(solution.length), limit);
    return { message, key: 'limit', moves: solution };
  }
  if (spikes && opening === 'lost') {
    const message = l10n.t(
      'Lost before the first move: a grain falls onto the spike at {0}',
      placeName(board, spikes[0]),
    );
    return { message, cells: marks(board, spikes), moves: '' };
  }
  if (spikes)
    return { message: l10n.t('Every first move loses a grain to a spike'), cells: marks(board, spikes), moves: 'R' };
  if (closest) return closestWording(board, closest);
  if (noWinWithin === Infinity) return { message: l10n.t('No sequence of moves wins') };
  return {
    message: l10n.t('No sequence of moves wins within {0}', movesAllowed(limit)),
    key: 'limit',
  };
}

/** How far a grain is from a sink of its colour as the crow flies, from 0 to 1. It is 1 where there is no such sink. */
function remoteness(board: Board): (cell: number, colour: Colour) => number {
  const sinks: number[][] = [];
  return (cell, colour) => {
    const sink = tileOf('sink', colour);
    sinks[colour] ??= findCells(board, (each) => each === sink).slice(0, SAMPLE.sinks);
    const from = pointOf(board, cell);
    return sinks[colour].reduce((least, index) => {
      const { x, y } = pointOf(board, index);
      return Math.min(least, (Math.abs(x - from.x) + Math.abs(y - from.y)) / (board.width + board.height));
    }, 1);
  };
}

/** The fewest grains that any game leaves, plus a fraction for how far those stay from their sinks. */
function* leftOver(graph: PositionGraph): Work<number> {
  let fewest = Infinity;
  let best: number[] = [];
  for (let node = FIRST_POSITION; node < graph.end; node++) {
    const count = graph.colouredAt(node);
    if (count < fewest) [fewest, best] = [count, []];
    if (count === fewest && best.length < SAMPLE.positions) best.push(node);
    if (graph.pauseIsDue()) yield;
  }
  const distance = remoteness(graph.board);
  const sums = best.map((node) =>
    graph.grainsAt(node).reduce((sum, { cell, grain }) => sum + (isColoured(grain) ? distance(cell, grain) : 0), 0),
  );
  return fewest + (0.9 * Math.min(...sums)) / fewest;
}

/** Some moves win within the limit. */
export const SOLVABLE: FilterRule<'solvable'> = {
  id: 'solvable',
  label: () => l10n.t('Solvable'),
  failedLabel: () => l10n.t('Not solvable'),
  keys: ['limit'],
  state(proved) {
    if (proved.opening === 'empty') return 'skipped';
    if (proved.opening === 'won') return 'pass';
    if (proved.noWinWithin >= (proved.level.limit ?? Infinity)) return 'fail';
    // Where no limit is stated it follows from par, so any win shows that there is one in time.
    const win = bestWinOf(proved);
    return win !== undefined && win.length <= (proved.level.limit ?? Infinity) ? 'pass' : 'open';
  },
  figures(proved) {
    const { solution = null, shortestSolutions = null } = proved;
    return { par: solution?.length ?? null, limit: limitOf(proved) ?? null, solution, shortestSolutions };
  },
  figure(proved, { par, limit }) {
    if (par !== null)
      return limit !== null && par > limit
        ? l10n.t('par {0}, limit {1}', figure(par), limit)
        : l10n.t('par {0}', figure(par));
    const { noWinWithin, level } = proved;
    const win = bestWinOf(proved);
    if (win && win.length <= (level.limit ?? Infinity)) return l10n.t('par {0} or less', figure(win.length));
    return noWinWithin > 0 && noWinWithin < Infinity ? l10n.t('no win in {0}', amount.moves(noWinWithin)) : '';
  },
  finding(proved, reasons) {
    if (proved.stranded) return noRouteFinding(proved.level.board, proved.stranded, reasons.enclosure);
    const wording = unsolvableWording(proved, reasons);
    return { code: 'unsolvable', severity: 'warning', filter: 'solvable', playback: 'unsolvable', ...wording };
  },
  *shortfall({ proved, graph }, { verdict, par, limit }) {
    if (verdict === 'invalid') return BANDS.noGrain;
    if (proved.opening !== 'playing') return BANDS.noGame;
    if (par !== null && limit !== null) return BANDS.overLimit + eased(par - limit, 4);
    return BANDS.noWin + eased(yield* leftOver(graph), 3);
  },
};
