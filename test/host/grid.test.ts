import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { findCells } from '../../src/core/board';
import { withRuns } from '../../src/core/edits';
import { WALL } from '../../src/core/tiles';
import { DocumentEditQueues } from '../../src/extension/documents/edit-queues';
import { Grid } from '../../src/extension/grid/grid';
import { OpenLevels } from '../../src/extension/documents/open-levels';
import { DEFAULT_PATH_OPTIONS } from '../../src/paths/options';
import { BROKEN, closeEverything, eventually, NO_PLAYTESTS, onDisk, openText, run } from './support';

const FLOORS = '. . . . . . . . . .\n'.repeat(10);
const wallAt = (id, index = id - 1) => ({
  type: 'edit',
  id,
  edits: [{ kind: 'paint', runs: [[index % 10, Math.floor(index / 10), 1, WALL]] }],
});
const wallsIn = (text) => text.split('#').length - 1;

describe("a grid's conversation with its page", () => {
  let parts = [];

  /** A real grid on a real document. The test is its page, and its searches never end. */
  async function openGrid(text) {
    const document = await openText(text);
    const [heard, failures, searches] = [[], [], []];
    const [page, closed, viewState] = [1, 2, 3].map(() => new vscode.EventEmitter());
    const log = { error: (message) => failures.push(message) };
    const pool = {
      run: (kind, input, { signal }) => new Promise(() => searches.push({ kind, input, signal })),
      release: () => undefined,
    };
    const [levels, edits] = [new OpenLevels(pool, log), new DocumentEditQueues()];
    const webview = {
      asWebviewUri: (uri) => uri,
      onDidReceiveMessage: page.event,
      postMessage: async (sent) => heard.push(sent),
    };
    const panel = { webview, visible: true, onDidDispose: closed.event, onDidChangeViewState: viewState.event };
    const grid = new Grid(
      { extensionUri: document.uri, log, pool, levels, edits, playtests: NO_PLAYTESTS },
      document,
      panel,
    );
    const close = () => closed.fire();
    parts = [{ dispose: close }, levels, edits];
    const ofType = (type) => heard.filter((message) => message.type === type);
    const settled = () => ofType('document').at(-1).settled;
    return { grid, document, heard, ofType, settled, failures, searches, close, say: (message) => page.fire(message) };
  }

  afterEach(async () => {
    for (const part of parts) part.dispose();
    await closeEverything();
  });

  it('100 strokes at once all reach the file, each settled along with its board, and a save takes them all', async () => {
    const { document, say, ofType, settled } = await openGrid(FLOORS);
    say({ type: 'ready' });
    for (let id = 1; id <= 100; id++) say(wallAt(id));
    await eventually(() => document.isDirty, true);
    await document.save();
    for (let id = 10; id <= 100; id += 10) await eventually(() => settled() >= id, true);
    await eventually(async () => wallsIn(await onDisk(document.uri)), 100);
    const [first, ...later] = ofType('document');
    let board = first.document.board;
    for (const message of later) {
      board = withRuns(board, message.document.board.changes);
      assert.equal(findCells(board, (cell) => cell === WALL).length, message.settled);
    }
  });

  it('one undo takes back one gesture', async () => {
    const { document, say, settled } = await openGrid(FLOORS);
    say({ type: 'ready' });
    say(wallAt(1));
    say({ type: 'edit', id: 2, edits: [...wallAt(2).edits, ...wallAt(2, 55).edits] });
    await eventually(settled, 2);
    assert.equal(wallsIn(document.getText()), 3);
    await run('undo');
    await eventually(() => wallsIn(document.getText()), 1);
  });

  it('a stroke is tried again when the text moves under it', async () => {
    const { document, say, settled } = await openGrid(FLOORS);
    say({ type: 'ready' });
    const typing = vscode.window.activeTextEditor.edit((edit) => edit.insert(new vscode.Position(0, 0), '// A note\n'));
    say(wallAt(1));
    await typing;
    await eventually(settled, 1);
    assert.equal(document.getText(), `// A note\n#${FLOORS.slice(1)}`);
  });

  for (const [kind, text] of [
    ['broken', BROKEN],
    ['newer', `gfl: 2\n${FLOORS}`],
  ]) {
    it(`a stroke on a ${kind} file is refused in words`, async () => {
      const { document, say, ofType, settled } = await openGrid(text);
      say({ type: 'ready' });
      say(wallAt(1));
      await eventually(settled, 1);
      assert.deepEqual(
        ofType('editRefused').map(({ id }) => id),
        [1],
      );
      assert.equal(document.getText(), text);
    });
  }

  it('an action waits until the page is ready and has its document', async () => {
    const { grid, say, heard } = await openGrid(FLOORS);
    grid.act({ kind: 'previewPath' });
    assert.deepEqual(heard, []);
    say({ type: 'ready' });
    assert.deepEqual(
      heard.map(({ type }) => type),
      ['settings', 'document', 'action'],
    );
  });

  it('a malformed message is logged and does nothing', async () => {
    const { document, say, failures, settled } = await openGrid(FLOORS);
    say({ type: 'ready' });
    say(wallAt(1, -1));
    say(wallAt(2));
    await eventually(settled, 2);
    assert.deepEqual([failures.length, wallsIn(document.getText())], [1, 1]);
  });

  it('a stroke cancels the older search, a new title needs none, and closing cancels its jobs', async () => {
    const { say, settled, searches, close } = await openGrid(FLOORS);
    say({ type: 'ready' });
    say(wallAt(1));
    say({ type: 'edit', id: 2, edits: [{ kind: 'header', key: 'title', value: 'Sand' }] });
    say({ type: 'startJob', id: 1, request: { kind: 'searchPath', options: DEFAULT_PATH_OPTIONS } });
    await eventually(settled, 2);
    const states = () => searches.map(({ kind, signal }) => `${kind} ${signal.aborted ? 'cancelled' : 'running'}`);
    await eventually(states, ['analyse cancelled', 'analyse running', 'searchPath running']);
    close();
    assert.equal(states().at(-1), 'searchPath cancelled');
  });
});
