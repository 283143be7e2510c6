import * as vscode from 'vscode';
import { outermost } from '../../packs/arranging';
import { onSavedLevel } from '../commands/target';
import type { Services } from '../services';
import { step } from './arranging';
import { duplicateAsVariant, newPack } from './creating';
import { toggleDraft } from './drafts';
import { rename } from './renaming';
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
    toggleDraft: (target, more) =>
      onTargets(target || view.selection.length < 2 ? given(target, more) : view.selection, (uris) => {
        const paths = outermost(uris.filter(hasPlace).map(String));
        return toggleDraft(
          services,
          paths.map((path) => vscode.Uri.parse(path, true)),
        );
      }),
    rename: async (target) => {
      const row = (target ? given(target, undefined) : await view.settledSelection()).at(0);
      const uri = row === undefined ? undefined : vscode.Uri.parse(row, true);
      if (uri) await rename(services.packFiles, uri, !hasPlace(uri));
    },
    moveUp: move('up'),
    moveDown: move('down'),
  };
}

/** A folder of the workspace has no place in a pack above it. */
function hasPlace(uri: vscode.Uri): boolean {
  return !vscode.workspace.workspaceFolders?.some((root) => root.uri.toString() === uri.toString());
}
