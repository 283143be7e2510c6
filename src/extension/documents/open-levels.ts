import * as vscode from 'vscode';
import type { Pool } from '../../jobs/pool';
import { isPastRevision, sameUri } from '../workbench/files';
import { OpenLevel } from './open-level';
import { SOLVER_SECTION } from '../workbench/settings';
import { allTabs, LANGUAGE_ID, uriOf, tabViewOf } from './tabs';

export interface HeldLevel extends vscode.Disposable {
  readonly level: OpenLevel;
}

/**
 * The one owner of open levels. A level lives while a tab shows it or something holds it. Documents are no guide:
 * VS Code keeps them open long after their tabs have closed.
 */
export class OpenLevels implements vscode.Disposable {
  private readonly entries = new Map<vscode.TextDocument, { level: OpenLevel; holds: number }>();
  private readonly heldByTabs = new Map<vscode.TextDocument, HeldLevel>();
  private readonly changed = new vscode.EventEmitter<OpenLevel>();
  /** A level has a new version or new findings, or has gained or lost its tab. */
  readonly onDidChange = this.changed.event;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly pool: Pool,
    private readonly log: vscode.LogOutputChannel,
  ) {
    const followTabs = (): void => this.followTabs();
    this.subscriptions = vscode.Disposable.from(
      // Renaming or deleting a file replaces or closes its tabs.
      vscode.window.tabGroups.onDidChangeTabs(followTabs),
      vscode.window.tabGroups.onDidChangeTabGroups(followTabs),
      vscode.workspace.onDidOpenTextDocument(followTabs),
      vscode.workspace.onDidCloseTextDocument(followTabs),
      vscode.workspace.onDidChangeTextDocument(({ document }) => this.entries.get(document)?.level.refresh()),
      vscode.workspace.onDidChangeConfiguration((event) => {
        for (const [{ uri }, { level }] of this.entries)
          if (event.affectsConfiguration(SOLVER_SECTION, uri)) level.solve();
      }),
      this.changed,
    );
    followTabs();
  }

  /** The levels that have a tab, past revisions aside. */
  get inTabs(): OpenLevel[] {
    return [...this.heldByTabs.values()].map(({ level }) => level);
  }

  find(uri: vscode.Uri): OpenLevel | undefined {
    for (const [document, { level }] of this.entries)
      if (!document.isClosed && sameUri(document.uri, uri)) return level;
    return undefined;
  }

  /** Keeps a document's level parsed and solved until the result is disposed of. */
  hold(document: vscode.TextDocument): HeldLevel {
    const entry = this.entries.get(document) ?? { level: this.open(document), holds: 0 };
    this.entries.set(document, entry);
    entry.holds++;
    const release = new vscode.Disposable(() => {
      if (--entry.holds > 0) return;
      this.entries.delete(document);
      entry.level.dispose();
    });
    return { level: entry.level, dispose: () => void release.dispose() };
  }

  dispose(): void {
    this.subscriptions.dispose();
    for (const { level } of this.entries.values()) level.dispose();
  }

  private open(document: vscode.TextDocument): OpenLevel {
    const level = new OpenLevel(document, this.pool, this.log);
    level.onDidChange(() => this.changed.fire(level));
    return level;
  }

  private followTabs(): void {
    const tabs = allTabs();
    const inAnyTab = new Set(tabs.map((tab) => uriOf(tab)?.toString()));
    const inGrid = new Set(tabs.filter((tab) => tabViewOf(tab) === 'grid').map((tab) => uriOf(tab)?.toString()));
    const shown = vscode.workspace.textDocuments.filter(
      ({ uri, languageId }) =>
        !isPastRevision(uri) && (languageId === LANGUAGE_ID ? inAnyTab : inGrid).has(uri.toString()),
    );
    for (const [document, held] of this.heldByTabs) {
      if (shown.includes(document)) continue;
      this.heldByTabs.delete(document);
      held.dispose();
      this.changed.fire(held.level);
    }
    for (const document of shown) {
      if (this.heldByTabs.has(document)) continue;
      const held = this.hold(document);
      this.heldByTabs.set(document, held);
      this.changed.fire(held.level);
    }
  }
}
