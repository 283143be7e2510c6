import type { Board } from '../core/board';
import { Random } from '../core/random';
import { printRows } from './print';

/** Sixteen hexadecimal digits that depend on the whole text. Stored playtests and stars rely on them. */
export function digestOf(text: string): string {
  const random = new Random(text);
  const half = (): string =>
    random
      .below(2 ** 32)
      .toString(16)
      .padStart(8, '0');
  return half() + half();
}

/** Depends on the cells alone, so not on a title, a comment or spacing. */
export function boardId(board: Board): string {
  return digestOf(printRows(board).replace(/ +/g, ' ').replace(/^ | $/gm, ''));
}
