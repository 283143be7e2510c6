import { batch, computed, signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import { sameBoard, type Board } from '../../src/core/board';
import {
  editBoard,
  NO_BOARD,
  RefusedEdit,
  sizeAfter,
  withRuns,
  type LevelEdit,
  type ShapeEdit,
} from '../../src/core/edits';
import type { Size } from '../../src/core/geometry';
import type { HeaderKey } from '../../src/core/level';
import { sentences } from '../../src/core/words';
import { namesAfter, NAMING_KEYS } from '../../src/format/cell-names';
import type { EditMessage } from '../../src/protocol/from-webview';
import type { DocumentView } from '../../src/protocol/to-webview';
import type { GridPage } from './grid-page';
import { Marks, type Moving } from './marks';
import type { Outbox } from './outbox';

interface PendingEdit {
  readonly id: number;
  readonly edits: readonly LevelEdit[];
  /** What the edits start from, if they take the place of earlier ones. */
  readonly start?: Snapshot;
}

type TypedHeader = DocumentView['typedHeader'];

interface Snapshot {
  readonly board: Board;
  readonly header: TypedHeader;
}

type Gesture = Omit<EditMessage, 'type' | 'id'>;

function isShapeEdit(edit: LevelEdit): edit is ShapeEdit {
  return edit.kind !== 'paint' && edit.kind !== 'header';
}

/** Quick even on a huge board. Two states that share one could only misplace a mark. */
function stateOf({ board, header }: Snapshot): string {
  let hash = 0;
  for (const cell of board.cells) hash = Math.imul(hash ^ (hash >>> 15) ^ cell, 0x01000193) + 1;
  return [board.width, board.height, hash, ...NAMING_KEYS.map((key) => header[key])].join('\n');
}

function headerAfter(start: Snapshot, edits: readonly LevelEdit[]): TypedHeader {
  const header = { ...start.header };
  let size: Size = start.board;
  for (const edit of edits) {
    if (edit.kind === 'header') header[edit.key] = edit.value ?? undefined;
    if (!isShapeEdit(edit)) continue;
    if (size.width) for (const key of NAMING_KEYS) header[key] = namesAfter(key, header[key], size, edit);
    size = sizeAfter(size, edit);
  }
  return header;
}

function afterEdits(start: Snapshot, edits: readonly LevelEdit[]): Snapshot | RefusedEdit {
  try {
    return { board: edits.reduce(editBoard, start.board), header: headerAfter(start, edits) };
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
  private readonly header = signal<TypedHeader>({});
  private lastId = 0;
  private lastSettled = 0;
  /** The size that is being typed, and the level before its first key. */
  private sizing?: { readonly series: number; readonly start: Snapshot };

  readonly marks = new Marks(this.page);
  /** Rises when the file changes otherwise than this page asked, as on undo. */
  readonly outsideChanges = signal(0);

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
    let wasRefused = false;
    this.page.onMessage('document', ({ document: { board: sent, ...rest }, settled }) => {
      const isFromOutside = settled === this.lastSettled && rest.version !== this.file.value?.version;
      this.lastSettled = settled;
      this.file.value = rest;
      if (!('changes' in sent)) this.savedBoard.value = sent;
      else if (sent.changes.length) this.savedBoard.value = withRuns(this.savedBoard.value, sent.changes);
      this.pending.value = this.pending.value.filter(({ id }) => id > settled);
      const ahead = this.pending.value.reduce<Snapshot>(
        (before, { edits, start = before }) => {
          const result = afterEdits(start, edits);
          return result instanceof RefusedEdit ? before : result;
        },
        { board: this.savedBoard.value, header: rest.typedHeader },
      );
      this.show(ahead);
      if (isFromOutside || wasRefused) this.takeOutsideChange();
      wasRefused = false;
    });

    this.page.onMessage('editRefused', ({ reason }) => {
      wasRefused = true;
      this.page.notify(sentences(l10n.t('That change was not made.'), reason), 'error');
    });
  }

  private get present(): Snapshot {
    return { board: this.board.value, header: this.header.value };
  }

  private show({ board, header }: Snapshot): void {
    // Mostly the document only confirms what is already drawn.
    if (!sameBoard(board, this.board.value)) this.board.value = board;
    this.header.value = header;
  }

  private takeOutsideChange(): void {
    this.sizing = undefined;
    this.outsideChanges.value++;
    this.marks.catchUp(() => stateOf(this.present));
  }

  /** A header's value as it was typed, or as it will be once the edits on their way are written. */
  typedValue(key: HeaderKey): string | undefined {
    return this.header.value[key];
  }

  /** Sends one gesture to the document and shows it at once. False, with a notice, if it cannot be done. */
  edit(...edits: LevelEdit[]): boolean {
    return this.send({ edits });
  }

  /** As `edit`, for a gesture with more to say of how it is written, or of the cells that its paint carries. */
  send(gesture: Gesture, moving: Moving = { moves: gesture.edits.filter(isShapeEdit) }): boolean {
    this.sizing = undefined;
    return this.sendFrom(undefined, gesture, moving);
  }

  /** Takes a key of a typed width or height. Each resizes the board as it was before the first, and so loses nothing. */
  typeSize(side: keyof Size, length: number, isFinal: boolean): boolean {
    const { series, start } = (this.sizing ??= { series: this.lastId + 1, start: this.present });
    if (isFinal) this.sizing = undefined;
    const gain = length - start.board[side];
    const [right, bottom] = side === 'width' ? [gain, 0] : [0, gain];
    const edits = [{ kind: 'resize', left: 0, top: 0, right, bottom }] as const;
    const halfTyped = !isFinal && gain < 0;
    return this.sendFrom(
      start,
      { edits: [...edits], series, typing: !isFinal, halfTyped },
      { moves: isFinal && gain ? edits : [] },
    );
  }

  private sendFrom(start: Snapshot | undefined, gesture: Gesture, moving: Moving): boolean {
    const { edits, halfTyped } = gesture;
    const before = start ?? this.present;
    const result =
      this.whyLocked.value === undefined ? afterEdits(before, edits) : new RefusedEdit(this.whyLocked.value);
    if (result instanceof RefusedEdit) {
      this.page.notify(result.message, 'error');
      return false;
    }
    batch(() => {
      if (moving.moves.length) this.marks.follow(before.board, moving, stateOf(before), stateOf(result));
      if (edits.every(({ kind }) => kind === 'paint') && sameBoard(result.board, before.board)) return;
      const id = ++this.lastId;
      this.outbox.send({ type: 'edit', id, ...gesture });
      this.pending.value = [...this.pending.value, halfTyped ? { id, edits: [] } : { id, edits, start }];
      if (!halfTyped) this.show(result);
    });
    return true;
  }
}
