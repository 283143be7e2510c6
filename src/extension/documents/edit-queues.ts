import * as vscode from 'vscode';

/** VS Code gives a listener 1.5 seconds before a save, and stops asking one that overruns. */
const LONGEST_SAVE_DELAY_MS = 1000;

/** Takes each document's edits one at a time, since VS Code drops an edit made while another is on its way. */
export class EditQueues implements vscode.Disposable {
  private readonly tails = new Map<string, Promise<void>>();
  private readonly subscription = vscode.workspace.onWillSaveTextDocument((event) => {
    const tail = this.tails.get(event.document.uri.toString());
    if (tail) event.waitUntil(this.holdSave(event.document, tail));
  });

  enqueue(uri: vscode.Uri, task: () => Promise<void>): Promise<void> {
    const key = uri.toString();
    const done = this.drained(uri).then(task);
    const forget = (): void => {
      if (this.tails.get(key) === tail) this.tails.delete(key);
    };
    const tail = done.then(forget, forget);
    this.tails.set(key, tail);
    return done;
  }

  /** Resolves once the edits queued so far have been applied or refused. */
  drained(uri: vscode.Uri): Promise<void> {
    return this.tails.get(uri.toString()) ?? Promise.resolve();
  }

  dispose(): void {
    this.subscription.dispose();
  }

  /** Edits that outlast the wait get a save of their own. */
  private holdSave(document: vscode.TextDocument, tail: Promise<void>): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        resolve();
        void tail.then(() => !document.isClosed && document.save());
      }, LONGEST_SAVE_DELAY_MS);
      void tail.then(() => {
        clearTimeout(timer);
        resolve();
      });
    });
  }
}
