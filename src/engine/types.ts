import type { Board } from '../core/board';
import type { Direction } from '../core/geometry';
import type { Grain } from '../core/grains';
import type { Move } from '../core/moves';

// Every `cell` here is an index into `Board.cells`.

export type Outcome = 'playing' | 'won' | 'lost';

export interface PlacedGrain {
  /** Its place among the file's grains in reading order. A merged grain keeps the id of the one that entered. */
  readonly id: number;
  readonly cell: number;
  readonly grain: Grain;
}

/** The chamber at one moment. */
export interface Frame {
  readonly gravity: Direction;
  readonly grains: readonly PlacedGrain[];
  readonly brokenGlass: ReadonlySet<number>;
  /** Bit n is set while a grain is on a plate with number n. */
  readonly openGates: number;
  readonly delivered: number;
  /** Stones included. */
  readonly spiked: number;
  readonly merges: number;
}

/** What the tile that a grain entered did to it. A recording has room for eight, and needs `none` first. */
export const EFFECTS = ['none', 'delivered', 'spiked', 'dyed', 'merged', 'heldByMud', 'heldByMixer'] as const;
export type Effect = (typeof EFFECTS)[number];

/** One grain's fall or slide in one pass. */
export interface Step {
  readonly id: number;
  readonly from: number;
  readonly to: number;
  readonly grain: Grain;
  /** Differs from `grain` after dyeing and merging. */
  readonly becomes: Grain;
  readonly effect: Effect;
}

/** Why a grain does what it does in one pass. Left and right are as seen with gravity pointing down. */
export interface Reason {
  readonly kind:
    | 'falls'
    | 'fallsWithColumn'
    | 'slidesLeft'
    | 'slidesRight'
    | 'balanced'
    | 'contested'
    | 'heldByMud'
    | 'heldByMixer'
    | 'rests'
    | 'restsOnGrain';
  /**
   * For a fall or a rest, the cell below, unless that is off the board. For a slide, the open side and the cell below it.
   * Otherwise the two open sides, the contested cell, or the cell that holds the grain.
   */
  readonly cells: number[];
}

/** The opening settle, or a move with the settling after it. */
export interface Turn {
  /** Null for the opening settle. */
  readonly move: Move | null;
  readonly gravity: Direction;
  /** The glass that this move broke before the chamber turned. */
  readonly brokenGlass: readonly number[];
  /** The passes that moved something. */
  readonly passCount: number;
  readonly outcome: Outcome;
  /** The chamber after so many passes: 0 is just after the turn, and `passCount` is at rest. */
  frame(passes: number): Frame;
  /** What moved between `frame(pass)` and `frame(pass + 1)`. */
  steps(pass: number): readonly Step[];
  /** By id, for each grain of `frame(pass)`. Pass `passCount` is the one that moves nothing. */
  reasons(pass: number): ReadonlyMap<number, Reason>;
}

/** A recorded game. It is a value: playing on gives a new one that shares the turns so far. */
export interface Playthrough {
  readonly board: Board;
  /** The moves really played: none follows a win or a loss. */
  readonly moves: string;
  /** The opening settle, then one turn for each move. */
  readonly turns: readonly Turn[];
  readonly outcome: Outcome;
  /** This game with further moves. */
  play(moves: string): Playthrough;
  /** This game cut back to its first moves. */
  rewind(moveCount: number): Playthrough;
}
