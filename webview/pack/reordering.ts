import { folderIn } from '../../src/format/pack-order';
import type { Overview } from './overview';

// A level's card and a chapter's section have their path in `data-entry`. What one grabs has it in `data-grip`.

/** The pixels that a press must travel to be a drag, and those at the page's edges where a drag scrolls it. */
const [SLACK, SCROLL_ZONE] = [6, 48];

/** The card that an arrow key, Home or End leads to. */
export function cardAfter(key: string, card: HTMLElement): HTMLElement | undefined {
  const cards = [...document.querySelectorAll<HTMLElement>('.pack-card')];
  const place = cards.indexOf(card);
  if (place < 0) return undefined;
  if (key === 'ArrowLeft' || key === 'ArrowRight') return cards[place + (key === 'ArrowLeft' ? -1 : 1)];
  if (key === 'Home' || key === 'End') return cards.at(key === 'Home' ? 0 : -1);
  if (key !== 'ArrowUp' && key !== 'ArrowDown') return undefined;
  const onward = key === 'ArrowUp' ? cards.slice(0, place).reverse() : cards.slice(place + 1);
  const box = (element: Element): DOMRect => element.getBoundingClientRect();
  const from = box(card);
  const first = onward.find((other) => box(other).top !== from.top);
  const row = onward.filter((other) => first && box(other).top === box(first).top);
  const across = (other: Element): number => Math.abs(box(other).left - from.left);
  return row.sort((one, other) => across(one) - across(other)).at(0);
}

/** A move may draw the grip anew, or take it out of the page for a moment. */
function refocus(path: string): void {
  queueMicrotask(() => {
    const grip = document.querySelector<HTMLElement>(`[data-grip="${CSS.escape(path)}"]`);
    grip?.focus({ preventScroll: true });
    grip?.scrollIntoView({ block: 'nearest' });
  });
}

/** Alt with an arrow moves a card to where the arrow alone would lead, and a chapter by one place. */
export function reorderByKey(overview: Overview, event: KeyboardEvent): void {
  const { target, key } = event;
  if (!(target instanceof HTMLElement) || !/^(Arrow|Home|End)/.test(key)) return;
  const path = target.dataset.grip;
  if (path === undefined) return;
  event.preventDefault();
  // VS Code would take it for Go Back.
  event.stopPropagation();
  const siblings = overview.siblingsOf(path);
  const step = /Left|Up|Home/.test(key) ? -1 : 1;
  const inNextRow = /Up|Down/.test(key) ? siblings.indexOf(cardAfter(key, target)?.dataset.entry ?? '') : -1;
  const near = inNextRow < 0 ? siblings.indexOf(path) + step : inNextRow;
  overview.move(path, key.startsWith('Arrow') ? near : step * siblings.length);
  refocus(path);
}

interface Drop {
  readonly beside: HTMLElement;
  readonly side: 'before' | 'after';
}

/** Beside the nearest entry of the same folder. A point well outside that folder has none. */
function dropAt(x: number, y: number, entries: readonly HTMLElement[]): Drop | undefined {
  let nearest: Drop | undefined;
  let least = Infinity;
  for (const beside of entries) {
    const { left, right, top, bottom } = beside.getBoundingClientRect();
    const [across, down] = [Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0)];
    // The row counts first, so that the space after a short row belongs to that row.
    const distance = down * window.innerWidth + across;
    if (down > SCROLL_ZONE || distance >= least) continue;
    least = distance;
    const isBefore = beside.matches('.pack-card') ? x < (left + right) / 2 : y < (top + bottom) / 2;
    nearest = { beside, side: isBefore ? 'before' : 'after' };
  }
  return nearest;
}

/** Follows a press on a grip. It marks the page directly, so that a drag draws no card again. */
export function reorderByDrag(overview: Overview, press: PointerEvent): void {
  const grip = press.target instanceof Element ? press.target.closest<HTMLElement>('[data-grip]') : null;
  const held = grip?.closest<HTMLElement>('[data-entry]');
  const path = grip?.dataset.grip;
  if (press.button !== 0 || !grip || !held || path === undefined) return;
  const [pressed, dragging] = [new AbortController(), new AbortController()];
  const whilePressed = { signal: pressed.signal, capture: true };
  const whileDragging = { signal: dragging.signal, capture: true };
  let entries: HTMLElement[] | undefined;
  let drop: Drop | undefined;
  let { clientX: x, clientY: y } = press;

  const mark = (next?: Drop): void => {
    if (next?.beside === drop?.beside && next?.side === drop?.side) return;
    drop?.beside.removeAttribute('data-drop');
    drop = next;
    if (drop?.beside !== held) drop?.beside.setAttribute('data-drop', drop.side);
  };
  const scrollAtEdges = (): void => {
    if (dragging.signal.aborted) return;
    const depth = Math.max(0, y - window.innerHeight + SCROLL_ZONE) - Math.max(0, SCROLL_ZONE - y);
    if (depth) document.getElementById('app')?.scrollBy(0, depth / 2);
    requestAnimationFrame(scrollAtEdges);
  };
  const aim = (): void => entries && mark(dropAt(x, y, entries));
  const follow = (event: PointerEvent): void => {
    ({ clientX: x, clientY: y } = event);
    if (!entries && Math.hypot(x - press.clientX, y - press.clientY) >= SLACK) {
      entries = [...document.querySelectorAll<HTMLElement>('[data-entry]')].filter(
        ({ dataset }) => folderIn(dataset.entry ?? '') === folderIn(path),
      );
      grip.setPointerCapture(press.pointerId);
      held.classList.add('held');
      // However the drag ends, letting go is no click.
      window.addEventListener('click', (click) => click.stopPropagation(), whilePressed);
      scrollAtEdges();
    }
    aim();
  };
  const putDown = (): void => {
    dragging.abort();
    mark();
    held.classList.remove('held');
  };
  const escape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !entries) return;
    event.stopPropagation();
    putDown();
  };
  const release = ({ type }: PointerEvent): void => {
    if (type === 'pointerup' && drop && drop.beside !== held) {
      const others = overview.siblingsOf(path).filter((sibling) => sibling !== path);
      const place = others.indexOf(drop.beside.dataset.entry ?? '');
      if (place >= 0) overview.move(path, place + Number(drop.side === 'after'));
      refocus(path);
    }
    putDown();
    // The click comes after the release.
    setTimeout(() => pressed.abort());
  };
  window.addEventListener('pointermove', follow, whileDragging);
  window.addEventListener('scroll', aim, whileDragging);
  window.addEventListener('keydown', escape, whileDragging);
  window.addEventListener('blur', ({ target }) => target === window && putDown(), whileDragging);
  window.addEventListener('pointerup', release, whilePressed);
  window.addEventListener('pointercancel', release, whilePressed);
}
