import * as l10n from '@vscode/l10n';
import { RefusedEdit } from '../core/edits';
import { applyTextEdits, textEditsFor } from '../format/edit';
import { parseLevel } from '../format/parse';
import { escapedText, maybeCommentAt } from '../format/text-values';
import type { TextEdit } from '../format/types';

export const FILTER_KEYS = ['limit', 'bots', 'max-random', 'min-tight'] as const;
export type FilterKey = (typeof FILTER_KEYS)[number];
/** As they are typed in a header. Null takes the key out, for its default. */
export type FilterValues = Partial<Record<FilterKey, string | null>>;

/** The edits that give a level these filters, or why it cannot take them. */
export function filterEdits(text: string, values: FilterValues): TextEdit[] | { readonly refusal: string } {
  const edits = FILTER_KEYS.flatMap((key) => {
    const value = values[key];
    return value === undefined ? [] : ({ kind: 'header', key, value } as const);
  });
  try {
    return textEditsFor(parseLevel(text), edits);
  } catch (error) {
    if (error instanceof RefusedEdit) return { refusal: error.message };
    throw error;
  }
}

/** A copy under a name that is not taken, with its title marked. A text with errors is copied as it is. */
export function variantOf(name: string, text: string, taken: readonly string[]): { name: string; text: string } {
  const isVariant = /-variant(-\d+)?\.gfl$/i.test(name);
  const stem = name.replace(/(-variant(-\d+)?)?\.gfl$/i, '');
  const nameOf = (number: number): string => (number === 1 ? `${stem}-variant.gfl` : `${stem}-variant-${number}.gfl`);
  let number = 1;
  while (taken.some((other) => other.toLowerCase() === nameOf(number).toLowerCase())) number++;
  const parsed = parseLevel(text);
  if (parsed.state === 'broken' || parsed.newerVersion !== undefined) return { name: nameOf(number), text };
  // A doubtful comment stays at the end, and in doubt.
  const typed = parsed.typedHeader.title || escapedText(stem);
  const doubtAt = maybeCommentAt(typed);
  const [own, rest] = doubtAt < 0 ? [typed, ''] : [typed.slice(0, doubtAt).trimEnd(), ` ${typed.slice(doubtAt)}`];
  const title = isVariant ? own.replace(/\s*[(（](variant|变体)[ \d]*[)）]$/, '') : own;
  const value = number === 1 ? l10n.t('{0} (variant)', title) : l10n.t('{0} (variant {1})', title, number);
  const edits = textEditsFor(parsed, [{ kind: 'header', key: 'title', value: value + rest }]);
  return { name: nameOf(number), text: applyTextEdits(text, edits) };
}

/** A name for a pack's folder that every file system takes. */
export function folderNameFor(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['pack'];
  const name = [...words.join('-')].slice(0, 48).join('');
  return /^(con|prn|aux|nul|com\d|lpt\d)$/.test(name) ? `${name}-pack` : name;
}
