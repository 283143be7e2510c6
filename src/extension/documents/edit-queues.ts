import * as vscode from 'vscode';

/** VS Code gives a listener 1.5 seconds before a save, and stops asking one that overruns. */
const LONGEST_SAVE_DELAY_MS = 1000;

function holdSave(tail: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, LONGEST_SAVE_DELAY_MS);
    void tail.then(resolve);
  });
}

/** Takes each document's edits one at a time, since VS Code drops an edit made while another is on its way. */
export class DocumentEditQueues implements vscode.Disposable {
  private readonly tails = new Map<string, Promise<void>>();
  private readonly subscription = vscode.Disposable.from(
    vscode.workspace.onWillSaveTextDocument((event) => {
      const tail = this.saveWhenDrained(event.document);
      if (tail) event.waitUntil(holdSave(tail));
    }),
    // Some saves give no warning: one without formatting, or one for which other listeners used up the time.
    vscode.workspace.onDidSaveTextDocument((document) => void this.saveWhenDrained(document)),
  );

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

  /**
   * Edits that are queued at a save get a save of their own, however soon they end: VS Code stops waiting by a clock of
   * its own, and does not say so. A save with nothing new to write does nothing. Gives the queue's end, if it has one.
   */
  private saveWhenDrained(document: vscode.TextDocument): Promise<void> | undefined {
    const tail = this.tails.get(document.uri.toString());
    void tail?.then(() => !document.isClosed && document.save());
    return tail;
  }
}
