import * as vscode from 'vscode';
import type { Services } from '../services';
import { activeUri } from '../tabs';

type LevelTask = (uri: vscode.Uri) => Promise<unknown>;

/** Runs a task on the level that a command was given, or else on the active one. A link gives its target as a string. */
export async function onLevel({ levels }: Services, target: unknown, task: LevelTask): Promise<unknown> {
  if (target instanceof vscode.Uri) return task(target);
  if (typeof target === 'string') return task(vscode.Uri.parse(target, true));
  const uri = activeUri();
  if (uri && (levels.find(uri) || /\.gfl$/i.test(uri.path))) return task(uri);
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
