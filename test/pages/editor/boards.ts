import type { GridPage } from '../support';

/** Waits until the document holds these rows, which are parted by spaces. */
export function reads(grid: GridPage, board: string) {
  return grid.becomes(`${board.replaceAll(' ', '\n')}\n`);
}
