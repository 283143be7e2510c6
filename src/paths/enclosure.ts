import * as l10n from '@vscode/l10n';
import { grainIn, tileIn } from '../core/cells';
import { coloursIn, futuresOf } from '../core/colours';
import { pointName, pointOf } from '../core/geometry';
import { GRAIN_TABLE, type Colour } from '../core/grains';
import { tileName, variantOf, WALL } from '../core/tiles';
import { figure, listed } from '../core/words';
import type { Work } from '../core/work';
import type { GrainRoute, Obstacle } from './lab-types';
import { IS_GATE, IS_MIXER, type Passage, type StepVisitor } from './passage';

const STEPS_PER_PAUSE = 32_768;
const MOST_BARRIERS = 1024;
const MOST_NAMED = 3;

/** The cells that keep a grain out whatever its colour there, and the mixers that it never leaves; the nearest first. */
function* barriersOf(passage: Passage, start: number, colour: Colour): Work<number[]> {
  const { cells } = passage.board;
  const reached = new Uint8Array(cells.length);
  const isMet = new Uint8Array(cells.length);
  const met: number[] = [];
  const queue: number[] = [];
  const visit: StepVisitor = (cell, colourThere) => {
    if (!isMet[cell]) met.push(cell);
    isMet[cell] = 1;
    if (colourThere === 0 || reached[cell] & (1 << colourThere)) return;
    reached[cell] |= 1 << colourThere;
    queue.push(cell * 8 + colourThere);
  };
  visit(start, colour, false);
  for (let place = 0; place < queue.length; place++) {
    passage.eachStep(queue[place] >> 3, (queue[place] & 7) as Colour, visit);
    if ((place + 1) % STEPS_PER_PAUSE === 0) yield;
  }
  const holdsForGood = (cell: number): boolean =>
    IS_MIXER[tileIn(cells[cell])] !== 0 && coloursIn(reached[cell]).every((each) => passage.afterMixer(each) === 0);
  return met.filter((cell) => reached[cell] === 0 || holdsForGood(cell));
}

function barrierName({ board }: Passage, cell: number): string {
  const tile = tileIn(board.cells[cell]);
  const [name, at] = [tileName(tile), pointName(pointOf(board, cell))];
  if (IS_GATE[tile]) return l10n.t('{0} at {1} (which has no plate)', name, at);
  return IS_MIXER[tile]
    ? l10n.t('the {0} at {1} (where it has nothing to merge with)', name, at)
    : l10n.t('the {0} at {1}', name, at);
}

function obstacleAmong(passage: Passage, pieces: readonly number[], hasWalls: boolean): Obstacle {
  const names = pieces.slice(0, MOST_NAMED).map((cell) => barrierName(passage, cell));
  const more = pieces.length - MOST_NAMED;
  if (more > 0) names.push(more === 1 ? l10n.t('1 more piece') : l10n.t('{0} more pieces', figure(more)));
  if (hasWalls) names.push(l10n.t('walls'));
  return names.length > 0 ? { kind: 'shutIn', barriers: listed(names) } : { kind: 'wrongColour' };
}

function obstacleWords(obstacle: Obstacle): string {
  switch (obstacle.kind) {
    case 'noSink':
      return l10n.t('has nowhere to go, as there is no {0} sink', obstacle.colours);
    case 'shutIn':
      return l10n.t('is shut in by {0}', obstacle.barriers);
    case 'wrongColour':
      return l10n.t('cannot come to a sink while it has the colour of that sink');
  }
}

/** Why the grain in this cell, which has no route, has none. */
export function* enclosureOf(passage: Passage, cell: number): Work<GrainRoute> {
  const { board, sinks } = passage;
  const colour = grainIn(board.cells[cell]) as Colour;
  const route = { from: pointOf(board, cell), colour, path: null, colours: [] };
  const futures = futuresOf(colour, passage.dyes, passage.partners);
  if (!sinks.some((sink) => futures & (1 << variantOf(board.cells[sink])))) {
    const names = coloursIn(futures).map((each) => GRAIN_TABLE[each].name());
    const obstacle: Obstacle = { kind: 'noSink', colours: listed(names, 'or') };
    return { ...route, barriers: [], obstacle, words: obstacleWords(obstacle) };
  }
  const found = yield* barriersOf(passage, cell, colour);
  const pieces = found.filter((each) => board.cells[each] !== WALL);
  const walls = found.filter((each) => board.cells[each] === WALL);
  const obstacle = obstacleAmong(passage, pieces, walls.length > 0);
  return {
    ...route,
    barriers: pieces
      .concat(walls)
      .slice(0, MOST_BARRIERS)
      .map((each) => pointOf(board, each)),
    obstacle,
    words: obstacleWords(obstacle),
  };
}
