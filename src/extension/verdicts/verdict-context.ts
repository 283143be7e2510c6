import * as vscode from 'vscode';
import { sameUri } from '../workbench/files';
import type { OpenLevels } from '../documents/open-levels';
import { activeUri } from '../documents/tabs';

/** Tells VS Code the latest verdict on a level in front, by which the walkthrough ticks off its steps. */
export function publishVerdicts(levels: OpenLevels): vscode.Disposable {
  let published = '';
  return levels.onDidChange(({ document, analysis, isSolving }) => {
    if (isSolving || !analysis || !sameUri(activeUri(), document.uri)) return;
    const { verdict, par } = analysis;
    if (published === `${verdict} ${par}`) return;
    published = `${verdict} ${par}`;
    void vscode.commands.executeCommand('setContext', 'grainfall.verdict', verdict);
    void vscode.commands.executeCommand('setContext', 'grainfall.par', par ?? 0);
  });
}
