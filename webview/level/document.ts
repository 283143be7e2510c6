import { computed, signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import { sameBoard, type Board } from '../../src/core/board';
import { editBoard, NO_BOARD, RefusedEdit, withRuns, type LevelEdit } from '../../src/core/edits';
import type { HeaderKey } from '../../src/core/level';
import { sentences } from '../../src/core/words';
import type { EditMessage } from '../../src/protocol/from-webview';
import type { DocumentView } from '../../src/protocol/to-webview';
import type { GridPage } from './grid-page';
import type { Outbox } from './outbox';

interface PendingEdit {
  readonly id: number;
  readonly edits: readonly LevelEdit[];
}

function afterEdits(start: Board, edits: readonly LevelEdit[]): Board | RefusedEdit {
  try {
    return edits.reduce(editBoard, start);
  } catch (error) {
    if (error instanceof RefusedEdit) return error;
    throw error;
  }
}

/** The page's mirror of the text document. */
export class LevelDocument {
  /** Undefined until the extension has answered `ready`. */
  readonly file = signal<Omit<DocumentView, 'board'> | undefined>(undefined);
  /** The board that the document holds. */
  readonly savedBoard = signal(NO_BOARD);
  /** That board with the strokes that are still on their way to the document. */
  readonly board = signal(NO_BOARD);

  private readonly pending = signal<readonly PendingEdit[]>([]);
  private lastId = 0;

  readonly hasPendingEdits = computed(() => this.pending.value.length > 0);

  /** The document's version while it has a level to ask the solver about. */
  readonly soundVersion = computed(() => (this.file.value?.state === 'sound' ? this.file.value.version : undefined));

  /** Why the grid may not be painted, if it may not. */
  readonly whyLocked = computed(
    () =>
      this.file.value?.readOnly ??
      (this.file.value?.state === 'broken' ? l10n.t('Mend the errors in the text first.') : undefined),
  );

  constructor(
    private readonly page: GridPage,
    private readonly outbox: Outbox,
  ) {
    this.page.onMessage('document', ({ document: { board: sent, ...rest }, settled }) => {
      this.file.value = rest;
      if (!('changes' in sent)) this.savedBoard.value = sent;
      else if (sent.changes.length) this.savedBoard.value = withRuns(this.savedBoard.value, sent.changes);
      this.pending.value = this.pending.value.filter(({ id }) => id > settled);
      const ahead = this.pending.value.reduce((before, { edits }) => {
        const result = afterEdits(before, edits);
        return result instanceof RefusedEdit ? before : result;
      }, this.savedBoard.value);
      // Mostly the document only confirms what is already drawn.
      if (!sameBoard(ahead, this.board.value)) this.board.value = ahead;
    });

    this.page.onMessage('editRefused', ({ reason }) =>
      this.page.notify(sentences(l10n.t('That change was not made.'), reason), 'error'),
    );
  }

  /** A header's value as it was typed, or as it will be once the edits on their way are written. */
  typedValue(key: HeaderKey): string | undefined {
    let value = this.file.value?.typedHeader[key];
    for (const edit of this.pending.value.flatMap(({ edits }) => edits))
      if (edit.kind === 'header' && edit.key === key) value = edit.value ?? undefined;
    return value;
  }

  /** Sends one gesture to the document and shows it at once. False, with a notice, if it cannot be done. */
  edit(...edits: LevelEdit[]): boolean {
    return this.send({ edits });
  }

  /** As `edit`, for a gesture with more to say of how it is written. */
  send(gesture: Omit<EditMessage, 'type' | 'id'>): boolean {
    const { edits } = gesture;
    const result =
      this.whyLocked.value === undefined ? afterEdits(this.board.value, edits) : new RefusedEdit(this.whyLocked.value);
    if (result instanceof RefusedEdit) {
      this.page.notify(result.message, 'error');
      return false;
    }
    if (edits.every(({ kind }) => kind !== 'header') && sameBoard(result, this.board.value)) return true;
    const id = ++this.lastId;
    this.outbox.send({ type: 'edit', id, ...gesture });
    this.pending.value = [...this.pending.value, { id, edits }];
    this.board.value = result;
    return true;
  }
}
