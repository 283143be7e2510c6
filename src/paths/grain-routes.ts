import * as l10n from '@vscode/l10n';
import { amount } from '../core/amounts';
import { cellAt, type Board } from '../core/board';
import { grainIn, tileIn } from '../core/cells';
import { indexOf, pointName, pointOf, type Point } from '../core/geometry';
import { GRAIN_TABLE, isColoured, isPrimary, type Colour } from '../core/grains';
import { actionOf, tileName } from '../core/tiles';
import { commaList, figure } from '../core/words';
import type { Work } from '../core/work';
import { enclosureOf } from './enclosure';
import type { GrainRoute, GrainRoutes, LabSearch } from './lab-types';
import { DEFAULT_PATH_OPTIONS } from './options';
import { Passage } from './passage';
import { SearchRecorder } from './recorder';
import { RouteFinder } from './route-finder';
import { strandedGrains } from './stranded';
import type { FoundPath } from './types';

const MOST_ROUTES = 64;
/** Any one route may search the whole board, so a huge board gets fewer: this many cells' worth. */
const MOST_CELLS_SEARCHED = 2 ** 23;
const MOST_CHANGES_NAMED = 3;

function routeWords(board: Board, { cells }: FoundPath, colours: readonly Colour[]): string {
  const actions = cells.map((point) => actionOf(tileIn(cellAt(board, point))));
  const changes = cells.flatMap((point, step) => {
    if (actions[step] === 'mixes' && isPrimary(colours[step])) {
      if (actions[step + 1] === 'dyes') return [l10n.t('merged at {0}', pointName(point))];
      return [l10n.t('merged into {0} at {1}', GRAIN_TABLE[colours[step + 1]].name(), pointName(point))];
    }
    const isDyed = actions[step] === 'dyes' && step > 0 && colours[step] !== colours[step - 1];
    return isDyed ? [l10n.t('dyed {0} at {1}', GRAIN_TABLE[colours[step]].name(), pointName(point))] : [];
  });
  const named = changes.slice(0, MOST_CHANGES_NAMED);
  const more = changes.length - named.length;
  if (more > 0)
    named.push(
      more === 1 ? l10n.t('and 1 more change of colour') : l10n.t('and {0} more changes of colour', figure(more)),
    );
  const end = cells[cells.length - 1];
  const [sink, at, steps] = [tileName(cellAt(board, end)), pointName(end), amount.steps(cells.length - 1)];
  return named.length > 0
    ? l10n.t({
        message: 'reaches the {0} at {1} in {2}, {3}',
        comment: ['The last is a list of changes of colour'],
        args: [sink, at, steps, commaList(named)],
      })
    : l10n.t('reaches the {0} at {1} in {2}', sink, at, steps);
}

/** Each coloured grain's shortest route to a sink, or what shuts it in. */
export function* grainRoutes(board: Board): Work<GrainRoutes> {
  const passage = new Passage(board);
  const stranded = new Set(yield* strandedGrains(passage));
  const grains = [...stranded, ...passage.grains.filter((cell) => !stranded.has(cell))];
  const finder = new RouteFinder(passage);
  const routes: GrainRoute[] = [];
  let searched = 0;
  for (const cell of grains.slice(0, MOST_ROUTES)) {
    if (searched >= MOST_CELLS_SEARCHED) break;
    const found = stranded.has(cell) ? null : yield* finder.search(cell);
    if (found) {
      const words = routeWords(board, found.path, found.colours);
      routes.push({ ...found, from: pointOf(board, cell), colour: found.colours[0], barriers: [], words });
    } else routes.push(yield* enclosureOf(passage, cell));
    searched += found ? finder.expanded : board.cells.length;
    yield;
  }
  return { routes, grainCount: grains.length };
}

/** The search for one grain's route, step by step. A cell may be closed once for each colour. */
export function* searchRoute(board: Board, from: Point): Work<LabSearch | { refusal: string }> {
  if (!isColoured(grainIn(cellAt(board, from))))
    return { refusal: l10n.t('There is no coloured grain at {0}.', pointName(from)) };
  const finder = new RouteFinder(new Passage(board));
  const recorder = new SearchRecorder();
  const path = (yield* finder.search(indexOf(board, from), recorder))?.path ?? null;
  const { expanded, largestOpenSet } = finder;
  return {
    from,
    to: path?.cells.at(-1) ?? from,
    path,
    trace: recorder.trace(),
    options: DEFAULT_PATH_OPTIONS,
    summary: { algorithm: 'astar', cost: path?.cost ?? null, expanded, largestOpenSet, missedBy: 0 },
  };
}
