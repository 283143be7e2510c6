import type { CellRun } from '../core/edits';
import { inRect, type Point, type Rect, type Size } from '../core/geometry';
import type { LevelDiagnostic, Severity } from '../core/diagnostic';
import { inkOn, type Palette } from './palette';
import { circle, grown, inCell, label, rect, square, type Ink, type Shape } from './shapes';
import { isDetailed, RIM, type View } from './view';

const SIGNS: Readonly<Record<Severity, string>> = { error: '×', warning: '!', info: 'i', hint: 'i' };

function severityColour(severity: Severity, palette: Palette): string {
  return palette[severity === 'hint' ? 'info' : severity];
}

/** A frame on each cell that a diagnostic is about, and one badge on the first that is in sight. */
export function diagnosticMarks(
  diagnostics: readonly Pick<LevelDiagnostic, 'severity' | 'cells'>[],
  view: View,
): Shape[] {
  const { palette, scale } = view;
  // The first diagnostics matter most, so they are drawn last, on top.
  const marks = diagnostics.toReversed().map(({ severity, cells = [] }) => {
    const colour = severityColour(severity, palette);
    const seen = cells.filter((cell) => inRect(view.cells, cell));
    const ring = (ink: Ink): Shape =>
      isDetailed(view) ? square(0.96, ink, 0.12) : circle(Math.max(1, 7 / scale), ink);
    const frame = [
      ring({ stroke: palette.background, lineWidth: 4 / scale }),
      ring({ stroke: colour, lineWidth: 2 / scale, dash: isDetailed(view) ? [0.14, 0.1] : undefined }),
    ];
    const badge = [
      circle(0.17, { fill: colour, stroke: palette.background, lineWidth: 0.03 }, -0.36, -0.36),
      label(SIGNS[severity], 0.25, inkOn(colour, palette.background), -0.36, -0.35),
    ];
    return {
      frames: seen.map((cell) => inCell(cell, frame)),
      badges: isDetailed(view) ? seen.slice(0, 1).map((cell) => inCell(cell, badge, { upright: true })) : [],
    };
  });
  return [...marks.flatMap(({ frames }) => frames), ...marks.flatMap(({ badges }) => badges)];
}

/** A line about some cells that shows on any tile, being drawn in two colours. */
export function outlineOf(area: Rect, colour: string, { palette, scale }: View, dashed = false): Shape[] {
  const edge = grown(area, 1 / scale);
  return [
    rect(edge, { stroke: palette.background, lineWidth: 4 / scale }),
    rect(edge, { stroke: colour, lineWidth: 2 / scale, dash: dashed ? [5 / scale, 5 / scale] : undefined }),
  ];
}

export function cellRect({ x, y }: Point): Rect {
  return { x, y, width: 1, height: 1 };
}

/** Frames the cells that an edit changes. */
export function runOutlines(runs: readonly CellRun[], view: View): Shape[] {
  return runs.flatMap(([x, y, width]) => outlineOf({ x, y, width, height: 1 }, view.palette.warning, view));
}

/** Column and row numbers, since messages name cells by them. */
export function rulers(board: Size, { cells, palette, scale }: View): Shape[] {
  const widest = 8 * String(Math.max(board.width, board.height)).length + 10;
  const every = [1, 2, 5, 10, 20, 50, 100, 200].find((step) => step * scale >= widest) ?? 500;
  const numbers = (first: number, count: number): number[] =>
    Array.from({ length: count }, (_, offset) => first + offset).filter((number) => number % every === 0);
  const size = 10 / scale;
  return [
    ...numbers(cells.x, cells.width).map((x) => label(String(x), size, palette.faint, x + 0.5, -RIM - 14 / scale)),
    ...numbers(cells.y, cells.height).map((y) =>
      label(String(y), size, palette.faint, -RIM - 10 / scale, y + 0.5, 'end'),
    ),
  ];
}
