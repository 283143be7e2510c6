import { computed, effect, signal } from '@preact/signals';
import type { Board } from '../../src/core/board';
import { cellName, cellOf, grainIn, tileIn, type Cell } from '../../src/core/cells';
import { DOWN, LEFT, RIGHT, UP } from '../../src/core/geometry';
import { COLOURS, GRAIN_TABLE, GRAINS, isColoured, NO_GRAIN, RED, STONE, type Colour } from '../../src/core/grains';
import { FLOOR, kindOf, TILE_KINDS, TILE_TABLE, tileOf, variantOf, WALL, type TileKind } from '../../src/core/tiles';
import { transformBoard, type Transform } from '../../src/core/transform';
import { remembered } from '../host';
import { announce } from '../ui/notices';
import { handOf, type Hand, type Symmetry } from './draft';

export type ToolName = 'brush' | 'eraser' | 'fill' | 'rectangle' | 'select' | 'lock';

export const tool = remembered<ToolName>('tool', 'brush');
export const colour = remembered<Colour>('colour', RED);
export const gateNumber = remembered('gateNumber', 1);
export const symmetry = remembered<Symmetry>('symmetry', 'none');

const lastPiece = remembered<Cell>('piece', WALL);
export const hand = signal<Hand>(handOf(lastPiece.value));

/** The one cell in hand; undefined for a larger stamp. */
export const piece = computed(() => (hand.value.stamp.cells.length === 1 ? hand.value.stamp.cells[0] : undefined));
effect(() => {
  if (piece.value !== undefined) lastPiece.value = piece.value;
});

export const handName = computed(() => {
  const { width, height } = hand.value.stamp;
  return piece.value === undefined ? `${width} × ${height} stamp` : cellName(piece.value);
});

/** The tiles of a kind that the palette shows, in the colour and number that are picked. */
export function tilesOfKind(kind: TileKind): Cell[] {
  const variants = {
    none: [0],
    colour: [colour.value],
    number: [gateNumber.value],
    direction: [UP, RIGHT, DOWN, LEFT],
  };
  return variants[TILE_TABLE[kind].variety].map((variant) => tileOf(kind, variant));
}

export const paletteTiles = computed(() => {
  const kinds = [...new Set<TileKind>(['wall', ...TILE_KINDS])];
  return kinds.flatMap(tilesOfKind);
});
export const PALETTE_GRAINS: readonly Cell[] = GRAINS.map((grain) => cellOf(FLOOR, grain));

function hold(held: Hand): void {
  hand.value = held;
  if (['eraser', 'select', 'lock'].includes(tool.value)) tool.value = 'brush';
  announce(`In hand: ${handName.value}`);
}

/** Takes a piece in hand, and with it its colour or number. */
export function holdPiece(cell: Cell): void {
  const tile = tileIn(cell);
  const grain = grainIn(cell);
  const { variety } = TILE_TABLE[kindOf(tile)];
  if (isColoured(grain)) colour.value = grain;
  else if (variety === 'colour') colour.value = variantOf(tile) as Colour;
  if (variety === 'number') gateNumber.value = variantOf(tile);
  hold(handOf(cell));
}

export function holdStamp(stamp: Board): void {
  if (stamp.cells.length === 1) holdPiece(stamp.cells[0]);
  else hold({ stamp, whole: true });
}

/** Gives the piece in hand the colour and number that are picked, if it takes either. */
function restyle(): void {
  const cell = piece.value;
  if (cell === undefined || hand.value.whole) return;
  if (isColoured(grainIn(cell))) hand.value = handOf(cellOf(FLOOR, colour.value));
  else if (grainIn(cell) === NO_GRAIN && kindOf(cell) !== 'valve') hand.value = handOf(tilesOfKind(kindOf(cell))[0]);
}

export function pickColour(picked: Colour): void {
  colour.value = picked;
  restyle();
  announce(`Colour: ${GRAIN_TABLE[picked].name}. In hand: ${handName.value}`);
}

export function pickGateNumber(picked: number): void {
  gateNumber.value = picked;
  restyle();
  announce(`Number: ${picked}. In hand: ${handName.value}`);
}

export function cycled<Item>(items: readonly Item[], present: Item | undefined, step: number): Item {
  return items[(items.findIndex((item) => item === present) + step + items.length) % items.length];
}

export function cycleColour(step: number): void {
  pickColour(cycled(COLOURS, colour.value, step));
}

export function cyclePiece(step: number): void {
  holdPiece(cycled([...paletteTiles.value, cellOf(FLOOR, colour.value), cellOf(FLOOR, STONE)], piece.value, step));
}

export function transformHand(transform: Transform): void {
  hand.value = { ...hand.value, stamp: transformBoard(hand.value.stamp, transform) };
  announce(`In hand: ${handName.value}`);
}
