import { signal, type ReadonlySignal } from '@preact/signals';
import { paletteOf, type Palette } from '../../src/scene/palette';
import { focusBoard } from './focus';
import type { Display } from './host';

/** The same width as in workspace.css. */
const NARROW = '(max-width: 720px)';
const SHORT = '(max-height: 560px)';

function variable(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--gf-${name}`);
}

function readPalette(): Palette {
  const probe = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  // As it looks on the background, as `#rrggbb`: themes may give see-through colours.
  const colour = (name: string): string => {
    if (!probe) return '#808080';
    for (const layer of ['background', name]) {
      probe.fillStyle = variable(layer);
      probe.fillRect(0, 0, 1, 1);
    }
    const channels = [...probe.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
    return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
  };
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
