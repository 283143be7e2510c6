import * as l10n from '@vscode/l10n';
import pLimit from 'p-limit';
import * as vscode from 'vscode';
import type { GridAction } from '../../protocol/to-webview';
import { sameUri } from '../workbench/files';
import type { Services } from '../services';
import { activeUri, GRID_VIEW_TYPE, openGrid, tabsOf } from '../documents/tabs';
import { Grid } from './grid';

export class GridProvider implements vscode.CustomTextEditorProvider, vscode.Disposable {
  private readonly grids = new Set<Grid>();
  /** Opening a grid takes longer than finding one, so a later action could overtake an earlier. */
  private readonly inTurn = pLimit(1);
  private readonly registration = vscode.window.registerCustomEditorProvider(GRID_VIEW_TYPE, this, {
    supportsMultipleEditorsPerDocument: true,
  });

  constructor(private readonly services: Services) {}

  resolveCustomTextEditor(document: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    const grid = new Grid(this.services, document, panel);
    this.grids.add(grid);
    panel.onDidDispose(() => this.grids.delete(grid));
  }

  /** Has the level's grid show something. If there is none, it opens beside the text that is being edited. */
  show(uri: vscode.Uri, action: GridAction): Promise<void> {
    return this.inTurn(async () => (await this.reveal(uri)).act(action));
  }

  dispose(): void {
    this.registration.dispose();
  }

  private async reveal(uri: vscode.Uri): Promise<Grid> {
    await this.services.edits.drained(uri);
    const tabs = tabsOf(uri, 'grid');
    const column = (tabs.find((tab) => tab.isActive) ?? tabs.at(0))?.group.viewColumn;
    await openGrid(uri, column ?? (sameUri(activeUri(), uri) ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active));
    const grids = [...this.grids].filter(({ document }) => sameUri(document.uri, uri));
    const grid = grids.find(({ panel }) => panel.viewColumn === column) ?? grids.at(-1);
    if (!grid) throw new Error(l10n.t('The grid did not open.'));
    return grid;
  }
}
