import * as l10n from '@vscode/l10n';
import type { Severity } from '../core/diagnostic';
import { figure } from '../core/words';
import { comparePositions, rangeOn } from './text';
import type { Fix, Problem, TextRange } from './types';

export const MAX_PROBLEMS = 100;
export const MORE_PROBLEMS = 'more-problems';

/** A problem before it has a place. Each remedy replaces the text at that place. */
export interface Cause {
  readonly code: string;
  readonly message: string;
  readonly remedies?: readonly { readonly title: string; readonly text: string }[];
}

export function replacement(title: string, range: TextRange, newText: string): Fix {
  return { title, edits: [{ range, newText }] };
}

export function placed({ code, message, remedies }: Cause, range: TextRange): Omit<Problem, 'severity'> {
  if (!remedies?.length) return { code, message, range };
  return { code, message, range, fixes: remedies.map(({ title, text }) => replacement(title, range, text)) };
}

/** The note that stands for the problems past the cap. */
export function moreProblems(count: number, last: TextRange): Problem {
  const message =
    count === 1 ? l10n.t('1 more problem not shown.') : l10n.t('{0} more problems not shown.', figure(count));
  return { code: MORE_PROBLEMS, severity: 'info', message, range: rangeOn(last.end.line, last.end.character) };
}

/** Gathers problems. Those past the cap are only counted, so a file of nonsense costs little. */
export class ProblemList {
  private readonly errors: Problem[] = [];
  private readonly others: Problem[] = [];
  private total = 0;

  get hasErrors(): boolean {
    return this.errors.length > 0;
  }

  get omitted(): number {
    return Math.max(0, this.total - MAX_PROBLEMS);
  }

  add(severity: Severity, describe: () => Omit<Problem, 'severity'>): void {
    this.total++;
    const list = severity === 'error' ? this.errors : this.others;
    if (list.length < MAX_PROBLEMS) list.push({ ...describe(), severity });
  }

  /** For the few warnings that other code looks for, which the cap must not hide. */
  addFirst(problem: Omit<Problem, 'severity'>): void {
    this.total++;
    this.others.unshift({ ...problem, severity: 'warning' });
  }

  /** In the order of the text. Warnings give way to errors at the cap. */
  toArray(): Problem[] {
    const kept = [...this.errors, ...this.others].slice(0, MAX_PROBLEMS);
    kept.sort((first, second) => comparePositions(first.range.start, second.range.start));
    return this.omitted ? [...kept, moreProblems(this.omitted, kept[kept.length - 1].range)] : kept;
  }
}
