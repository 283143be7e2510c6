import { GridHost, type GridHostOptions } from '../../../support/grid-host';
import { given, workerPool } from './surroundings';

const { text, ...options } = given<GridHostOptions & { text: string }>();
const gridHost = new GridHost(text, { ...options, pool: workerPool(), onFailure: console.error });
Object.assign(globalThis, { gridHost });

// The workbench's part: it hears the keys that a page lets through.
window.addEventListener('keydown', ({ key, ctrlKey, metaKey, shiftKey }) => {
  if (key.toLowerCase() !== 'z' || !(ctrlKey || metaKey)) return;
  if (shiftKey) gridHost.redo();
  else gridHost.undo();
});

let state: unknown;
gridHost.listen((data) => window.dispatchEvent(new MessageEvent('message', { data })));
Object.assign(globalThis, {
  acquireVsCodeApi: () => ({
    postMessage: gridHost.post,
    getState: () => state,
    setState: (next: unknown) => (state = next),
  }),
});
void import('../../../../webview/main');
