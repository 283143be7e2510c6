import type { JSX } from 'preact';
import { Random } from '../../src/core/random';
import { usePart } from '../host/context';
import { Page } from '../host/page';

/** A fountain of sand. */
export function Confetti({ grains }: { readonly grains: number }): JSX.Element | null {
  const { reducedMotion, palette } = usePart(Page).display;
  if (reducedMotion.value) return null;
  const random = new Random('confetti');
  const colours = Object.values(palette.value.grains).slice(0, -1);
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: grains }, (_, index) => (
        <i
          key={index}
          style={{
            background: colours[index % colours.length],
            width: `${random.between(6, 14)}px`,
            animationDelay: `${random.below(350)}ms`,
            '--across': `calc(${random.between(-48, 48)} * var(--vw))`,
            '--up': `calc(${-random.between(10, 48)} * var(--vh))`,
          }}
        />
      ))}
    </div>
  );
}
