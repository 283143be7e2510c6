import { render, type JSX } from 'preact';
import { Parts } from './context';
import { dropStrayClicks } from './double-click';
import { focusBoard, returnKeysAfterClicks } from './focus';

/** Draws a page in this window, and hands its parts down to its components. */
export function mount(parts: readonly object[], app: JSX.Element): void {
  window.addEventListener('focus', () => {
    if (document.activeElement === document.body) focusBoard();
  });
  dropStrayClicks();
  returnKeysAfterClicks();
  render(<Parts.Provider value={parts}>{app}</Parts.Provider>, document.getElementById('app') ?? document.body);
}
