import { signal, type ReadonlySignal } from '@preact/signals';
import { blend, hexColour, paletteOf, type Palette } from '../../src/scene/palette';
import { focusBoard } from './focus';
import type { Display } from './host';

/** The same width as in workspace.css. */
const NARROW = '(max-width: 720px)';
const SHORT = '(max-height: 560px)';

function variable(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--gf-${name}`);
}

function readPalette(): Palette {
  const probe = document.createElement('canvas').getContext('2d');
  // A canvas spells any colour as `#rrggbb` or `rgba(…)`. Its pixels are never read: some browsers spoil them.
  const over = (ground: string, name: string): string => {
    if (!probe) return ground;
    probe.fillStyle = ground;
    probe.fillStyle = variable(name);
    const spelt = probe.fillStyle;
    if (spelt.startsWith('#')) return spelt;
    const [red, green, blue, alpha = 1] = (spelt.match(/[\d.]+/g) ?? []).map(Number);
    return blend(ground, hexColour([red, green, blue]), alpha);
  };
  // As it looks on the background: themes may give see-through colours.
  const colour = (name: string): string => over(over('#000000', 'background'), name);
  return paletteOf({
    background: colour('background'),
    foreground: colour('foreground'),
    accent: colour('focus'),
    error: colour('error'),
    warning: colour('warning'),
    info: colour('info'),
    success: colour('success'),
    highContrast: Number(variable('high-contrast')) === 1,
  });
}

function followed<Value>(read: () => Value, ...queries: MediaQueryList[]): ReadonlySignal<Value> {
  const state = signal(read());
  const refresh = (): Value => (state.value = read());
  // A theme is applied by rewriting the root's style and the body's class.
  const observer = new MutationObserver(refresh);
  observer.observe(document.documentElement, { attributeFilter: ['style'] });
  observer.observe(document.body, { attributeFilter: ['class'] });
  for (const query of queries) query.addEventListener('change', refresh);
  return state;
}

function followPixelRatio(): ReadonlySignal<number> {
  const ratio = signal(devicePixelRatio);
  const watch = (): void => {
    ratio.value = devicePixelRatio;
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watch, { once: true });
  };
  watch();
  return ratio;
}

function frameClock(): Display['nextFrame'] {
  // A frame that is asked for during another is timed from that one's start, so that no time is lost between them.
  let presentFrame: number | undefined;
  return (callback) => {
    const since = presentFrame ?? performance.now();
    const request = requestAnimationFrame((now) => {
      presentFrame = now;
      try {
        callback((now - since) / 1000);
      } finally {
        presentFrame = undefined;
      }
    });
    return () => cancelAnimationFrame(request);
  };
}

/** This window, in the colours of its `--gf-*` variables. */
export function browserDisplay(): Display {
  const [lessMotion, narrow] = [matchMedia('(prefers-reduced-motion: reduce)'), matchMedia(NARROW)];
  const short = matchMedia(SHORT);
  return {
    palette: followed(readPalette, matchMedia('(prefers-color-scheme: dark)')),
    reducedMotion: followed(() => lessMotion.matches || Number(variable('reduce-motion')) === 1, lessMotion),
    pixelRatio: followPixelRatio(),
    isNarrow: followed(() => narrow.matches, narrow),
    isShort: followed(() => short.matches, short),
    focusBoard,
    nextFrame: frameClock(),
  };
}
