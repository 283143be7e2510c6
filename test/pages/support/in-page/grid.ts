import type { FromWebview } from '../../../../src/protocol/from-webview';
import type { ToWebview } from '../../../../src/protocol/to-webview';
import { mountEditor } from '../../../../webview/editor/mount';
import { GridHost, type GridHostOptions } from '../../../support/grid-host';
import { browserHost } from './browser-host';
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

const { host, send } = browserHost<FromWebview, ToWebview>(gridHost.post, options.settings);
gridHost.listen(send);
mountEditor(host);
