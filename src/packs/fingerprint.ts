import type { Board } from '../core/board';
import { LEFT } from '../core/geometry';
import { Random } from '../core/random';
import { tileOf, WALL } from '../core/tiles';
import { transformBoard } from '../core/transform';
import type { Work } from '../core/work';
import { cropped } from '../design/generate/shape';
import { likenessKey } from '../design/likeness';
import type { Fingerprint } from './types';

/** Trying other names for a larger board's colours would hold up a worker, so its cells are compared as they are. */
const MOST_CELLS_TO_RENAME = 128 * 128;

/** 64 bits that depend on the whole text. */
function digest(text: string): string {
  const random = new Random(text);
  return `${random.below(2 ** 32)} ${random.below(2 ** 32)}`;
}

/** A last row of arrows to the left, which no mirror image can have. */
function withArrows({ width, height, cells }: Board): Board {
  const longer = new Uint16Array(cells.length + width).fill(tileOf('valve', LEFT));
  longer.set(cells);
  return { width, height: height + 1, cells: longer };
}

function* digestOfCells({ width, height, cells }: Board): Work<string> {
  let sum = '';
  for (let y = 0; y < height; y++) {
    sum = digest(`${sum}/${String.fromCharCode(...cells.subarray(y * width, (y + 1) * width))}`);
    if (y % 64 === 63) yield;
  }
  return sum;
}

export function* boardFingerprint(board: Board): Work<Fingerprint> {
  if (board.cells.every((cell) => cell === WALL)) return { either: '', facing: '' };
  const chamber = cropped(board);
  if (chamber.cells.length <= MOST_CELLS_TO_RENAME)
    return { either: digest(likenessKey(chamber)), facing: digest(likenessKey(withArrows(chamber))) };
  const facing = yield* digestOfCells(chamber);
  const mirrored = yield* digestOfCells(transformBoard(chamber, 'mirrorLeftRight'));
  return { either: facing < mirrored ? facing : mirrored, facing };
}
