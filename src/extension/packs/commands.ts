import * as vscode from 'vscode';
import { onSavedLevel } from '../commands/target';
import type { Services } from '../services';
import { step } from './arranging';
import { duplicateAsVariant, newPack } from './creating';
import { setFilters } from './set-filters';
import type { LevelsView } from './view';

type Command = (target?: unknown, more?: unknown) => Promise<unknown>;

/** The commands that edit a pack. A menu gives the row that was clicked and then the selected ones; a key gives nothing. */
export function editingCommands(services: Services, view: LevelsView): Record<string, Command> {
  const given = (target: unknown, more: unknown): string[] =>
    [Array.isArray(more) && more.length > 0 ? (more as unknown[]) : target]
      .flat()
      .filter((each) => typeof each === 'string' || each instanceof vscode.Uri)
      .map(String);
  const onTargets = (rows: readonly string[], run: (uris: vscode.Uri[]) => Promise<unknown>): Promise<unknown> =>
    rows.length > 0
      ? run(rows.map((row) => vscode.Uri.parse(row, true)))
      : onSavedLevel(services, undefined, (uri) => run([uri]));
  const move =
    (way: 'up' | 'down'): Command =>
    async (target, more) => {
      const rows = target ? given(target, more) : await view.settledSelection();
      const uris = rows.map((row) => vscode.Uri.parse(view.entryOf(row), true));
      await step(services.packFiles, uris.filter(hasPlace), way);
    };
  return {
    newPack: (target, title) => newPack(services, target, title),
    duplicateAsVariant: (target) => onSavedLevel(services, target, (uri) => duplicateAsVariant(services, uri)),
    setFilters: (target, more) => {
      const rows = target || view.selection.length < 2 ? given(target, more) : view.selection;
      return onTargets(rows, (uris) => setFilters(services, uris, more));
    },
    moveUp: move('up'),
    moveDown: move('down'),
  };
}

/** A folder of the workspace has no place in a pack above it. */
function hasPlace(uri: vscode.Uri): boolean {
  return !vscode.workspace.workspaceFolders?.some((root) => root.uri.toString() === uri.toString());
}
