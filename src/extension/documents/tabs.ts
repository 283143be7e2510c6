import * as vscode from 'vscode';
import { sameUri } from '../workbench/files';

export const LANGUAGE_ID = 'gfl';
export const GRID_VIEW_TYPE = 'grainfall.grid';

export type TabView = 'grid' | 'text';

/** Undefined for any other kind of tab, such as a diff. */
export function tabViewOf({ input }: vscode.Tab): TabView | undefined {
  if (input instanceof vscode.TabInputCustom) return input.viewType === GRID_VIEW_TYPE ? 'grid' : undefined;
  return input instanceof vscode.TabInputText ? 'text' : undefined;
}

/** The file that a tab edits; in a diff, the new side. */
export function uriOf({ input }: vscode.Tab): vscode.Uri | undefined {
  if (input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom) return input.uri;
  return input instanceof vscode.TabInputTextDiff ? input.modified : undefined;
}

export function allTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap((group) => group.tabs);
}

/** The tabs that show a file in one view, those of the active group first. */
export function tabsOf(uri: vscode.Uri, view: TabView): vscode.Tab[] {
  return allTabs()
    .filter((tab) => tabViewOf(tab) === view && sameUri(uriOf(tab), uri))
    .sort((first, second) => Number(second.group.isActive) - Number(first.group.isActive));
}

/** `activeTextEditor` is undefined while a grid has the focus, so this asks the tabs. */
export function activeUri(): vscode.Uri | undefined {
  const tab = vscode.window.tabGroups.activeTabGroup.activeTab;
  return (tab && uriOf(tab)) ?? vscode.window.activeTextEditor?.document.uri;
}

export async function openGrid(uri: vscode.Uri, viewColumn = vscode.ViewColumn.Active): Promise<void> {
  await vscode.commands.executeCommand('vscode.openWith', uri, GRID_VIEW_TYPE, { viewColumn, preview: false });
}
