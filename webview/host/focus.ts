export function focusBoard(): void {
  document.querySelector<HTMLElement>('.board-frame')?.focus({ preventScroll: true });
}

export function isOnBoard(target: EventTarget | null): boolean {
  return target === document.body || (target instanceof Element && target.matches('.board-frame'));
}

/** Whether letters typed here are text. */
export function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('textarea, select, input:not([type=checkbox], [type=range])');
}

/** Whether this field holds typing that is not yet committed. Until it is, undo belongs to the field. */
export function holdsTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('input[type=text]:not([data-committed])');
}

const CLICKED_CONTROLS = 'select, summary, input[type=checkbox], input[type=range], [role=tabpanel]';

/**
 * A control that was clicked gives the next key to the board; one that was reached with Tab keeps its keys. The focus
 * moves at that key and not at the click, since a list that loses the focus closes.
 */
export function returnKeysAfterClicks(): void {
  let clicked: Element | null = null;
  const press = ({ target }: PointerEvent): void => {
    if (!(target instanceof Element)) return;
    clicked = target.closest('dialog') ? null : (target.closest('label')?.control ?? target).closest(CLICKED_CONTROLS);
  };
  const key = (event: KeyboardEvent): void => {
    const wasClicked = event.target === clicked;
    clicked = null;
    if (!wasClicked || event.key === 'Tab') return;
    focusBoard();
    if (isOnBoard(document.activeElement) && !event.ctrlKey && !event.metaKey) event.preventDefault();
  };
  window.addEventListener('pointerdown', press, { capture: true });
  window.addEventListener('keydown', key, { capture: true });
}
