import { computed } from '@preact/signals';
import { cellAt, findCells, type Board } from '../../src/core/board';
import { tileIn } from '../../src/core/cells';
import { inRect, pointOf, type Point, type Rect } from '../../src/core/geometry';
import { kindOf, tileOf, variantOf } from '../../src/core/tiles';
import { heatShapes, lockShapes } from '../../src/scene/aids';
import { chamberShapes } from '../../src/scene/chamber';
import { ghostShapes } from '../../src/scene/ghost';
import { cellRect, outlineOf, diagnosticMarks, rulers, runOutlines } from '../../src/scene/marks';
import { group, lineThrough, path, rect, type Shape } from '../../src/scene/shapes';
import type { View } from '../../src/scene/view';
import { locks } from '../aids/locks';
import { aidShapes, considered, proposed } from '../aids/session';
import { heat } from '../aids/whatIf';
import { diagnostics } from '../level/analysis';
import { board, file, whyLocked } from '../level/document';
import { cursorShown, pointed } from './cursor';
import { stampArea, SYMMETRIES } from './draft';
import { preview } from './gesture';
import { hand, symmetry, tool } from './hand';
import { overlayShapes, overlayWashes } from './overlays';
import { shiftHeld } from './pointer';
import { selection } from './selection';
import { TOOLS } from './tools';

const MOST_OUTLINES = 400;
const MOST_LINKS = 64;

/** The board as a click would leave it. */
const ghost = computed((): Board | undefined => {
  const cell = pointed.value;
  if (!cell || preview.value || whyLocked.value !== undefined || tool.value === 'select') return undefined;
  const pointing = { cell, place: cell, shift: shiftHeld.value, alt: false };
  return TOOLS[tool.value].begin(pointing).move(pointing).board;
});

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
    ...partners.slice(0, MOST_LINKS).map((to) => path(lineThrough([from, to]), line)),
    ...partners
      .filter((to) => inRect(view.cells, to))
      .slice(0, MOST_OUTLINES)
      .flatMap((to) => outlineOf(cellRect(to), palette.machine, view)),
  ];
}

function symmetryAxes({ width, height }: Board, { palette, scale }: View): Shape[] {
  const axes = { mirrorLeftRight: `M${width / 2} 0V${height}`, mirrorTopBottom: `M0 ${height / 2}H${width}` };
  const ink = { stroke: palette.accent, lineWidth: 1.5 / scale, dash: [8 / scale, 6 / scale] };
  return SYMMETRIES[symmetry.value].mirrors.map((mirror) => path(axes[mirror], ink));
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

function pointerShapes(shown: Board, view: View): Shape[] {
  const cell = pointed.value;
  if (!cell || preview.value?.resizing) return [];
  const area = tool.value === 'brush' ? stampArea(hand.value, cell) : cellRect(cell);
  return [
    ...linkShapes(shown, cell, view),
    ...(ghost.value ? ghostShapes(shown, ghost.value, view) : []),
    ...outlineOf(area, cursorShown.value ? view.palette.foreground : view.palette.accent, view),
  ];
}

export function paintScene(view: View): Shape[] {
  const shown = preview.value?.board ?? proposed.value ?? board.value;
  if (!shown.cells.length) return [];
  if (considered.value)
    return [...chamberShapes(shown, view), ...rulers(shown, view), ...runOutlines(considered.value.runs, view)];
  const outline = preview.value?.outline ?? selection.value;
  return [
    group(
      { alpha: file.value?.state === 'broken' ? 0.45 : 1 },
      chamberShapes(shown, view, { washes: overlayWashes(shown, view) }),
    ),
    ...overlayShapes(shown, preview.value?.board ? preview.value : shown, view),
    ...(heat.value ? heatShapes(shown, heat.value.cells, view) : []),
    ...(locks.value ? lockShapes(shown, locks.value, view) : []),
    ...aidShapes(view),
    ...rulers(shown, view),
    ...symmetryAxes(shown, view),
    ...diagnosticMarks(diagnostics.value, view),
    ...(outline && preview.value?.resizing ? resizeShapes(shown, outline, view) : []),
    ...pointerShapes(shown, view),
    ...(outline
      ? [
          rect(outline, { fill: view.palette.accent, alpha: 0.14 }),
          ...outlineOf(outline, view.palette.accent, view, true),
        ]
      : []),
  ];
}
