import type { Level } from '../src/core/level';
import { chamberShapes } from '../src/scene/chamber';
import { DARK_PALETTE } from '../src/scene/palette';
import { group, label, type Shape } from '../src/scene/shapes';
import { svgOf } from '../src/scene/svg';
import { fitted, viewOf } from '../src/scene/view';

export interface SheetRow {
  readonly name: string;
  readonly levels: readonly Level[];
}

// In pixels.
const SLOT = { width: 200, height: 216 };
const PICTURE = { width: 184, height: 164 };
const HEADING = 26;
const LARGEST_CELL = 22;

function slotShapes({ board, title = '', intended = '' }: Level): Shape[] {
  const projection = fitted(board, PICTURE, 0, 0, LARGEST_CELL);
  const { scale } = projection;
  const [x, y] = [(SLOT.width - board.width * scale) / 2, HEADING + (PICTURE.height - board.height * scale) / 2];
  const caption = `${title} · par ${intended.length}`;
  return [
    group({ x: Math.round(x), y: Math.round(y), scale }, chamberShapes(board, viewOf(board, projection, DARK_PALETTE))),
    label(caption, 12, DARK_PALETTE.foreground, SLOT.width / 2, HEADING + PICTURE.height + 11),
  ];
}

/** Rows of levels as one SVG picture. */
export function contactSheet(rows: readonly SheetRow[]): string {
  const shapes = rows.map(({ name, levels }, row) =>
    group({ y: row * SLOT.height }, [
      label(name, 14, DARK_PALETTE.glass, 10, HEADING / 2, 'start'),
      ...levels.map((level, column) => group({ x: column * SLOT.width }, slotShapes(level))),
    ]),
  );
  const width = SLOT.width * Math.max(...rows.map(({ levels }) => levels.length));
  const height = SLOT.height * rows.length;
  const projection = { screen: { width, height }, centre: { x: width / 2, y: height / 2 }, scale: 1, angle: 0 };
  return svgOf(shapes, projection, { background: DARK_PALETTE.background, title: 'Contact sheet' });
}
