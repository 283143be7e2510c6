import type { Board } from '../../src/core/board';
import { ALL_CELLS, cellText } from '../../src/core/cells';
import { boardOfFrame } from '../../src/engine/playthrough';
import type { Playthrough } from '../../src/engine/types';

const TEXTS = new Map(ALL_CELLS.map((cell) => [cell, cellText(cell)]));

/** Each cell as a file writes it. */
export function cellTexts({ width, height, cells }: Board): string[][] {
  const rows: string[][] = Array.from({ length: height }, () => []);
  cells.forEach((cell, index) => rows[Math.floor(index / width)].push(TEXTS.get(cell) ?? `?${cell}`));
  return rows;
}

/** For each turn, the board after each of its passes. */
export function passBoards({ board, turns }: Playthrough): Board[][] {
  return turns.map((turn) =>
    Array.from({ length: turn.passCount }, (_, pass) => boardOfFrame(board, turn.frame(pass + 1))),
  );
}
