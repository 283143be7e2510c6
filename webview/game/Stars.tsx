import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { amount } from '../../src/core/amounts';
import type { PackView } from '../../src/game/view';
import { usePart } from '../host/context';
import { Icon } from '../ui/controls';
import { LineIcon } from '../ui/LineIcon';
import { Game } from './game';

export function Stars({ count }: { readonly count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={amount.stars(count)}>
      {[1, 2, 3].map((star) => (
        <Icon key={star} name={star <= count ? 'star-full' : 'star-empty'} />
      ))}
    </span>
  );
}

export function StarTally({ view }: { readonly view: PackView }): JSX.Element {
  const levels = view.chapters.flatMap((chapter) => chapter.levels);
  return (
    <span class="tally stars">
      <Icon name="star-full" label={l10n.t('Stars:')} />{' '}
      {l10n.t({
        message: '{0} of {1}',
        comment: ['A score out of the most there can be'],
        args: [levels.reduce((sum, { stars }) => sum + stars, 0), levels.length * 3],
      })}
    </span>
  );
}

export function Clocks(): JSX.Element {
  const count = usePart(Game).view.value?.clocks ?? 0;
  return (
    <span class="tally clocks" title={l10n.t('Sand-clocks. A hint costs one, and a first three-star win earns one.')}>
      <LineIcon name="sandClock" /> <span aria-hidden="true">{count}</span>
      <span class="visually-hidden">{count === 1 ? l10n.t('1 sand-clock') : l10n.t('{0} sand-clocks', count)}</span>
    </span>
  );
}
