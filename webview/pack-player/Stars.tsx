import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { amount } from '../../src/core/amounts';
import { usePart } from '../host/context';
import { Icon } from '../ui/controls';
import { PackPlayer } from './pack-player';

export function Stars({ count }: { readonly count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={amount.stars(count)}>
      {[1, 2, 3].map((star) => (
        <Icon key={star} name={star <= count ? 'star-full' : 'star-empty'} />
      ))}
    </span>
  );
}

export function StarTally(): JSX.Element {
  const { session } = usePart(PackPlayer);
  return (
    <span class="tally stars">
      <Icon name="star-full" label={l10n.t('Stars:')} />
      {l10n.t({
        message: '{0} of {1}',
        comment: ['A score out of the most there can be'],
        args: [session.puzzles.reduce((sum, puzzle) => sum + session.starsOf(puzzle), 0), session.puzzles.length * 3],
      })}
    </span>
  );
}
