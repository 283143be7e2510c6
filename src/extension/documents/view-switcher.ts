import * as vscode from 'vscode';
import type { TextPosition } from '../../format/types';
import type { DocumentEditQueues } from './edit-queues';
import { rangeOf } from './ranges';
import { openGrid, tabsOf, type TabView } from './tabs';

interface Leftover {
  readonly uri: vscode.Uri;
  readonly view: TabView;
  readonly column: vscode.ViewColumn;
}

/**
 * Puts a grid in its text's place, and back. VS Code asks to save whenever an unsaved tab closes, even if another view
 * holds the same document, so such a tab is left behind the new one until the document is saved.
 */
export class ViewSwitcher implements vscode.Disposable {
  private readonly leftovers = new Map<string, Leftover>();
  private readonly subscription = vscode.window.tabGroups.onDidChangeTabs(() => void this.closeLeftovers());

  constructor(private readonly edits: DocumentEditQueues) {}

  async switchTo(view: TabView, uri: vscode.Uri, at?: TextPosition): Promise<void> {
    await this.edits.drained(uri);
    const oldView = view === 'grid' ? 'text' : 'grid';
    const column = (tabsOf(uri, oldView)[0]?.group ?? vscode.window.tabGroups.activeTabGroup).viewColumn;
    const key = `${column} ${uri.toString()}`;
    this.leftovers.delete(key);
    if (view === 'grid') await openGrid(uri, column);
    else {
      const selection = at && rangeOf({ start: at, end: at });
      await vscode.window.showTextDocument(uri, { viewColumn: column, preview: false, selection });
    }
    this.leftovers.set(key, { uri, view: oldView, column });
    await this.closeLeftovers();
  }

  dispose(): void {
    this.subscription.dispose();
  }

  private async closeLeftovers(): Promise<void> {
    for (const [key, { uri, view, column }] of this.leftovers) {
      const tab = tabsOf(uri, view).find(({ group }) => group.viewColumn === column);
      if (tab?.isDirty) continue;
      this.leftovers.delete(key);
      // If it is in front again, the user went back to it.
      if (tab && !tab.isActive) await vscode.window.tabGroups.close(tab, true);
    }
  }
}
