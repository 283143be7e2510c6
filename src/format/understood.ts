// Which problems mean that something typed in a level was left out, ignored or guessed at.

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
  'word-row',
]);

/** Such a level still gets its verdict, but does not pass a check. A level with an error gets no verdict at all. */
export function isNotUnderstood(problem: { readonly code: string }): boolean {
  return NOT_UNDERSTOOD.has(problem.code);
}
