import { computed, effect, signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import { forEachCell, indexOf, type Point, type Rect } from '../../src/core/geometry';
import { lockedAreas, lockMask, locksText } from '../../src/core/locks';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';

/** The cells that no design aid may change. */
export class Locks {
  /** The locks as they were last sent, which stand in for the document's until it has caught up. */
  private readonly sent = signal<readonly Rect[] | undefined>(undefined);
  private readonly locked = computed(() => this.sent.value ?? this.level.file.value?.header.locked ?? []);

  /** Undefined while no cell is locked. */
  readonly mask = computed(() =>
    this.locked.value.length ? lockMask(this.level.board.value, this.locked.value) : undefined,
  );

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
  ) {
    effect(() => {
      if (!this.level.hasPendingEdits.value) this.sent.value = undefined;
    });
  }

  isLocked(cell: Point): boolean {
    return this.mask.value?.[indexOf(this.level.board.value, cell)] === 1;
  }

  setLocks(area: Rect, on: boolean): void {
    const mask = lockMask(this.level.board.value, this.locked.value);
    forEachCell(area, (x, y) => (mask[y * this.level.board.value.width + x] = Number(on)));
    const areas = lockedAreas(this.level.board.value, mask);
    if (!this.level.edit({ kind: 'header', key: 'locked', value: locksText(areas) })) return;
    this.sent.value = areas;
    this.page.announce(
      on
        ? l10n.t({ message: 'Locked', comment: ['Cells, against the design aids'] })
        : l10n.t({ message: 'Unlocked', comment: ['Cells, for the design aids'] }),
    );
  }
}
