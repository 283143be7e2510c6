import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { notUnderstoodNote } from '../../format/understood';
import type { OpenLevel } from '../documents/open-level';
import type { OpenLevels } from '../documents/open-levels';
import { rangeOf } from '../documents/ranges';
import { verdictLine } from '../verdicts/verdict-words';

function verdictTitle({ stopped, isSolving, analysis }: OpenLevel): string {
  if (stopped !== undefined) return l10n.t('Search stopped');
  return isSolving || !analysis ? l10n.t('Solving…') : verdictLine(analysis);
}

function notUnderstoodLenses({ parsed, document: { uri } }: OpenLevel): vscode.CodeLens[] {
  const note = notUnderstoodNote(parsed.problems);
  if (!note) return [];
  const selection = rangeOf({ start: note.at, end: note.at });
  return [
    new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), {
      title: `$(warning) ${note.words}`,
      // Any command that names no editor would open the grid.
      command: 'vscode.openWith',
      arguments: [uri, 'default', { selection }],
    }),
  ];
}

/** The verdict, Play and Open as Grid, above the first line. */
export function lensProvider(levels: OpenLevels): vscode.CodeLensProvider {
  return {
    onDidChangeCodeLenses: (listener, self, disposables) =>
      levels.onDidChange(() => void listener.call(self), undefined, disposables),
    provideCodeLenses({ uri }) {
      const level = levels.find(uri);
      if (!level) return [];
      const lens = (title: string, command: string): vscode.CodeLens =>
        new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), { title, command, arguments: [uri] });
      return [
        lens(verdictTitle(level), 'grainfall.checkLevel'),
        ...notUnderstoodLenses(level),
        ...(level.parsed.valid ? [lens(l10n.t('Play'), 'grainfall.playLevel')] : []),
        lens(l10n.t('Open as Grid'), 'grainfall.openAsGrid'),
      ];
    },
  };
}
