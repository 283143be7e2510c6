import * as vscode from 'vscode';
import { DocumentEditQueues } from '../../src/extension/documents/edit-queues';
import { closeEverything, eventually, onDisk, openText, run, setText } from './support';

describe('a save takes the edits that are still queued', () => {
  let parts = [];

  /** The queued edit goes through only once the file has been written without it. */
  async function savedWithEditQueued(save) {
    const document = await openText('r . . R\n');
    const edits = new DocumentEditQueues();
    parts.push(edits);
    await setText(document, 'r # . R\n');
    const written = new Promise((resolve) => parts.push(vscode.workspace.onDidSaveTextDocument(resolve)));
    void edits.enqueue(document.uri, () => written.then(() => setText(document, 'r # # R\n')));
    await save(document);
    await eventually(() => onDisk(document.uri), 'r # # R\n');
  }

  afterEach(async () => {
    vscode.Disposable.from(...parts).dispose();
    parts = [];
    await closeEverything();
  });

  it('when the queue hears of it so late that VS Code stops waiting first', async () => {
    // VS Code waits 1.75 seconds for all listeners together.
    const slow = vscode.workspace.onWillSaveTextDocument((event) => {
      slow.dispose();
      event.waitUntil(new Promise((resolve) => setTimeout(resolve, 1400)));
    });
    await savedWithEditQueued((document) => document.save());
  });

  it('when it gives no warning', () => savedWithEditQueued(() => run('workbench.action.files.saveWithoutFormatting')));
});
