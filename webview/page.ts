import { render, type JSX } from 'preact';
import { post } from './host';
import { focusBoard } from './ui/focus';

/** Draws a page, and tells the extension that it is listening. */
export function startPage(app: JSX.Element): void {
  window.addEventListener('focus', () => {
    if (document.activeElement === document.body) focusBoard();
  });
  render(app, document.getElementById('app') ?? document.body);
  post({ type: 'ready' });
}
