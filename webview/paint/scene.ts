import { computed } from '@preact/signals';
import { cellAt, findCells, type Board } from '../../src/core/board';
import { tileIn } from '../../src/core/cells';
import { inRect, pointOf, type Point, type Rect } from '../../src/core/geometry';
import { kindOf, tileOf, variantOf } from '../../src/core/tiles';
import { lockShapes } from '../../src/scene/aids';
import { chamberShapes } from '../../src/scene/chamber';
import { ghostShapes } from '../../src/scene/ghost';
import { cellRect, diagnosticMarks, outlineOf, rulers } from '../../src/scene/marks';
import { edgedLine, group, lineThrough, path, rect, type Shape } from '../../src/scene/shapes';
import type { View } from '../../src/scene/view';
import { stampArea, SYMMETRIES, type Symmetry } from './draft';
import type { Painter } from './painter';
import type { PaintPointer } from './pointer';

const MOST_OUTLINES = 400;
const MOST_LINKS = 64;

/** Joins a plate to its gates, or a gate to its plates. */
function linkShapes(shown: Board, from: Point, view: View): Shape[] {
  const tile = tileIn(cellAt(shown, from));
  const kind = kindOf(tile);
  if (kind !== 'plate' && kind !== 'gate') return [];
  const partner = tileOf(kind === 'plate' ? 'gate' : 'plate', variantOf(tile));
  const { palette, scale } = view;
  const partners = findCells(shown, (cell) => tileIn(cell) === partner).map((index) => pointOf(shown, index));
  const line = { stroke: palette.machine, lineWidth: 2 / scale, dash: [2 / scale, 5 / scale] };
  return [
    ...partners.slice(0, MOST_LINKS).flatMap((to) => edgedLine(lineThrough([from, to]), line, palette.floor)),
    ...partners
      .filter((to) => inRect(view.cells, to))
      .slice(0, MOST_OUTLINES)
      .flatMap((to) => outlineOf(cellRect(to), palette.machine, view)),
  ];
}

function symmetryAxes({ width, height }: Board, symmetry: Symmetry, { palette, scale }: View): Shape[] {
  const axes = { mirrorLeftRight: `M${width / 2} 0V${height}`, mirrorTopBottom: `M0 ${height / 2}H${width}` };
  const ink = { stroke: palette.accent, lineWidth: 1.5 / scale, dash: [8 / scale, 6 / scale] };
  return SYMMETRIES[symmetry].mirrors.flatMap((mirror) => edgedLine(axes[mirror], ink, palette.floor));
}

/** Fades what a resize would cut away, and tints what it would keep or add. */
function resizeShapes({ width, height }: Board, kept: Rect, { palette }: View): Shape[] {
  const [left, top] = [Math.max(kept.x, 0), Math.max(kept.y, 0)];
  const [right, bottom] = [Math.min(kept.x + kept.width, width), Math.min(kept.y + kept.height, height)];
  return [
    path(`M0 0H${width}V${height}H0ZM${left} ${top}V${bottom}H${right}V${top}Z`, {
      fill: palette.background,
      alpha: 0.75,
    }),
    rect(kept, { fill: palette.accent, alpha: 0.12 }),
  ];
}

/** What the design aids draw: under the locks' marks, and over them. */
export interface AidShapes {
  readonly under: readonly Shape[];
  readonly over: readonly Shape[];
}

/** Draws the grid while painting. */
export class PaintScene {
  /** The board as a click would leave it. */
  private readonly ghost = computed((): Board | undefined => {
    const { cursor, gestures, level, hand, toolbox } = this.painter;
    const cell = cursor.pointed.value;
    if (!cell || gestures.preview.value || level.whyLocked.value !== undefined || hand.tool.value === 'select')
      return undefined;
    const pointing = { cell, place: cell, shift: this.pointer.shiftHeld.value, alt: false };
    return toolbox.begin(pointing).move(pointing).board;
  });

  constructor(
    private readonly painter: Painter,
    private readonly pointer: PaintPointer,
  ) {}

  shapes(shown: Board, view: View, aids: AidShapes): Shape[] {
    const { level, verdicts, gestures, selection, overlays, locks, hand } = this.painter;
    const preview = gestures.preview.value;
    const outline = preview?.outline ?? selection.area.value;
    return [
      group(
        { alpha: level.file.value?.state === 'broken' ? 0.45 : 1 },
        chamberShapes(shown, view, { washes: overlays.washes(shown, view) }),
      ),
      ...overlays.shapes(shown, preview?.board ? preview : shown, view),
      ...aids.under,
      ...(locks.mask.value ? lockShapes(shown, locks.mask.value, view) : []),
      ...aids.over,
      ...rulers(shown, view),
      ...symmetryAxes(shown, hand.symmetry.value, view),
      ...diagnosticMarks(verdicts.diagnostics.value, view),
      ...(outline && preview?.resizing ? resizeShapes(shown, outline, view) : []),
      ...this.pointerShapes(shown, view),
      ...(outline
        ? [
            rect(outline, { fill: view.palette.accent, alpha: 0.14 }),
            ...outlineOf(outline, view.palette.accent, view, true),
          ]
        : []),
    ];
  }

  private pointerShapes(shown: Board, view: View): Shape[] {
    const { cursor, gestures, hand } = this.painter;
    const cell = cursor.pointed.value;
    if (!cell || gestures.preview.value?.resizing) return [];
    const area = hand.tool.value === 'brush' ? stampArea(hand.held.value, cell) : cellRect(cell);
    return [
      ...linkShapes(shown, cell, view),
      ...(this.ghost.value ? ghostShapes(shown, this.ghost.value, view) : []),
      ...outlineOf(area, cursor.isShown.value ? view.palette.foreground : view.palette.accent, view),
    ];
  }
}
