import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { sentences } from '../../core/words';
import type { Verdict } from '../../analysis/verdict/types';
import { notUnderstoodNote } from '../../format/understood';
import { diagnose } from '../../language/diagnostics';
import { fileName } from '../workbench/files';
import type { OpenLevel } from '../documents/open-level';
import { inform, warn, withProgress } from '../workbench/messages';
import type { Services } from '../services';
import { asSentence, verdictLine } from '../verdicts/verdict-words';

/** The rest are in Problems. */
const MOST_REASONS = 3;

function searchEnd(level: OpenLevel): Thenable<void> {
  return withProgress(l10n.t('Checking {0}', fileName(level.document.uri)), (_, { signal }) => {
    signal.addEventListener('abort', () => level.cancel());
    return new Promise((resolve) => {
      const subscription = level.onDidChange(() => {
        if (level.isSolving) return;
        subscription.dispose();
        resolve();
      });
    });
  });
}

/** Reports the verdict in a message, and returns it. A search that was stopped has none. */
export async function checkLevel({ levels, edits, switcher }: Services, uri: vscode.Uri): Promise<Verdict | undefined> {
  await edits.drained(uri);
  const held = levels.hold(await vscode.workspace.openTextDocument(uri));
  try {
    const { level } = held;
    if (level.stopped !== undefined) level.solve();
    while (level.isSolving) await searchEnd(level);
    const { parsed, analysis, stopped } = level;
    if (stopped !== undefined || !analysis) {
      void warn(sentences(l10n.t('{0} has no verdict.', fileName(uri)), stopped));
      return undefined;
    }
    const reasons = diagnose(parsed, analysis)
      .slice(0, MOST_REASONS)
      .map(({ message }) => message);
    const verdict = l10n.t('{0}: {1}', fileName(uri), verdictLine(analysis));
    const text = sentences(...[verdict, ...reasons].map(asSentence));
    const note = notUnderstoodNote(parsed.problems);
    if (note) {
      void warn(text, l10n.t('Go to Line {0}', note.at.line + 1)).then((answer) =>
        answer ? switcher.switchTo('text', uri, note.at) : undefined,
      );
    } else if (analysis.verdict === 'puzzle') void inform(text);
    else void warn(text);
    return analysis.verdict;
  } finally {
    held.dispose();
  }
}
