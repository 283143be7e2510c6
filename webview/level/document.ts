import { computed, signal } from '@preact/signals';
import { sameBoard, type Board } from '../../src/core/board';
import { editBoard, NO_BOARD, RefusedEdit, withRuns, type LevelEdit } from '../../src/core/edits';
import type { DocumentView } from '../../src/protocol/to-webview';
import { onMessage } from '../host';
import { notify } from '../ui/notices';
import { sendEdit } from './outbox';

interface PendingEdit {
  readonly id: number;
  readonly edits: readonly LevelEdit[];
}

/** Undefined until the extension has answered `ready`. */
export const file = signal<Omit<DocumentView, 'board'> | undefined>(undefined);
/** The board that the document holds. */
export const savedBoard = signal(NO_BOARD);
/** That board with the strokes that are still on their way to the document. */
export const board = signal(NO_BOARD);

const pending = signal<readonly PendingEdit[]>([]);
let lastId = 0;

export const hasPendingEdits = computed(() => pending.value.length > 0);

/** The document's version while it has a level to ask the solver about. */
export const soundVersion = computed(() => (file.value?.state === 'sound' ? file.value.version : undefined));

/** Why the grid may not be painted, if it may not. */
export const whyLocked = computed(
  () => file.value?.readOnly ?? (file.value?.state === 'broken' ? 'Mend the errors in the text first.' : undefined),
);

function afterEdits(start: Board, edits: readonly LevelEdit[]): Board | RefusedEdit {
  try {
    return edits.reduce(editBoard, start);
  } catch (error) {
    if (error instanceof RefusedEdit) return error;
    throw error;
  }
}

/** Sends one gesture to the document and shows it at once. False, with a notice, if it cannot be done. */
export function edit(...edits: LevelEdit[]): boolean {
  const result = whyLocked.value === undefined ? afterEdits(board.value, edits) : new RefusedEdit(whyLocked.value);
  if (result instanceof RefusedEdit) {
    notify(result.message, 'error');
    return false;
  }
  if (edits.every(({ kind }) => kind !== 'header') && sameBoard(result, board.value)) return true;
  const id = ++lastId;
  sendEdit({ type: 'edit', id, edits });
  pending.value = [...pending.value, { id, edits }];
  board.value = result;
  return true;
}

onMessage('document', ({ document: { board: sent, ...rest }, settled }) => {
  file.value = rest;
  if (!('changes' in sent)) savedBoard.value = sent;
  else if (sent.changes.length) savedBoard.value = withRuns(savedBoard.value, sent.changes);
  pending.value = pending.value.filter(({ id }) => id > settled);
  const ahead = pending.value.reduce((before, { edits }) => {
    const result = afterEdits(before, edits);
    return result instanceof RefusedEdit ? before : result;
  }, savedBoard.value);
  // Mostly the document only confirms what is already drawn.
  if (!sameBoard(ahead, board.value)) board.value = ahead;
});

onMessage('editRefused', ({ reason }) => notify(`That change was not made. ${reason}`, 'error'));
