import * as vscode from 'vscode';
import { DEFAULT_BUDGET, type Budget } from '../../analysis/verdict/types';
import { clamp } from '../../core/geometry';
import type { PageSettings } from '../../protocol/to-webview';

export const SOLVER_SECTION = 'grainfall.solver';

export const PLAY_SECTION = 'grainfall.play';

export function pageSettings(): PageSettings {
  const fallSpeed = vscode.workspace.getConfiguration(PLAY_SECTION).get('fallSpeed');
  return { fallSpeed: typeof fallSpeed === 'number' ? clamp(fallSpeed, 0.1, 10) : 1 };
}

export function budgetFor(uri: vscode.Uri): Budget {
  const settings = vscode.workspace.getConfiguration(SOLVER_SECTION, uri);
  // VS Code underlines a wrong value in settings.json, but still hands it over.
  const read = (key: 'maxPositions' | 'maxMemoryMiB'): number => {
    const value = settings.get(key);
    return typeof value === 'number' && value >= 1 ? Math.floor(value) : DEFAULT_BUDGET[key];
  };
  return { maxPositions: read('maxPositions'), maxMemoryMiB: read('maxMemoryMiB') };
}
