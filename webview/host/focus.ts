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
