// A page takes the focus back a moment after the palette closes, which would dismiss an ordinary question.
import * as vscode from 'vscode';

const STAYS_OPEN = { ignoreFocusOut: true };

export function pickOne<Item extends vscode.QuickPickItem>(
  items: readonly Item[],
  options: vscode.QuickPickOptions,
): Thenable<Item | undefined> {
  return vscode.window.showQuickPick(items, { ...options, ...STAYS_OPEN });
}

export function pickSeveral<Item extends vscode.QuickPickItem>(
  items: readonly Item[],
  options: vscode.QuickPickOptions,
): Thenable<Item[] | undefined> {
  return vscode.window.showQuickPick(items, { ...options, ...STAYS_OPEN, canPickMany: true });
}

/** For a list that fills while it is open. */
export function createPicker<Item extends vscode.QuickPickItem>(): vscode.QuickPick<Item> {
  return Object.assign(vscode.window.createQuickPick<Item>(), STAYS_OPEN);
}

export function askText(options: vscode.InputBoxOptions): Thenable<string | undefined> {
  return vscode.window.showInputBox({ ...options, ...STAYS_OPEN });
}
