import * as l10n from '@vscode/l10n';
import { replacement } from './problems';
import { quoted, rangeOn, trimmedSpan } from './text';
import { escapedText, maybeCommentAt, readText } from './text-values';
import type { HeaderEntry, Problem } from './types';
import { MAYBE_COMMENT } from './understood';

/** The doubt over a `//` in a value that is text, and the two ways to settle it. */
export function maybeComment({ key, value, valueRange }: HeaderEntry): Omit<Problem, 'severity'> | undefined {
  const at = maybeCommentAt(value);
  if (at < 0) return undefined;
  const { line, character } = valueRange.start;
  const rest = value.slice(at);
  const range = rangeOn(line, character + at, valueRange.end.character);
  const withGap = rangeOn(line, character + trimmedSpan(value, 0, at)[1], valueRange.end.character);
  return {
    code: MAYBE_COMMENT,
    message: l10n.t(
      '{0} is part of the value of "{1}", so players would see it. Move it to a comment line, or write {2} to keep it as text.',
      quoted(rest),
      key,
      '\\//',
    ),
    range,
    fixes: [
      replacement(l10n.t('Move the rest to a comment line'), withGap, `\n${rest}`),
      replacement(l10n.t('Keep it as text'), range, escapedText(readText(rest))),
    ],
  };
}
