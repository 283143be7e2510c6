import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { usePart } from '../host/context';
import { PackPlayer } from './pack-player';

const SMALLEST_PIXELS = 11;

/** A title, set smaller until its longest word fits on a line. Only a word that cannot fit even so is broken. */
export function Fitted({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const words = useRef<HTMLSpanElement>(null);
  const size = usePart(PackPlayer).size.value;
  useLayoutEffect(() => {
    const element = words.current;
    if (!element) return;
    Object.assign(element.style, { fontSize: '', overflowWrap: 'normal' });
    if (element.scrollWidth <= element.clientWidth) return;
    const fitting = (parseFloat(getComputedStyle(element).fontSize) * (element.clientWidth - 2)) / element.scrollWidth;
    const fontSize = `${Math.max(Math.floor(fitting), SMALLEST_PIXELS)}px`;
    Object.assign(element.style, { fontSize, overflowWrap: 'anywhere' });
  }, [size, children]);
  return (
    <span class="fitted" ref={words}>
      {children}
    </span>
  );
}
