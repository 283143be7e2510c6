import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { createLevelFile, folderOf, nearestFolder, uriIn } from '../workbench/files';
import { activeUri, openGrid } from '../documents/tabs';
import { isLevelName } from '../../packs/reading';
import { STARTER_LEVEL } from './starter-level';

/** Beside the level being edited, else at the top of the workspace. */
export function defaultFolder(): vscode.Uri | undefined {
  const active = activeUri();
  const folder = active && vscode.workspace.getWorkspaceFolder(active);
  if (active && folder) return isLevelName(active.path) ? folderOf(active) : folder.uri;
  return vscode.workspace.workspaceFolders?.at(0)?.uri;
}

/** It writes a real file, since an untitled document would lose its text in a grid. */
export async function createLevel(
  name: string,
  text: string,
  folder = defaultFolder(),
  column?: vscode.ViewColumn,
): Promise<vscode.Uri | undefined> {
  const wanted =
    folder && vscode.workspace.fs.isWritableFileSystem(folder.scheme)
      ? vscode.Uri.joinPath(folder, name)
      : await vscode.window.showSaveDialog({
          title: l10n.t('New Level'),
          saveLabel: l10n.t('Create'),
          filters: { [l10n.t('Grainfall level')]: ['gfl'] },
        });
  if (!wanted) return undefined;
  const uri = await createLevelFile(wanted, text);
  await openGrid(uri, column);
  return uri;
}

/**
 * It may be given a folder, or `{ empty: true }` for a file with nothing in it. The walkthrough adds `beside: true`,
 * since its own `toSide` does nothing in a narrow window. A row of the Levels view comes as a string, and a level
 * means its folder. With no place given, it takes the `selected` one.
 */
export function newLevel(given: unknown, selected?: vscode.Uri): Promise<vscode.Uri | undefined> {
  const { empty, beside } = (given ?? {}) as { empty?: unknown; beside?: unknown };
  const place = uriIn(given) ?? selected;
  const column = beside === true ? vscode.ViewColumn.Beside : undefined;
  return createLevel('level.gfl', empty === true ? '' : STARTER_LEVEL, place && nearestFolder(place), column);
}
