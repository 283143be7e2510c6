import * as l10n from '@vscode/l10n';
import { MAX_SIDE, type Board } from '../../src/core/board';
import { type LevelEdit, type ShapeEdit } from '../../src/core/edits';
import { clamp, type Point, type Rect, type Size } from '../../src/core/geometry';
import { FLOOR, WALL } from '../../src/core/tiles';
import type { Transform } from '../../src/core/transform';
import { RIM } from '../../src/scene/view';
import type { Pointing } from '../board/pointer';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';
import type { Cursor } from './cursor';
import type { Gesture } from './gesture';
import type { Selection } from './selection';

/** The smallest rectangle that holds every cell but these. */
function boundsWithout({ width, height, cells }: Board, spare: number): Rect | undefined {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] === spare) continue;
    bottom = Math.floor(index / width);
    top = Math.min(top, bottom);
    left = Math.min(left, index % width);
    right = Math.max(right, index % width);
  }
  return right < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** How far past the rim an edge can be grabbed, and where the rulers end, in pixels. */
const GRIP_PIXELS = 7;
const RULER_PIXELS = 32;

/** Changes to the board's size, rows and columns. */
export class Reshaping {
  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
    private readonly cursor: Cursor,
    private readonly selection: Selection,
  ) {}

  private reshape(...edits: ShapeEdit[]): void {
    if (this.level.edit(...edits)) this.announceSize();
  }

  /** Takes a width or a height as it is typed, and once more when it is committed. */
  typeSize(side: keyof Size, length: number, isFinal: boolean): void {
    if (this.level.typeSize(side, length, isFinal) && isFinal) this.announceSize();
  }

  private announceSize(): void {
    const { width, height } = this.level.board.value;
    this.page.announce(l10n.t('The board is now {0} by {1}', width, height));
  }

  /** Makes this rectangle, which may reach past the board, the whole board. */
  resizeTo({ x, y, width, height }: Rect): void {
    this.reshape({
      kind: 'resize',
      left: -x,
      top: -y,
      right: x + width - this.level.board.value.width,
      bottom: y + height - this.level.board.value.height,
    });
  }

  transformLevel(transform: Transform): void {
    this.reshape({ kind: 'transform', transform });
  }

  /** The selection's rows or columns, or else those of the cell that keys act on. */
  linesHere(line: 'row' | 'column'): { first: number; count: number } {
    const area = this.selection.area.value ?? { ...this.cursor.here.value, width: 1, height: 1 };
    return line === 'row' ? { first: area.y, count: area.height } : { first: area.x, count: area.width };
  }

  insertLine(line: 'row' | 'column', side: 'before' | 'after'): void {
    const { first, count } = this.linesHere(line);
    this.reshape({ kind: 'insert', line, at: side === 'before' ? first : first + count });
  }

  removeLines(line: 'row' | 'column'): void {
    const { first, count } = this.linesHere(line);
    this.reshape(...Array.from({ length: count }, (): ShapeEdit => ({ kind: 'remove', line, at: first })));
  }

  /** Outer walls go first, since the level plays the same without them; only then outer floor, which changes it. */
  trim(): void {
    const kept = [WALL, FLOOR]
      .map((spare) => boundsWithout(this.level.board.value, spare))
      .find((area) => area && area.width * area.height < this.level.board.value.cells.length);
    if (kept) this.resizeTo(kept);
    else this.page.notify(l10n.t('There is nothing to trim: no outer row or column is all wall or all floor.'));
  }

  clearLevel(): void {
    const { width, height } = this.level.board.value;
    const runs = Array.from({ length: height }, (_, y) => [0, y, width, FLOOR] as const);
    const stale: LevelEdit[] =
      this.level.file.value?.typedHeader.intended === undefined
        ? []
        : [{ kind: 'header', key: 'intended', value: null }];
    if (this.level.edit({ kind: 'paint', runs }, ...stale)) this.page.announce(l10n.t('The board is clear'));
  }

  /** The edges under the pointer: -1 is the left or top one, 1 the right or bottom one. Undefined if it is on none. */
  edgesAt({ x, y }: Point): Point | undefined {
    const reach = RIM + GRIP_PIXELS / this.cursor.camera.projection.value.scale;
    const { width, height } = this.level.board.value;
    if (x < -reach || y < -reach || x > width + reach || y > height + reach) return undefined;
    const edges = { x: x < 0 ? -1 : Number(x >= width), y: y < 0 ? -1 : Number(y >= height) };
    return edges.x || edges.y ? edges : undefined;
  }

  /** The row or column whose number is under the pointer. */
  rulerAt({ place, cell }: Pointing): Rect | undefined {
    const reach = RIM + RULER_PIXELS / this.cursor.camera.projection.value.scale;
    const whole = this.selection.wholeBoard();
    if (place.y < 0 && place.y > -reach && cell.x >= 0 && cell.x < whole.width)
      return { ...whole, x: cell.x, width: 1 };
    if (place.x < 0 && place.x > -reach && cell.y >= 0 && cell.y < whole.height)
      return { ...whole, y: cell.y, height: 1 };
    return undefined;
  }

  dragEdges(start: Pointing, edges: Point): Gesture {
    const whole = this.selection.wholeBoard();
    let outline = whole;
    const span = (edge: number, side: number, travelled: number): [number, number] => {
      const length = clamp(side + edge * Math.round(travelled), 1, MAX_SIDE);
      return [edge < 0 ? side - length : 0, length];
    };
    return {
      move({ place }) {
        const [x, width] = span(edges.x, whole.width, place.x - start.place.x);
        const [y, height] = span(edges.y, whole.height, place.y - start.place.y);
        outline = { x, y, width, height };
        return { outline, resizing: true };
      },
      commit: () => {
        if (outline.width !== whole.width || outline.height !== whole.height) this.resizeTo(outline);
      },
    };
  }
}
