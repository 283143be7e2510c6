import { computed, effect, signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import { sameBoard, type Board } from '../../src/core/board';
import { runsBetween } from '../../src/core/edits';
import { clamp, contains, pointName, type Point, type Rect, type Size } from '../../src/core/geometry';
import { FLOOR } from '../../src/core/tiles';
import { transformBoard, type Transform } from '../../src/core/transform';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';
import { cutOut, Draft, handOf } from './draft';
import type { InHand } from './hand';

/** Cells taken up off the board, and the board without them. */
export interface Lifted {
  readonly content: Board;
  readonly under: Board;
}

export function dropped({ content, under }: Lifted, area: Rect): Board {
  return new Draft(under).rectangle({ stamp: content, whole: true }, area).board;
}

/** The selected cells, and what can be done with them. */
export class Selection {
  private readonly chosen = signal<Rect | undefined>(undefined);

  /** A selection that an edit has left partly off the board is no selection. */
  readonly area = computed(() => {
    const area = this.chosen.value;
    return area && contains(this.level.board.value, { x: area.x + area.width - 1, y: area.y + area.height - 1 })
      ? area
      : undefined;
  });

  /** Kept so that a selection moved or turned twice uncovers what the first move covered. */
  private lastDropped: (Lifted & { readonly area: Rect; readonly result: Board }) | undefined;

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
    private readonly hand: InHand,
  ) {
    // With a new piece in hand, keys are meant for the cursor's cell and the stamp again.
    effect(() => {
      void hand.held.value;
      this.chosen.value = undefined;
    });
  }

  select(area: Rect | undefined): void {
    this.chosen.value = area;
    this.page.announce(
      area
        ? l10n.t('Selected {0} by {1} from {2}', area.width, area.height, pointName(area))
        : l10n.t('Nothing selected'),
    );
  }

  wholeBoard(): Rect {
    return { x: 0, y: 0, width: this.level.board.value.width, height: this.level.board.value.height };
  }

  /** Makes the board so, as one stroke. */
  paint(result: Board): boolean {
    return this.level.edit({ kind: 'paint', runs: runsBetween(this.level.board.value, result) });
  }

  private cleared(area: Rect): Board {
    return new Draft(this.level.board.value).rectangle({ ...handOf(FLOOR), whole: true }, area).board;
  }

  lift(area: Rect): Lifted {
    if (this.lastDropped?.area === area && sameBoard(this.lastDropped.result, this.level.board.value))
      return this.lastDropped;
    return { content: cutOut(this.level.board.value, area), under: this.cleared(area) };
  }

  /** As near to this corner as it can lie with nothing over the edge. */
  keptInside({ width, height }: Size, corner: Point): Rect {
    return {
      x: clamp(corner.x, 0, this.level.board.value.width - width),
      y: clamp(corner.y, 0, this.level.board.value.height - height),
      width,
      height,
    };
  }

  drop(lifted: Lifted, area: Rect): void {
    const result = dropped(lifted, area);
    if (!this.paint(result)) return;
    this.lastDropped = { ...lifted, area, result };
    this.select(area);
  }

  nudge(step: Point): void {
    const area = this.area.value;
    if (area) this.drop(this.lift(area), this.keptInside(area, { x: area.x + step.x, y: area.y + step.y }));
  }

  clearArea(area: Rect): void {
    if (this.paint(this.cleared(area)))
      this.page.announce(l10n.t({ message: 'Cleared', comment: ['The selected cells are now floor'] }));
  }

  /** Flips or turns the selection about its middle; with none, the stamp. */
  transform(transform: Transform): void {
    const area = this.area.value;
    if (!area) return this.hand.transformHand(transform);
    const lifted = this.lift(area);
    const content = transformBoard(lifted.content, transform);
    if (content.width > this.level.board.value.width || content.height > this.level.board.value.height) {
      return this.page.notify(
        l10n.t('Turned, the selection would not fit on the board. To turn the whole level, use the Board tab.'),
      );
    }
    const corner = {
      x: area.x + Math.trunc((area.width - content.width) / 2),
      y: area.y + Math.trunc((area.height - content.height) / 2),
    };
    this.drop({ ...lifted, content }, this.keptInside(content, corner));
  }
}
