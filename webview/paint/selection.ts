import { computed, effect } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import { sameBoard, type Board } from '../../src/core/board';
import type { Carry } from '../../src/core/cell-moves';
import { tileIn } from '../../src/core/cells';
import { runsBetween, type LevelEdit } from '../../src/core/edits';
import {
  clamp,
  contains,
  pointName,
  rectBetween,
  samePoint,
  type Point,
  type Rect,
  type Size,
} from '../../src/core/geometry';
import { FLOOR, type Tile } from '../../src/core/tiles';
import { transformBoard, type Transform } from '../../src/core/transform';
import { namesAfter, NAMING_KEYS } from '../../src/format/cell-names';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';
import type { Moving } from '../level/marks';
import { cutOut, GestureDraft, handOf, stampArea, type Hand } from './draft';
import type { InHand } from './hand';

/** The values of `NAMING_KEYS`. */
type Names = readonly (string | undefined)[];

/** Where lifted cells came from. Each drop starts from here, so that cells passed over keep their claims and locks. */
interface Origin {
  readonly area: Rect;
  readonly turns: readonly Transform[];
  readonly names: Names;
  readonly marked: Required<Moving>['takes'];
}

/** Cells taken up off the board, and the board without them. */
export interface Lifted {
  readonly content: Board;
  readonly under: Board;
  /** A copy has none: claims and locks stay with the original. */
  readonly origin?: Origin;
}

function turned(lifted: Lifted, turn: Transform): Lifted {
  const { content, under, origin } = lifted;
  return {
    content: transformBoard(content, turn),
    under,
    origin: origin && { ...origin, turns: [...origin.turns, turn] },
  };
}

function holdsTile({ cells }: Board, tile: Tile): boolean {
  return cells.some((cell) => tileIn(cell) === tile);
}

export function dropped({ content, under }: Lifted, area: Rect): Board {
  return new GestureDraft(under).rectangle({ stamp: content, whole: true }, area).board;
}

function cornersOf(area: Rect | null | undefined): Point[] {
  return area ? [area, { x: area.x + area.width - 1, y: area.y + area.height - 1 }] : [];
}

function areaOf(corners: readonly Point[]): Rect | null {
  return corners.length ? rectBetween(corners[0], corners[1]) : null;
}

/** The selected cells, and what can be done with them. */
export class Selection {
  private readonly chosen = this.page.remembered<Rect | null>('selection', null);

  /** A selection that an edit has left partly off the board is no selection. */
  readonly area = computed(() => {
    const area = this.chosen.value;
    return area && contains(this.level.board.value, { x: area.x + area.width - 1, y: area.y + area.height - 1 })
      ? area
      : undefined;
  });

  /** Kept so that a selection moved or turned twice uncovers what the first move covered. */
  private lastDropped: (Lifted & { readonly area: Rect; readonly result: Board; readonly names: Names }) | undefined;

  /** Cells that were cut and are not yet put down, and the stamp that they have been pasted as. */
  private cutCells?: {
    readonly area: Rect;
    readonly content: Board;
    readonly turns: readonly Transform[];
    readonly stamp?: Hand;
  };

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
    private readonly hand: InHand,
  ) {
    // With a new piece in hand, keys are meant for the cursor's cell and the stamp again.
    const firstHeld = hand.held.value;
    effect(() => {
      if (hand.held.value !== firstHeld) this.chosen.value = null;
    });
    level.marks.add('selection', {
      get: () => cornersOf(this.chosen.value),
      set: (cells) => (this.chosen.value = areaOf(cells)),
    });
    level.marks.add('cut', {
      get: () => cornersOf(this.cutCells?.area),
      set: (cells) => {
        const area = areaOf(cells);
        const cut = this.cutCells;
        // Only a plain shift leaves the clipboard's rows a picture of that area.
        const isShifted =
          area && cut && samePoint(area, cells[0]) && area.width === cut.area.width && area.height === cut.area.height;
        this.cutCells = isShifted ? { ...cut, area } : undefined;
      },
    });
  }

  select(area: Rect | undefined): void {
    this.chosen.value = area ?? null;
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
    return new GestureDraft(this.level.board.value).rectangle({ ...handOf(FLOOR), whole: true }, area).board;
  }

  private names(): Names {
    return NAMING_KEYS.map((key) => this.level.typedValue(key));
  }

  private originAt(area: Rect, turns: readonly Transform[] = []): Origin {
    return { area, turns, names: this.names(), marked: this.level.marks.within(area) };
  }

  lift(area: Rect): Lifted {
    const last = this.lastDropped;
    if (last?.area !== area || !sameBoard(last.result, this.level.board.value))
      return { content: cutOut(this.level.board.value, area), under: this.cleared(area), origin: this.originAt(area) };
    return this.names().every((typed, index) => typed === last.names[index])
      ? last
      : { ...last, origin: this.originAt(area) };
  }

  /** Paints the board on which lifted cells have been put down, and moves what names them in the same step. */
  private carry({ under, origin }: Omit<Lifted, 'content'>, result: Board, step: Carry): boolean {
    const edits: LevelEdit[] = [{ kind: 'paint', runs: runsBetween(this.level.board.value, result) }];
    if (origin) {
      const whole = { ...step, from: origin.area, turns: origin.turns };
      const goesWhole = (tile: Tile): boolean => !holdsTile(under, tile);
      NAMING_KEYS.forEach((key, index) => {
        const value = namesAfter(key, origin.names[index], result, whole, goesWhole);
        if (value !== this.level.typedValue(key)) edits.push({ kind: 'header', key, value: value ?? null });
      });
    }
    const takes = (mark: string, index: number): boolean =>
      mark === 'selection' || origin?.marked(mark, index) === true;
    return this.level.send({ edits }, { moves: [step], takes });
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

  /** Puts down the selected cells, which `turns` have turned since they were last put down. */
  drop(lifted: Lifted, area: Rect, turns: readonly Transform[] = []): void {
    const result = dropped(lifted, area);
    if (!this.carry(lifted, result, { kind: 'carry', from: this.area.value ?? area, turns, to: area })) return;
    this.lastDropped = { ...lifted, area, result, names: this.names() };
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

  cut(area: Rect): void {
    const content = cutOut(this.level.board.value, area);
    this.clearArea(area);
    this.cutCells = { area, content, turns: [] };
  }

  /** Takes pasted cells in hand as the stamp. */
  holdPasted(cells: Board): void {
    this.hand.holdStamp(cells);
    if (this.cutCells && sameBoard(cells, this.cutCells.content))
      this.cutCells = { ...this.cutCells, turns: [], stamp: this.hand.held.value };
  }

  /** Paints a stroke of the brush. If it is the first to put down cells that were cut, it has moved them. */
  stampDown(result: Board, middle: Point): void {
    const [cut, held, under] = [this.cutCells, this.hand.held.value, this.level.board.value];
    // A cut that was undone is a copy.
    if (cut?.stamp !== held || !sameBoard(this.cleared(cut.area), under)) return void this.paint(result);
    const { area: from, turns } = cut;
    const step = { kind: 'carry', from, turns, to: stampArea(held, middle) } as const;
    if (this.carry({ under, origin: this.originAt(from, turns) }, result, step)) this.cutCells = undefined;
  }

  private turnStamp(turn: Transform): void {
    const cut = this.cutCells?.stamp === this.hand.held.value ? this.cutCells : undefined;
    this.hand.transformHand(turn);
    if (cut) this.cutCells = { ...cut, turns: [...cut.turns, turn], stamp: this.hand.held.value };
  }

  /** Flips or turns the selection about its middle; with none, the stamp. */
  transform(transform: Transform): void {
    const area = this.area.value;
    if (!area) return this.turnStamp(transform);
    const lifted = turned(this.lift(area), transform);
    const { content } = lifted;
    if (content.width > this.level.board.value.width || content.height > this.level.board.value.height) {
      return this.page.notify(
        l10n.t('Turned, the selection would not fit on the board. To turn the whole level, use the Board tab.'),
      );
    }
    const corner = {
      x: area.x + Math.trunc((area.width - content.width) / 2),
      y: area.y + Math.trunc((area.height - content.height) / 2),
    };
    this.drop(lifted, this.keptInside(content, corner), [transform]);
  }
}
