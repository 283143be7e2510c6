import type { Move } from '../core/moves';

/** Each move as a turning arrow: SVG path data on a 16 px grid. */
export const MOVE_OUTLINES: Readonly<Record<Move, string>> = {
  R: 'M13 9A5.2 5.2 0 1 1 12.4 5.5M13 2V5.8H9.2',
  L: 'M3 9A5.2 5.2 0 1 0 3.6 5.5M3 2V5.8H6.8',
  F: 'M5 13.5V2.5M2 5.5L5 2.5L8 5.5M11 2.5V13.5M8 10.5L11 13.5L14 10.5',
};
