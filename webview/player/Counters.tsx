import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { colouredGrainsIn } from '../../src/engine/ending';
import type { Player } from './player';

interface CountersProps {
  readonly player: Player;
  readonly limit?: number;
  readonly children?: ComponentChildren;
}

/** Counts from the frame on screen, so it never runs ahead of the sand. */
export function Counters({ player, limit, children }: CountersProps): JSX.Element {
  const left = useComputed(() => colouredGrainsIn(player.moment.value.frame)).value;
  const delivered = useComputed(() => player.moment.value.frame.delivered).value;
  const merges = useComputed(() => player.moment.value.frame.merges).value;
  const spiked = useComputed(() => player.moment.value.frame.spiked).value;
  const moves = player.moveNumber.value;
  return (
    <div class="counters">
      <span data-counter="moves" class={moves > (limit ?? Infinity) ? 'over-limit' : ''}>
        Moves <b>{moves}</b>
        {limit !== undefined && ` of ${limit}`}
      </span>
      <span data-counter="left">
        Left <b>{left}</b>
      </span>
      <span data-counter="delivered">
        Delivered <b>{delivered}</b>
      </span>
      {merges > 0 && (
        <span data-counter="merged">
          Merged <b>{merges}</b>
        </span>
      )}
      {spiked > 0 && (
        <span data-counter="spiked">
          Spiked <b>{spiked}</b>
        </span>
      )}
      {children}
    </div>
  );
}
