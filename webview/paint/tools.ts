import * as l10n from '@vscode/l10n';
import type { Board } from '../../src/core/board';
import { inRect, nearestInside, rectBetween, samePoint, type Point, type Rect } from '../../src/core/geometry';
import type { Pointing } from '../board/pointer';
import type { LevelDocument } from '../level/document';
import { cutOut, GestureDraft, lineBetween, SYMMETRIES } from './draft';
import type { Gesture, Preview } from './gesture';
import type { InHand, ToolName } from './hand';
import type { Locks } from './locks';
import { dropped, type Selection } from './selection';

interface Tool {
  readonly label: () => string;
  readonly key: string;
  readonly help: () => string;
  /** From the keyboard it takes one Enter to begin and another to end. */
  readonly twoCorners: boolean;
}

export const TOOLS: Readonly<Record<ToolName, Tool>> = {
  brush: {
    label: () => l10n.t('Brush'),
    key: 'B',
    help: () => l10n.t('Shift+click draws a line. Right-click picks; a right-drag takes a stamp.'),
    twoCorners: false,
  },
  eraser: {
    label: () => l10n.t('Eraser'),
    key: 'E',
    help: () => l10n.t('Takes away a grain, or else the tile.'),
    twoCorners: false,
  },
  fill: {
    label: () => l10n.t('Fill'),
    key: 'F',
    help: () => l10n.t('Fills all like cells that join side by side.'),
    twoCorners: false,
  },
  rectangle: {
    label: () => l10n.t('Rectangle'),
    key: 'P',
    help: () => l10n.t('Shift makes a square, and Alt only the frame.'),
    twoCorners: true,
  },
  select: {
    label: () => l10n.t('Select'),
    key: 'R',
    help: () => l10n.t('Drag a selection to move it, or with Alt to copy it.'),
    twoCorners: true,
  },
  lock: {
    label: () => l10n.t('Lock'),
    key: 'L',
    help: () => l10n.t('Click or drag to keep the design aids away from cells, and again to let them back.'),
    twoCorners: true,
  },
};

/** A gesture whose result depends only on where it is now. */
function redrawn(start: Pointing, draw: (pointing: Pointing) => Preview, commit: (last: Preview) => void): Gesture {
  let last = start;
  let shown: Preview | undefined;
  return {
    move(pointing) {
      const same = samePoint(pointing.cell, last.cell) && pointing.shift === last.shift && pointing.alt === last.alt;
      last = pointing;
      return (shown = same && shown ? shown : draw(pointing));
    },
    commit: () => commit(shown ?? {}),
  };
}

function squared(from: Point, to: Point): Point {
  const side = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return { x: from.x + (to.x < from.x ? -side : side), y: from.y + (to.y < from.y ? -side : side) };
}

/** Makes the gestures of the tools. */
export class Toolbox {
  /** Where the last stroke ended, for Shift+click to draw a line from. */
  private lastStrokeEnd: Point | undefined;

  constructor(
    private readonly level: LevelDocument,
    private readonly locks: Locks,
    private readonly hand: InHand,
    private readonly selection: Selection,
  ) {
    level.marks.add('strokeEnd', {
      get: () => (this.lastStrokeEnd ? [this.lastStrokeEnd] : []),
      set: (cells) => (this.lastStrokeEnd = cells.at(0)),
    });
  }

  /** Begins the tool in hand. */
  begin(start: Pointing): Gesture {
    const { held, tool } = this.hand;
    const paint = ({ board }: Preview): unknown => board && this.selection.paint(board);
    switch (tool.value) {
      case 'brush':
        return this.stroke(
          start,
          (draft, cell) => draft.stamp(held.value, cell),
          (board, last) => this.selection.stampDown(board, last),
        );
      case 'eraser':
        return this.stroke(start, (draft, cell) => draft.erase(cell));
      case 'fill':
        return redrawn(start, ({ cell }) => ({ board: this.newDraft().fill(held.value, cell).board }), paint);
      case 'rectangle': {
        const draw = ({ cell, shift, alt }: Pointing): Preview => {
          const outline = this.areaBetween(start.cell, shift ? squared(start.cell, cell) : cell);
          return { outline, board: this.newDraft().rectangle(held.value, outline, alt).board };
        };
        return redrawn(start, draw, paint);
      }
      case 'select': {
        const area = this.selection.area.value;
        return area && inRect(area, start.cell)
          ? this.moveSelection(start, area)
          : this.dragOutArea(start, (chosen) => this.selection.select(chosen));
      }
      case 'lock':
        return this.dragOutArea(start, (area) => this.locks.setLocks(area, !this.locks.isLocked(start.cell)));
    }
  }

  private newDraft(): GestureDraft {
    return new GestureDraft(this.level.board.value, SYMMETRIES[this.hand.symmetry.value].mirrors);
  }

  /** A freehand stroke, or with Shift a straight line. */
  stroke(
    start: Pointing,
    dab: (draft: GestureDraft, cell: Point) => void,
    put: (board: Board, last: Point) => unknown = (board) => this.selection.paint(board),
  ): Gesture {
    const lineStart = start.shift ? nearestInside(this.level.board.value, this.lastStrokeEnd ?? start.cell) : undefined;
    let cells: Point[] = [];
    let draft = this.newDraft();
    let previous: Point | undefined;
    let shown: Preview = {};
    const extend = (added: readonly Point[]): Preview => {
      for (const cell of added) dab(draft, cell);
      return (shown = { board: draft.board });
    };
    const redraw = (): Preview => {
      draft = this.newDraft();
      return extend(cells);
    };
    return {
      move({ cell }) {
        if (samePoint(cell, previous)) return shown;
        const added = lineBetween(lineStart ?? previous ?? cell, cell);
        previous = cell;
        cells = lineStart ? added : cells.concat(added);
        return lineStart ? redraw() : extend(added);
      },
      lift: () => (previous = undefined),
      rebase: redraw,
      commit: () => {
        this.lastStrokeEnd = cells.at(-1);
        put(draft.board, this.lastStrokeEnd ?? start.cell);
      },
    };
  }

  private areaBetween(first: Point, second: Point): Rect {
    return rectBetween(nearestInside(this.level.board.value, first), nearestInside(this.level.board.value, second));
  }

  private moveSelection(start: Pointing, area: Rect): Gesture {
    const taken = this.selection.lift(area);
    const lifted = start.alt ? { content: taken.content, under: this.level.board.value } : taken;
    const draw = ({ cell }: Pointing): Preview => {
      const outline = this.selection.keptInside(area, {
        x: area.x + cell.x - start.cell.x,
        y: area.y + cell.y - start.cell.y,
      });
      return { outline, board: dropped(lifted, outline) };
    };
    return redrawn(start, draw, ({ outline }) => this.selection.drop(lifted, outline ?? area));
  }

  private dragOutArea(start: Pointing, use: (area: Rect) => void): Gesture {
    return redrawn(
      start,
      ({ cell }) => ({ outline: this.areaBetween(start.cell, cell) }),
      ({ outline }) => outline && use(outline),
    );
  }

  takeStamp(area: Rect): void {
    this.hand.holdStamp(cutOut(this.level.board.value, area));
    if (this.selection.area.value) this.selection.select(undefined);
  }

  /** The other button, with any tool: a click picks a piece, and a drag takes a stamp. */
  capture(start: Pointing): Gesture {
    return this.dragOutArea(start, (area) => this.takeStamp(area));
  }
}
