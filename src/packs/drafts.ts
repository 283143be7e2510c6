// A level is a draft by its role or its name. A folder, which has no text, is one by its name.
import { RefusedEdit } from '../core/edits';
import { textEditsFor } from '../format/edit';
import { leftOutByName } from '../format/left-out';
import { parseLevel } from '../format/parse';
import type { TextEdit } from '../format/types';

export type DraftChange = { readonly name: string; readonly edits: readonly TextEdit[] } | { readonly refusal: string };

export function isDraft(name: string, text = ''): boolean {
  return leftOutByName(name) === 'underscore' || parseLevel(text).level.role === 'draft';
}

function withRole(name: string, text: string, value: 'draft' | null): DraftChange {
  try {
    return { name, edits: textEditsFor(parseLevel(text), [{ kind: 'header', key: 'role', value }]) };
  } catch (error) {
    if (error instanceof RefusedEdit) return { refusal: error.message };
    throw error;
  }
}

/** The name and the edits that make something a draft, or no longer one. */
export function draftChange(name: string, text: string | undefined, wanted: boolean): DraftChange {
  if (isDraft(name, text) === wanted) return { name, edits: [] };
  const parsed = parseLevel(text ?? '');
  if (!wanted) {
    const bare = name.replace(/^_+/, '');
    return text && parsed.level.role === 'draft' ? withRole(bare, text, null) : { name: bare, edits: [] };
  }
  // A lesson or a bonus would lose its role, and a text with errors takes no edit.
  const byRole = text && parsed.typedHeader.role === undefined ? withRole(name, text, 'draft') : undefined;
  return byRole && !('refusal' in byRole) ? byRole : { name: `_${name}`, edits: [] };
}
