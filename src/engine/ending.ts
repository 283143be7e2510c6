import { pointName, pointOf } from '../core/geometry';
import { isColoured, STONE } from '../core/grains';
import { counted } from '../core/words';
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

/** How a game ends, to follow its name: "wins on move 4", "ends on the spike at 3,1 on move 1". */
export function endingWords(game: Playthrough): string {
  const turn = lastTurn(game);
  const when = game.moves ? `on move ${game.moves.length}` : 'in the opening settle';
  if (game.outcome === 'won') return `wins ${when}`;
  if (game.outcome === 'lost')
    return `ends on the spike at ${pointName(pointOf(game.board, lossesIn(turn)[0].step.to))} ${when}`;
  const left = atRest(turn).grains.filter(({ grain }) => isColoured(grain));
  const place = left.length === 1 ? `, at ${pointName(pointOf(game.board, left[0].cell))}` : '';
  return `leaves ${counted(left.length, 'grain')} undelivered${place}`;
}
