import { keyName } from '../ui/keys';

const LINE_PIXELS = 48;

/** How far each key scrolls a box of this height. */
const SCROLLS: Readonly<Record<string, ((height: number) => number) | undefined>> = {
  ArrowLeft: () => 0,
  ArrowRight: () => 0,
  ArrowUp: () => -LINE_PIXELS,
  ArrowDown: () => LINE_PIXELS,
  PageUp: (height) => LINE_PIXELS - height,
  PageDown: (height) => height - LINE_PIXELS,
  'Shift+Space': (height) => LINE_PIXELS - height,
  Space: (height) => height - LINE_PIXELS,
  Home: () => -1e6,
  End: () => 1e6,
};

/** A browser hands a scroll that this page cannot use to the page around it, so the page does its own scrolling. */
function scrollWithin(event: KeyboardEvent): void {
  const { target, key, defaultPrevented } = event;
  const distance = SCROLLS[keyName(event)];
  if (!distance || defaultPrevented || !(target instanceof Element)) return;
  if ((key === ' ' && target.matches('button')) || target.matches('input, textarea:not([readonly])')) return;
  event.preventDefault();
  const box = target.closest('textarea, dialog')
    ? target.closest('textarea, .dialog-body')
    : document.querySelector('main.scrolls');
  box?.scrollBy(0, distance(box.clientHeight));
}

/** In another site's frame, a click brings the keys here, and they stay here. */
export function keepKeysInFrame(): void {
  // Buttons decline the focus of a click, so the frame would not get it either.
  window.addEventListener('pointerdown', () => window.focus(), { capture: true });
  window.addEventListener('keydown', scrollWithin);
}
