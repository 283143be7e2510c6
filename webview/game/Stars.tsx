import type { JSX } from 'preact';
import { counted } from '../../src/core/words';
import { usePart } from '../host/context';
import { Icon } from '../ui/controls';
import { LineIcon } from '../ui/LineIcon';
import { Game } from './game';

export function Stars({ count }: { readonly count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={counted(count, 'star')}>
      {[1, 2, 3].map((star) => (
        <Icon key={star} name={star <= count ? 'star-full' : 'star-empty'} />
      ))}
    </span>
  );
}

export function Clocks(): JSX.Element {
  const game = usePart(Game);
  return (
    <span class="tally clocks" title="Sand-clocks. A hint costs one, and a first three-star win earns one.">
      <LineIcon name="sandClock" /> {game.view.value?.clocks}
      <span class="visually-hidden"> sand-clocks</span>
    </span>
  );
}
