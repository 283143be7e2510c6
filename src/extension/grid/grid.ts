import * as vscode from 'vscode';
import { GridSession, type GridTab, type WorkbenchRequest } from '../../editing/grid-session';
import type { GridAction } from '../../protocol/to-webview';
import { saveVariation } from '../commands/save-variation';
import { importPastedCode } from '../commands/share-codes';
import type { OpenLevel } from '../documents/open-level';
import type { Services } from '../services';
import { pageSettings, PLAY_SECTION } from '../workbench/settings';
import { warn } from '../workbench/messages';
import { documentFile } from './document-file';
import { LastVersionOf } from './last-version';
import { loadPage } from './page';

/** Joins one grid's session to its webview and its document. */
export class Grid {
  readonly level: OpenLevel;
  private readonly session: GridSession<OpenLevel>;
  private isDisposed = false;

  constructor(
    private readonly services: Services,
    readonly document: vscode.TextDocument,
    readonly panel: vscode.WebviewPanel,
  ) {
    const held = services.levels.hold(document);
    // A hidden page asks afresh when it is shown.
    const last = new LastVersionOf(
      document,
      () => !this.isDisposed && panel.visible && this.act({ kind: 'refreshChanges' }),
    );
    const file = documentFile(document, services.edits, last);
    this.level = held.level;
    this.session = new GridSession(this.level, file, this.tab(), services.observer);
    const subscriptions = vscode.Disposable.from(
      this.session,
      last,
      panel.webview.onDidReceiveMessage((message: unknown) => void this.session.receive(message)),
      panel.onDidChangeViewState(() => this.session.followVisibility()),
      services.playtests.onDidChange(() => this.session.refreshPlaytests()),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration(PLAY_SECTION)) this.session.postSettings();
      }),
    );
    panel.onDidDispose(() => {
      this.isDisposed = true;
      subscriptions.dispose();
      // Strokes still in the queue need the level.
      void file.drained().then(() => void held.dispose());
    });
    loadPage(panel.webview, services.extensionUri);
  }

  act(action: GridAction): void {
    this.session.act(action);
  }

  private tab(): GridTab {
    let lastPost: Thenable<boolean> | undefined;
    return {
      isVisible: () => !this.isDisposed && this.panel.visible,
      post: (message) => {
        if (!this.isDisposed) lastPost = this.panel.webview.postMessage(message);
      },
      delivered: () => lastPost,
      settings: pageSettings,
      playtests: () => this.services.playtests.ofLevel(this.document.uri, this.document.getText()),
      request: (request) => this.carryOut(request),
      warn: (words) => void warn(words),
    };
  }

  private carryOut(request: WorkbenchRequest): Promise<void> | void {
    switch (request.type) {
      case 'newMaze':
        return void vscode.commands.executeCommand('grainfall.newMaze');
      case 'openCodex':
        return void vscode.commands.executeCommand('grainfall.openCodex', request.page);
      case 'openAsText':
        return this.services.switcher.switchTo('text', this.document.uri, request.at);
      case 'importShareCode':
        return importPastedCode(this.services, this.level, request.code);
      case 'saveVariation':
        return saveVariation(this.level, request.edits);
    }
  }
}
