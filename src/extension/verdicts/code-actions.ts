import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Verdict } from '../../analysis/verdict/types';
import type { Fix } from '../../format/types';
import { diagnose, type PlacedDiagnostic } from '../../language/diagnostics';
import { fixesFor, pinFixes } from '../../language/fixes';
import { diagnosticOf, gridCommandsFor } from './diagnostics';
import type { OpenLevel } from '../documents/open-level';
import type { OpenLevels } from '../documents/open-levels';
import { plainText } from '../workbench/plain-text';
import { rangeOf, workspaceEditOf } from '../documents/ranges';
import { LANGUAGE_ID } from '../documents/tabs';

const kind = vscode.CodeActionKind.QuickFix;
const REPAIRABLE: readonly (Verdict | undefined)[] = ['weak', 'unsolvable', 'trivial'];

function actionOf(uri: vscode.Uri, { title, edits }: Fix): vscode.CodeAction {
  return { kind, title: plainText(title), edit: workspaceEditOf(uri, edits) };
}

function actionsFor({ document: { uri }, parsed, analysis }: OpenLevel, found: PlacedDiagnostic): vscode.CodeAction[] {
  const actions = fixesFor(parsed, analysis, found).map((fix) => actionOf(uri, fix));
  for (const command of gridCommandsFor(uri, found)) actions.push({ kind, title: command.title, command });
  if (found.finding?.filter && found.severity === 'warning' && REPAIRABLE.includes(analysis?.verdict)) {
    const title = l10n.t('Repair: show the smallest edits that make a real puzzle');
    actions.push({ kind, title, command: { title, command: 'grainfall.repair', arguments: [uri] } });
  }
  if (found.code === 'claim-broken') {
    const title = l10n.t('Repair: show the smallest edits that make the claim hold');
    actions.push({ kind, title, command: { title, command: 'grainfall.repair', arguments: [uri] } });
  }
  if (['unknown', 'search-stopped', 'claim-unproved'].includes(found.code)) {
    const title = l10n.t('Search further, with twice the budget');
    actions.push({ kind, title, command: { title, command: 'grainfall.searchFurther', arguments: [uri] } });
  }
  return actions.map((action) => ({ ...action, diagnostics: [diagnosticOf(uri, found)] }));
}

function actionsIn(level: OpenLevel, range: vscode.Range): vscode.CodeAction[] {
  const { document, parsed, analysis } = level;
  const here = diagnose(parsed, analysis).filter((found) => rangeOf(found.range).intersection(range));
  const actions = here.flatMap((found) => actionsFor(level, found));
  // A sound level has no problem to offer this from, so its header does. Every row would mean a light bulb always lit.
  const { line } = range.start;
  if (line === 0 || !parsed.rowLines.includes(line) || here.some(({ finding }) => finding)) {
    actions.push(...pinFixes(parsed, analysis).map((fix) => actionOf(document.uri, fix)));
  }
  // Findings often share a cell, and so a fix.
  const identity = ({ title, edit, command }: vscode.CodeAction): string =>
    JSON.stringify([title, edit?.get(document.uri), command]);
  return [...new Map(actions.map((action) => [identity(action), action])).values()];
}

export function registerCodeActions(levels: OpenLevels): vscode.Disposable {
  return vscode.languages.registerCodeActionsProvider(
    LANGUAGE_ID,
    {
      provideCodeActions({ uri }, range) {
        const level = levels.find(uri);
        return level ? actionsIn(level, range) : [];
      },
    },
    { providedCodeActionKinds: [kind] },
  );
}
