import { pointOf, type Point } from '../core/geometry';
import { isColoured, STONE } from '../core/grains';
import type { Frame, Playthrough, Step, Turn } from './types';

export interface Loss {
  readonly pass: number;
  readonly step: Step;
}

const losses = new WeakMap<Turn, readonly Loss[]>();

/** The coloured grains that met a spike in this turn. */
export function lossesIn(turn: Turn): readonly Loss[] {
  const found =
    losses.get(turn) ??
    Array.from({ length: turn.outcome === 'lost' ? turn.passCount : 0 }, (_, pass) =>
      turn.steps(pass).flatMap((step) => (step.effect === 'spiked' && step.grain !== STONE ? { pass, step } : [])),
    ).flat();
  losses.set(turn, found);
  return found;
}

export function atRest(turn: Turn): Frame {
  return turn.frame(turn.passCount);
}

export function lastTurn({ turns }: Playthrough): Turn {
  return turns[turns.length - 1];
}

export function colouredGrainsIn(frame: Frame): number {
  return frame.grains.filter(({ grain }) => isColoured(grain)).length;
}

/** How a game ends. Move 0 is the opening settle. */
export type GameEnding =
  | { readonly outcome: 'won'; readonly move: number }
  | { readonly outcome: 'lost'; readonly move: number; readonly spike: Point }
  | { readonly outcome: 'playing'; readonly left: readonly Point[] };

export function endingOf(game: Playthrough): GameEnding {
  const { board, outcome } = game;
  const [turn, move] = [lastTurn(game), game.moves.length];
  if (outcome === 'won') return { outcome, move };
  if (outcome === 'lost') return { outcome, move, spike: pointOf(board, lossesIn(turn)[0].step.to) };
  const left = atRest(turn).grains.filter(({ grain }) => isColoured(grain));
  return { outcome, left: left.map(({ cell }) => pointOf(board, cell)) };
}
