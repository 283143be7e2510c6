import { filledBoard } from '../../src/core/board';
import { playthrough } from '../../src/engine/playthrough';
import { remembered } from '../host';
import { board } from '../level/document';
import { Player } from './player';

export const speed = remembered('playSpeed', 1);
export const player = new Player(playthrough(filledBoard({ width: 1, height: 1 })), () => speed.value);

export function watch(moves: string): void {
  if (board.value.cells.length) player.show(playthrough(board.value, moves));
}
