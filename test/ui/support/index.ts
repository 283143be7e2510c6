import { Editor } from './editor';
import { type Host, START_LIMIT_MS, startSession, stopSessions } from './session';

export { eventually } from '../../support/eventually';
export * from '../../support/level-texts';
export type { Cell } from '../../support/screen';
export * from '../../support/screen-checks';
export * from './checks';
export * from './documents';
export type { Editor } from './editor';
export type { Grid } from './grid';

export interface EditorOptions {
  /** The extension host that runs the extension. Each has its own server. */
  host?: Host;
}

const editors = { node: new Editor(), browser: new Editor() };
const starts: Partial<Record<Host, Promise<Editor>>> = {};

function start(host: Host) {
  return (starts[host] ??= startSession(host).then((session) => editors[host].connect(session)));
}

// Imported before any `describe` opens, so these hooks belong to the whole run.
if (typeof after === 'function') after('stop the editor', stopSessions);

/** Call inside `describe`. Every suite gets the same window, reset after each test. */
export function useEditor({ host = 'node' }: EditorOptions = {}) {
  const editor = editors[host];

  before('start the editor', async function () {
    this.timeout(START_LIMIT_MS);
    await start(host);
  });

  // An error thrown by a hook would skip the rest of the suite, so the check becomes part of the test.
  beforeEach('watch the webviews', function () {
    const test = this.currentTest!;
    const body = test.fn as Mocha.AsyncFunc;
    test.fn = async function (this: Mocha.Context) {
      try {
        await body.call(this);
      } finally {
        assertNoWebviewErrors(editor);
      }
    };
  });

  afterEach('reset the editor', async function () {
    if (this.currentTest?.isFailed()) await editor.screenshotEveryWindow(`failed ${this.currentTest.fullTitle()}`);
    await editor.reset();
  });

  return editor;
}

/** The same editor outside mocha, for a script run with `npx tsx`. */
export async function withEditor(action: (editor: Editor) => Promise<unknown>, { host = 'node' }: EditorOptions = {}) {
  try {
    const editor = await new Editor().connect(await startSession(host));
    try {
      await action(editor);
    } catch (error) {
      await editor.screenshotEveryWindow('failed script');
      throw error;
    } finally {
      assertNoWebviewErrors(editor);
    }
  } finally {
    await stopSessions();
  }
}

function assertNoWebviewErrors(editor: Editor) {
  const errors = editor.takeWebviewErrors();
  if (errors.length > 0) throw new Error(`A webview reported errors:\n${errors.join('\n')}`);
}
