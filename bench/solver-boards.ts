import { filledBoard, MAX_GRAINS, MAX_SIDE, type Board } from '../src/core/board';
import { cellOf } from '../src/core/cells';
import { BLUE, ORANGE, RED, STONE, YELLOW } from '../src/core/grains';
import { Random } from '../src/core/random';
import { FLOOR, tileOf, WALL } from '../src/core/tiles';

const FEATURES = [
  [tileOf('mud'), tileOf('mud'), tileOf('sieve', RED), tileOf('sieve', BLUE)],
  [tileOf('mixer'), tileOf('sink', ORANGE), cellOf(FLOOR, YELLOW), tileOf('plate', 1), tileOf('gate', 1)],
  [tileOf('dye', RED), tileOf('valve', 1), tileOf('mud'), tileOf('sieve', BLUE)],
  [tileOf('glass'), tileOf('glass'), tileOf('spike'), tileOf('valve', 2)],
];

function scattered(random: Random, side: number, wallShare: number, pieces: number[]): Board {
  const board = filledBoard({ width: side, height: side });
  board.cells.forEach((_, index) => (board.cells[index] = random.chance(wallShare) ? WALL : FLOOR));
  const places = random.shuffled([...board.cells.keys()]);
  pieces.forEach((piece, index) => (board.cells[places[index]] = piece));
  return board;
}

/** A board like those in ./boards: red and blue grains with their sinks, stones, and a few other tiles. */
export function stonyBoard(random: Random, stones: number): Board {
  const grains = [RED, RED, BLUE, BLUE, ...Array(stones).fill(STONE)].map((grain) => cellOf(FLOOR, grain));
  const pieces = [tileOf('sink', RED), tileOf('sink', BLUE), ...grains, ...random.pick(FEATURES)];
  return scattered(random, random.between(11, 12), 0.18, pieces);
}

/** As many cells and grains as a level may have, with so few walls that every fall is long. */
export function largestBoard(): Board {
  const pieces = [tileOf('sink', RED), ...Array(MAX_GRAINS).fill(cellOf(FLOOR, RED))];
  return scattered(new Random('largest'), MAX_SIDE, 0.001, pieces);
}
