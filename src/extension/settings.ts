import * as vscode from 'vscode';
import { DEFAULT_BUDGET, type Budget } from '../analysis/types';

export const SOLVER_SECTION = 'grainfall.solver';

export function budgetFor(uri: vscode.Uri): Budget {
  const settings = vscode.workspace.getConfiguration(SOLVER_SECTION, uri);
  // VS Code underlines a wrong value in settings.json, but still hands it over.
  const read = (key: 'maxPositions' | 'maxMemoryMiB'): number => {
    const value = settings.get(key);
    return typeof value === 'number' && value >= 1 ? Math.floor(value) : DEFAULT_BUDGET[key];
  };
  return { maxPositions: read('maxPositions'), maxMemoryMiB: read('maxMemoryMiB') };
}
