import { useComputed } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import { colouredGrainsIn } from '../../src/engine/ending';
import { filled } from '../ui/filled';
import type { Player } from './player';

interface CountersProps {
  readonly player: Player;
  readonly limit?: number;
  /** For a player: leaves out what has become of the grains that are gone. */
  readonly isBrief?: boolean;
  readonly children?: ComponentChildren;
}

/** Counts from the frame on screen, so it never runs ahead of the sand. */
export function Counters({ player, limit, isBrief, children }: CountersProps): JSX.Element {
  const left = useComputed(() => colouredGrainsIn(player.moment.value.frame)).value;
  const delivered = useComputed(() => player.moment.value.frame.delivered).value;
  const merges = useComputed(() => player.moment.value.frame.merges).value;
  const spiked = useComputed(() => player.moment.value.frame.spiked).value;
  const moves = player.moveNumber.value;
  return (
    <div class="counters">
      <span data-counter="moves" class={moves > (limit ?? Infinity) ? 'over-limit' : ''}>
        {filled(limit === undefined ? l10n.t('Moves {0}') : l10n.t('Moves {0} of {1}'), <b>{moves}</b>, limit)}
      </span>
      <span data-counter="left">
        {filled(l10n.t({ message: 'Grains left {0}', comment: ['A count of grains'] }), <b>{left}</b>)}
      </span>
      {!isBrief && (
        <span data-counter="delivered">
          {filled(l10n.t({ message: 'Delivered {0}', comment: ['A count of grains'] }), <b>{delivered}</b>)}
        </span>
      )}
      {!isBrief && merges > 0 && (
        <span data-counter="merged">
          {filled(l10n.t({ message: 'Merged {0}', comment: ['A count of grains'] }), <b>{merges}</b>)}
        </span>
      )}
      {!isBrief && spiked > 0 && (
        <span data-counter="spiked">
          {filled(l10n.t({ message: 'Spiked {0}', comment: ['A count of grains'] }), <b>{spiked}</b>)}
        </span>
      )}
      {children}
    </div>
  );
}
