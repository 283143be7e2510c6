import { computed, signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import { cellAt } from '../../src/core/board';
import { cellName } from '../../src/core/cells';
import { contains, nearestInside, pointName, samePoint, type Point } from '../../src/core/geometry';
import { Camera, type Framing } from '../board/camera';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';
import type { Verdicts } from '../level/verdicts';
import type { Locks } from './locks';

/** Where the pointer and the keyboard are on the grid, and the camera that shows it. */
export class Cursor {
  readonly camera = new Camera(
    () => this.level.board.value,
    () => 0,
    this.page.remembered<Framing>('framing', null),
  );

  /** The cell that the keyboard, or the last click, is at. */
  readonly cell = this.page.remembered<Point>('cursor', { x: 0, y: 0 });
  /** The cursor is drawn only once the keyboard is in use. */
  readonly isShown = signal(false);
  /** The cell under the pointer. */
  readonly hovered = signal<Point | undefined>(undefined);

  /** The cell that keys act on. */
  readonly here = computed(() => nearestInside(this.level.board.value, this.hovered.value ?? this.cell.value));
  /** That cell, while the pointer or the cursor shows it. */
  readonly pointed = computed(() =>
    (this.hovered.value ?? this.isShown.value) && contains(this.level.board.value, this.here.value)
      ? this.here.value
      : undefined,
  );

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
    private readonly verdicts: Verdicts,
    private readonly locks: Locks,
    /** What else there is to say of a cell. */
    private readonly moreWords: (cell: Point) => string | undefined,
  ) {
    level.marks.add('cursor', {
      get: () => [this.cell.value],
      set: ([cell = this.cell.value]) => (this.cell.value = cell),
    });
  }

  hoverOver(cell: Point | undefined): void {
    const inside = cell && contains(this.level.board.value, cell) ? cell : undefined;
    if (samePoint(inside, this.hovered.value)) return;
    this.hovered.value = inside;
    if (inside) this.isShown.value = false;
  }

  /** "3,1: red grain on mud", and any diagnostic that marks it. */
  describeCell(cell: Point): string {
    const diagnostic = this.verdicts.diagnostics.value.find(({ cells }) =>
      cells?.some((marked) => samePoint(marked, cell)),
    );
    const [place, name] = [pointName(cell), cellName(cellAt(this.level.board.value, cell))];
    const content = this.locks.isLocked(cell)
      ? l10n.t('{0}: {1}, locked', place, name)
      : l10n.t({ message: '{0}: {1}', comment: ['A cell and what is in it'], args: [place, name] });
    return [this.moreWords(cell), diagnostic?.message].reduce<string>(
      (text, next) =>
        next
          ? l10n.t({
              message: '{0}. {1}',
              comment: ['Two remarks, the first with no full stop of its own'],
              args: [text, next],
            })
          : text,
      content,
    );
  }

  /** Puts the cursor on a cell, in view, and says what is there. */
  pointAt(cell: Point): void {
    this.cell.value = nearestInside(this.level.board.value, cell);
    this.hovered.value = undefined;
    this.isShown.value = true;
    this.camera.reveal(this.cell.value);
    this.page.announce(this.describeCell(this.cell.value));
    this.page.display.focusBoard();
  }
}
