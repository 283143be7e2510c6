import * as vscode from 'vscode';
import { sameUri } from '../workbench/files';
import type { OpenLevels } from '../documents/open-levels';
import { activeUri } from '../documents/tabs';

/** Tells VS Code the latest verdict on a level in front, by which the walkthrough ticks off its steps. */
export function publishVerdicts(levels: OpenLevels): vscode.Disposable {
  let published = '';
  return levels.onDidChange(({ document, parsed, analysis, isSolving }) => {
    if (isSolving || !analysis || !sameUri(activeUri(), document.uri)) return;
    const facts = {
      verdict: analysis.verdict,
      par: analysis.par ?? 0,
      hasClaim: analysis.claims.length > 0,
      isLesson: parsed.level.role === 'lesson',
    };
    if (published === JSON.stringify(facts)) return;
    published = JSON.stringify(facts);
    for (const [name, value] of Object.entries(facts))
      void vscode.commands.executeCommand('setContext', `grainfall.${name}`, value);
  });
}
