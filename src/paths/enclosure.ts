import { grainIn, tileIn } from '../core/cells';
import { coloursIn, futuresOf } from '../core/colours';
import { pointName, pointOf } from '../core/geometry';
import { GRAIN_TABLE, type Colour } from '../core/grains';
import { tileName, variantOf, WALL } from '../core/tiles';
import { counted, listed } from '../core/words';
import type { Work } from '../core/work';
import type { GrainRoute } from './lab-types';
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
  const place = `${tileName(tile)} at ${pointName(pointOf(board, cell))}`;
  if (IS_GATE[tile]) return `${place} (which has no plate)`;
  return IS_MIXER[tile] ? `the ${place} (where it has nothing to merge with)` : `the ${place}`;
}

function shutInWords(passage: Passage, pieces: readonly number[], hasWalls: boolean): string {
  const names = pieces.slice(0, MOST_NAMED).map((cell) => barrierName(passage, cell));
  if (pieces.length > MOST_NAMED) names.push(counted(pieces.length - MOST_NAMED, 'more piece'));
  if (hasWalls) names.push('walls');
  if (names.length === 0) return 'cannot come to a sink while it has the colour of that sink';
  return `is shut in by ${listed(names)}`;
}

/** Why the grain in this cell, which has no route, has none. */
export function* enclosureOf(passage: Passage, cell: number): Work<GrainRoute> {
  const { board, sinks } = passage;
  const colour = grainIn(board.cells[cell]) as Colour;
  const route = { from: pointOf(board, cell), colour, path: null, colours: [] };
  const futures = futuresOf(colour, passage.dyes, passage.partners);
  if (!sinks.some((sink) => futures & (1 << variantOf(board.cells[sink])))) {
    const names = coloursIn(futures).map((each) => GRAIN_TABLE[each].name());
    return { ...route, barriers: [], words: `has nowhere to go, as there is no ${listed(names, 'or')} sink` };
  }
  const found = yield* barriersOf(passage, cell, colour);
  const pieces = found.filter((each) => board.cells[each] !== WALL);
  const walls = found.filter((each) => board.cells[each] === WALL);
  return {
    ...route,
    barriers: pieces
      .concat(walls)
      .slice(0, MOST_BARRIERS)
      .map((each) => pointOf(board, each)),
    words: shutInWords(passage, pieces, walls.length > 0),
  };
}
