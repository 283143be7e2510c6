import * as vscode from 'vscode';
import type { OpenLevels } from '../documents/open-levels';
import { allTabs, uriOf } from '../documents/tabs';
import { sameUri } from '../workbench/files';

/** Tells VS Code the latest verdict on a level in sight, by which the walkthrough ticks off its steps. */
export function publishVerdicts(levels: OpenLevels): vscode.Disposable {
  let published = '';
  return levels.onDidChange(({ document, parsed, analysis, isSolving }) => {
    if (isSolving || !analysis || !allTabs().some((tab) => tab.isActive && sameUri(uriOf(tab), document.uri))) return;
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
