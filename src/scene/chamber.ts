import { cellAt, type Board } from '../core/board';
import { ALL_CELLS, grainIn, tileIn } from '../core/cells';
import { forEachCell, inRect, pointOf, type Point, type Rect, type Size } from '../core/geometry';
import { NO_GRAIN, type Grain } from '../core/grains';
import { actionOf, admissionOf, FLOOR, variantOf, WALL } from '../core/tiles';
import type { Frame } from '../engine/types';
import { brokenPane, flatColour, GRAIN_ON_TILE_SCALE, grainGlyph, tileGlyph } from './glyphs';
import { packColour, type Palette } from './palette';
import { grown, inCell, path, rect, type Placement, type Shape } from './shapes';
import { isDetailed, RIM, type View } from './view';

const WALL_CORNER = 0.2;

/** One colour for each cell in view, from `packColour`; 0 leaves a cell clear. */
export function cellWash(board: Size, area: Rect, colourAt: (index: number) => number): Shape {
  const colours = new Uint32Array(area.width * area.height);
  for (let row = 0, at = 0; row < area.height; row++) {
    const first = (area.y + row) * board.width + area.x;
    for (let column = 0; column < area.width; column++) colours[at++] = colourAt(first + column);
  }
  return { kind: 'pixels', ...area, colours };
}

const flatTables = new WeakMap<Palette, Uint32Array>();

function flatTable(palette: Palette): Uint32Array {
  let table = flatTables.get(palette);
  if (!table) {
    table = new Uint32Array(Math.max(...ALL_CELLS) + 1);
    for (const cell of ALL_CELLS) table[cell] = packColour(flatColour(cell, palette));
    flatTables.set(palette, table);
  }
  return table;
}

function flatCells(board: Board, { cells: area, palette }: View, frame: Frame | undefined): Shape {
  const table = flatTable(palette);
  const mask = frame ? tileIn(0xffff) : 0xffff;
  const colours = new Uint32Array(area.width * area.height);
  // Not through cellWash: this runs for a million cells on every stroke.
  for (let row = 0, at = 0; row < area.height; row++) {
    const first = (area.y + row) * board.width + area.x;
    for (let index = first; index < first + area.width; index++) colours[at++] = table[board.cells[index] & mask];
  }
  for (const broken of frame?.brokenGlass ?? []) {
    const { x, y } = pointOf(board, broken);
    if (inRect(area, { x, y })) colours[(y - area.y) * area.width + x - area.x] = table[FLOOR];
  }
  return { kind: 'pixels', ...area, colours };
}

/** The walls as one outline, so that they join without seams, rounded where a corner stands free. */
function wallOutline(board: Board, area: Rect): string {
  const isWall = (x: number, y: number): boolean => cellAt(board, { x, y }) === WALL;
  const corner = (x: number, y: number, towardsX: number, towardsY: number): number =>
    isWall(x + towardsX, y) || isWall(x, y + towardsY) ? 0 : WALL_CORNER;
  const parts: string[] = [];
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      if (!isWall(x, y)) continue;
      const left = x;
      while (x + 1 < area.x + area.width && isWall(x + 1, y)) x++;
      const [right, bottom] = [x + 1, y + 1];
      const [a, b, c, d] = [corner(left, y, -1, -1), corner(x, y, 1, -1), corner(x, y, 1, 1), corner(left, y, -1, 1)];
      parts.push(
        `M${left + a} ${y}H${right - b}${b ? `q${b} 0 ${b} ${b}` : ''}V${bottom - c}${c ? `q0 ${c} -${c} ${c}` : ''}` +
          `H${left + d}${d ? `q-${d} 0 -${d} -${d}` : ''}V${y + a}${a ? `q0 -${a} ${a} -${a}` : ''}Z`,
      );
    }
  }
  return parts.join('');
}

function gridLines({ x, y, width, height }: Rect): string {
  const columns = Array.from({ length: width }, (_, column) => `M${x + column} ${y}v${height}`);
  const rows = Array.from({ length: height }, (_, row) => `M${x} ${y + row}h${width}`);
  return [...columns, ...rows].join('');
}

export function grainShape(grain: Grain, at: Point, palette: Palette, placement: Placement = {}): Shape {
  return inCell(at, grainGlyph(grain, palette), { upright: true, ...placement });
}

export function grainScaleOn(board: Board, cell: number): number {
  const tile = tileIn(board.cells[cell]);
  return tile === FLOOR || admissionOf(tile) === 'onceBroken' ? 1 : GRAIN_ON_TILE_SCALE;
}

function detailedCells(board: Board, { cells: area, palette, scale }: View, frame: Frame | undefined): Shape[] {
  const outline = wallOutline(board, area);
  const shapes = [path(gridLines(area), { stroke: palette.gridLine, lineWidth: 1 / scale })];
  // The edge goes under the fill, which hides it wherever two walls meet. On small cells it would cost more than it shows.
  if (scale >= 24 || palette.highContrast)
    shapes.push(path(outline, { stroke: palette.wallEdge, lineWidth: 2 / scale }));
  shapes.push(path(outline, { fill: palette.wall }));
  const occupied = new Set(frame?.grains.map((grain) => grain.cell));
  forEachCell(area, (x, y) => {
    const index = y * board.width + x;
    const tile = tileIn(board.cells[index]);
    const grain = grainIn(board.cells[index]);
    if (tile !== FLOOR && tile !== WALL && !frame?.brokenGlass.has(index)) {
      const open = admissionOf(tile) === 'whileOpen' && (((frame?.openGates ?? 0) >> variantOf(tile)) & 1) === 1;
      const pressed = actionOf(tile) === 'opensGates' && occupied.has(index);
      shapes.push(inCell({ x, y }, tileGlyph(tile, palette, open || pressed)));
    }
    if (frame?.brokenGlass.has(index)) shapes.push(inCell({ x, y }, [brokenPane(palette)]));
    if (!frame && grain !== NO_GRAIN)
      shapes.push(grainShape(grain, { x, y }, palette, { scale: grainScaleOn(board, index) }));
  });
  return shapes;
}

export interface ChamberOptions {
  /** With a frame the chamber holds no grains, since whoever plays it draws them on their way. */
  readonly frame?: Frame;
  /** Drawn on the floor, under the tiles. */
  readonly washes?: readonly Shape[];
}

/** The chamber with its tiles, and the grains as the file places them. */
export function chamberShapes(board: Board, view: View, { frame, washes = [] }: ChamberOptions = {}): Shape[] {
  const { palette, scale } = view;
  const whole = { x: 0, y: 0, width: board.width, height: board.height };
  return [
    ...(isDetailed(view)
      ? [rect(whole, { fill: palette.floor }), ...washes, ...detailedCells(board, view, frame)]
      : [flatCells(board, view, frame), ...washes]),
    // Lines, not a filled rectangle beneath, which would cost a second coat of every pixel.
    rect(grown(whole, RIM * 0.4 - 0.5 / scale), { stroke: palette.wall, lineWidth: RIM * 0.8 + 1 / scale }, RIM / 2),
    rect(grown(whole, RIM * 0.85), { stroke: palette.rim, lineWidth: Math.max(RIM * 0.3, 1 / scale) }, RIM),
  ];
}
