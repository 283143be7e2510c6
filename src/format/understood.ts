// Which problems mean that something typed in a level was left out, ignored or guessed at.
import * as l10n from '@vscode/l10n';
import type { Problem, TextPosition } from './types';

/** The code of a `//` in a value that is text. */
export const MAYBE_COMMENT = 'maybe-comment';

const NOT_UNDERSTOOD: ReadonlySet<string> = new Set([
  'unknown-key',
  'unknown-role',
  MAYBE_COMMENT,
  'bad-claim',
  'claim-in-trap',
  'claim-cell-cut',
  'claim-outside',
  'too-many-claims',
  'lock-outside',
  'word-row',
]);

/** Such a level still gets its verdict, but does not pass a check. A level with an error gets no verdict at all. */
export function isNotUnderstood(problem: { readonly code: string }): boolean {
  return NOT_UNDERSTOOD.has(problem.code);
}

/** The few words that stand beside a verdict, and where they lead. Undefined if all was understood. */
export function notUnderstoodNote(problems: readonly Problem[]): { words: string; at: TextPosition } | undefined {
  const places = problems.filter(isNotUnderstood).map(({ range }) => range.start);
  if (!places.length) return undefined;
  const [at] = places;
  const words = places.every(({ line }) => line === at.line)
    ? l10n.t('Line {0} not understood', at.line + 1)
    : l10n.t('Line {0} and others not understood', at.line + 1);
  return { words, at };
}
