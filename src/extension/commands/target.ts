import * as vscode from 'vscode';
import type { Services } from '../services';
import { activeUri, uriOf } from '../documents/tabs';

type LevelTask = (uri: vscode.Uri) => Promise<unknown>;

/**
 * Runs a task on the level that a command was given, else on the active one, else on the only one in sight, as beside
 * the walkthrough. A link gives its target as a string.
 */
export async function onLevel({ levels }: Services, target: unknown, task: LevelTask): Promise<unknown> {
  if (target instanceof vscode.Uri) return task(target);
  if (typeof target === 'string') return task(vscode.Uri.parse(target, true));
  const isLevel = (uri: vscode.Uri | undefined): uri is vscode.Uri =>
    uri !== undefined && (levels.find(uri) !== undefined || /\.gfl$/i.test(uri.path));
  const active = activeUri();
  if (isLevel(active)) return task(active);
  const inSight = vscode.window.tabGroups.all.map(({ activeTab }) => activeTab && uriOf(activeTab)).filter(isLevel);
  if (inSight.length === 1) return task(inSight[0]);
  void vscode.window.showInformationMessage('Open a Grainfall level first, or make one with Grainfall: New Level.');
  return undefined;
}

/** For tasks that need a grid, in which an untitled document would lose its text. */
export function onSavedLevel(services: Services, target: unknown, task: LevelTask): Promise<unknown> {
  return onLevel(services, target, async (uri) => {
    const saved = uri.scheme === 'untitled' ? await vscode.workspace.save(uri) : uri;
    return saved && task(saved);
  });
}
