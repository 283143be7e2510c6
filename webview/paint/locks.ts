import { computed } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import { forEachCell, indexOf, type Point, type Rect } from '../../src/core/geometry';
import { lockedAreas, lockMask, locksText } from '../../src/core/locks';
import { readValue } from '../../src/format/header';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';

/** The cells that no design aid may change. */
export class Locks {
  private readonly typed = computed(() => this.level.typedValue('locked') ?? '');
  private readonly locked = computed((): readonly Rect[] => {
    const fields = readValue('locked', this.typed.value);
    return 'code' in fields ? [] : (fields.locked ?? []);
  });

  /** Undefined while no cell is locked. */
  readonly mask = computed(() =>
    this.locked.value.length ? lockMask(this.level.board.value, this.locked.value) : undefined,
  );

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
  ) {}

  isLocked(cell: Point): boolean {
    return this.mask.value?.[indexOf(this.level.board.value, cell)] === 1;
  }

  setLocks(area: Rect, on: boolean): void {
    const mask = lockMask(this.level.board.value, this.locked.value);
    forEachCell(area, (x, y) => (mask[y * this.level.board.value.width + x] = Number(on)));
    const areas = lockedAreas(this.level.board.value, mask);
    if (!this.level.edit({ kind: 'header', key: 'locked', value: locksText(areas) })) return;
    this.page.announce(
      on
        ? l10n.t({ message: 'Locked', comment: ['Cells, against the design aids'] })
        : l10n.t({ message: 'Unlocked', comment: ['Cells, for the design aids'] }),
    );
  }
}
