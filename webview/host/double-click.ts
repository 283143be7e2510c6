/** Tells an element that the press on it was not meant for it. */
export const STRAY_PRESS = 'straypress';

const CONTROL = 'button, summary, label, input, select';
/** Taps this near each other are a double tap. Not every phone counts them. */
const DOUBLE_TAP = { milliseconds: 400, pixels: 32 };

/**
 * A click may take its own button away, or give it another job. The second click of a double-click would then work
 * whatever has come to lie there, so it is dropped.
 */
export function dropStrayClicks(): void {
  let first: { readonly control: Element; readonly words: string | null } | undefined;
  let isStray = false;
  let lastTap: PointerEvent | undefined;
  let isSecondTap = false;
  const wordsOn = (control: Element): string | null => control.getAttribute('aria-label') ?? control.textContent;
  const dropIfStray = (event: MouseEvent): void => {
    // A click made with the keyboard has no count.
    if (!isStray || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const press = (event: MouseEvent): void => {
    const control = event.target instanceof Element ? event.target.closest(CONTROL) : null;
    if (event.detail <= 1 && !isSecondTap) first = control ? { control, words: wordsOn(control) } : undefined;
    isStray = first !== undefined && (control !== first.control || wordsOn(control) !== first.words);
    if (isStray) event.target?.dispatchEvent(new Event(STRAY_PRESS));
    dropIfStray(event);
  };
  const tap = (event: PointerEvent): void => {
    isSecondTap =
      lastTap !== undefined &&
      event.timeStamp - lastTap.timeStamp < DOUBLE_TAP.milliseconds &&
      Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < DOUBLE_TAP.pixels;
    lastTap = event.pointerType === 'touch' ? event : undefined;
  };
  window.addEventListener('pointerdown', tap, { capture: true });
  window.addEventListener('mousedown', press, { capture: true });
  window.addEventListener('click', dropIfStray, { capture: true });
}
