import * as l10n from '@vscode/l10n';
import { invalidAnalysis } from '../analysis/verdict/analyse';
import { statements } from '../analysis/verdict/phrases';
import { amount } from '../core/amounts';
import { refusedLevel } from '../format/parse';
import { rangeOn } from '../format/text';
import type { Problem } from '../format/types';
import { isNotUnderstood } from '../format/understood';
import { checked, type Checked } from '../packs/check';
import { readInput, systemWords, Unreadable } from './files';
import { errorLine, Failure, WRONG_CALL } from './output';
import type { Terminal } from './terminal';

export interface Report extends Checked {
  readonly file: string;
  /** Why the file could not be read or searched. */
  readonly failure?: Failure;
}

export function verdictWord(verdict: Report['analysis']['verdict']): string {
  return {
    puzzle: l10n.t({ message: 'puzzle', comment: ['A verdict on the command line'] }),
    weak: l10n.t({ message: 'weak', comment: ['A verdict on the command line'] }),
    unsolvable: l10n.t({ message: 'unsolvable', comment: ['A verdict on the command line'] }),
    trivial: l10n.t({ message: 'trivial', comment: ['A verdict on the command line'] }),
    unknown: l10n.t({ message: 'unknown', comment: ['A verdict on the command line'] }),
    invalid: l10n.t({ message: 'invalid', comment: ['A verdict on the command line'] }),
  }[verdict];
}

export function titled(verdict: string, title: Report['title']): string {
  return title
    ? l10n.t({ message: '{0} ({1})', comment: ['A verdict and the title of its level'], args: [verdict, title] })
    : verdict;
}

export function verdictLine(
  file: string,
  analysis: Report['analysis'],
  title: Report['title'],
  problems: readonly Problem[] = [],
): string {
  const { verdict, par, limit, solution, bestWin } = analysis;
  const proved = [
    verdictWord(verdict),
    analysis.isExcused && l10n.t('as a lesson may be'),
    par !== null && l10n.t('par {0}', par),
    limit !== null && l10n.t('limit {0}', limit),
    solution && l10n.t('solution {0}', solution),
    !solution && bestWin && l10n.t('shortest win found {0}', bestWin),
    problems.some(isNotUnderstood) && l10n.t('not all understood'),
  ];
  return `${file}: ${titled(proved.filter(Boolean).join(l10n.t({ message: ', ', comment: ['Between the figures of a verdict'] })), title)}`;
}

/** How far a search has come, for the progress line. */
export function searchLine({ positions, findings }: Pick<Report['analysis'], 'positions' | 'findings'>): string {
  const found = findings.find(({ code }) => code === 'best-win');
  return statements(l10n.t('Searching: {0}', amount.positions(positions)), found?.message);
}

/** Never throws, so that one file cannot stop the rest. */
export async function reportOn(
  terminal: Terminal,
  file: string,
  check: (text: string) => Checked | Promise<Checked>,
): Promise<Report> {
  try {
    const text = await readInput(terminal, file);
    return { file, ...(typeof text === 'string' ? await check(text) : checked(refusedLevel(text))) };
  } catch (error) {
    if (error instanceof Unreadable) return { file, ...checked(refusedLevel(error.problem)), failure: error };
    const message = l10n.t('The search failed: {0}', systemWords(error));
    return {
      file,
      analysis: { ...invalidAnalysis(), verdict: 'unknown' },
      diagnostics: [{ code: 'search-failed', severity: 'error', message, range: rangeOn(0, 0) }],
      failure: new Failure([errorLine(message, file)], WRONG_CALL),
    };
  }
}
