import { inRect, nearestInside, rectBetween, samePoint, type Point, type Rect } from '../../src/core/geometry';
import { isLocked, setLocks } from '../aids/locks';
import type { Pointing } from '../board/pointer';
import { board } from '../level/document';
import { cutOut, Draft, lineBetween, SYMMETRIES } from './draft';
import type { Gesture, Preview } from './gesture';
import { hand, holdStamp, symmetry, type ToolName } from './hand';
import { drop, dropped, keptInside, lift, paint, select, selection } from './selection';

interface Tool {
  readonly label: string;
  readonly key: string;
  readonly help: string;
  /** From the keyboard it takes one Enter to begin and another to end. */
  readonly twoCorners: boolean;
  begin(start: Pointing): Gesture;
}

function newDraft(): Draft {
  return new Draft(board.value, SYMMETRIES[symmetry.value].mirrors);
}

/** Where the last stroke ended, for Shift+click to draw a line from. */
let lastStrokeEnd: Point | undefined;

/** A freehand stroke, or with Shift a straight line. */
export function stroke(start: Pointing, dab: (draft: Draft, cell: Point) => void): Gesture {
  const lineStart = start.shift ? nearestInside(board.value, lastStrokeEnd ?? start.cell) : undefined;
  let cells: Point[] = [];
  let draft = newDraft();
  let previous: Point | undefined;
  let shown: Preview = {};
  const extend = (added: readonly Point[]): Preview => {
    for (const cell of added) dab(draft, cell);
    return (shown = { board: draft.board });
  };
  const redraw = (): Preview => {
    draft = newDraft();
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
    commit() {
      lastStrokeEnd = cells.at(-1);
      paint(draft.board);
    },
  };
}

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

function paintPreview({ board: result }: Preview): void {
  if (result) paint(result);
}

function areaBetween(first: Point, second: Point): Rect {
  return rectBetween(nearestInside(board.value, first), nearestInside(board.value, second));
}

function squared(from: Point, to: Point): Point {
  const side = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return { x: from.x + (to.x < from.x ? -side : side), y: from.y + (to.y < from.y ? -side : side) };
}

function moveSelection(start: Pointing, area: Rect): Gesture {
  const taken = lift(area);
  const lifted = start.alt ? { ...taken, under: board.value } : taken;
  const draw = ({ cell }: Pointing): Preview => {
    const outline = keptInside(area, { x: area.x + cell.x - start.cell.x, y: area.y + cell.y - start.cell.y });
    return { outline, board: dropped(lifted, outline) };
  };
  return redrawn(start, draw, ({ outline }) => drop(lifted, outline ?? area));
}

function dragOutArea(start: Pointing, use: (area: Rect) => void): Gesture {
  return redrawn(
    start,
    ({ cell }) => ({ outline: areaBetween(start.cell, cell) }),
    ({ outline }) => outline && use(outline),
  );
}

export function takeStamp(area: Rect): void {
  holdStamp(cutOut(board.value, area));
  if (selection.value) select(undefined);
}

/** The other button, with any tool: a click picks a piece, and a drag takes a stamp. */
export function capture(start: Pointing): Gesture {
  return dragOutArea(start, takeStamp);
}

export const TOOLS: Readonly<Record<ToolName, Tool>> = {
  brush: {
    label: 'Brush',
    key: 'B',
    help: 'Shift+click draws a line. Right-click picks; a right-drag takes a stamp.',
    twoCorners: false,
    begin: (start) => stroke(start, (draft, cell) => draft.stamp(hand.value, cell)),
  },
  eraser: {
    label: 'Eraser',
    key: 'E',
    help: 'Takes away a grain, or else the tile.',
    twoCorners: false,
    begin: (start) => stroke(start, (draft, cell) => draft.erase(cell)),
  },
  fill: {
    label: 'Fill',
    key: 'F',
    help: 'Fills all like cells that join side by side.',
    twoCorners: false,
    begin: (start) => redrawn(start, ({ cell }) => ({ board: newDraft().fill(hand.value, cell).board }), paintPreview),
  },
  rectangle: {
    label: 'Rectangle',
    key: 'P',
    help: 'Shift makes a square, and Alt only the frame.',
    twoCorners: true,
    begin(start) {
      const draw = ({ cell, shift, alt }: Pointing): Preview => {
        const outline = areaBetween(start.cell, shift ? squared(start.cell, cell) : cell);
        return { outline, board: newDraft().rectangle(hand.value, outline, alt).board };
      };
      return redrawn(start, draw, paintPreview);
    },
  },
  select: {
    label: 'Select',
    key: 'R',
    help: 'Drag a selection to move it, or with Alt to copy it.',
    twoCorners: true,
    begin(start) {
      const area = selection.value;
      return area && inRect(area, start.cell) ? moveSelection(start, area) : dragOutArea(start, select);
    },
  },
  lock: {
    label: 'Lock',
    key: 'L',
    help: 'Click or drag to keep the design aids away from cells, and again to let them back.',
    twoCorners: true,
    begin: (start) => dragOutArea(start, (area) => setLocks(area, !isLocked(start.cell))),
  },
};
