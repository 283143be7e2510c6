import { computed, effect, signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { Board } from '../../src/core/board';
import { cellName, cellOf, grainIn, tileIn, type Cell } from '../../src/core/cells';
import { DOWN, LEFT, RIGHT, UP } from '../../src/core/geometry';
import { COLOURS, GRAIN_TABLE, GRAINS, isColoured, NO_GRAIN, RED, STONE, type Colour } from '../../src/core/grains';
import { FLOOR, kindOf, TILE_KINDS, TILE_TABLE, tileOf, variantOf, WALL, type TileKind } from '../../src/core/tiles';
import { transformBoard, type Transform } from '../../src/core/transform';
import type { GridPage } from '../level/grid-page';
import { handOf, type Hand, type Symmetry } from './draft';

export type ToolName = 'brush' | 'eraser' | 'fill' | 'rectangle' | 'select' | 'lock';
export const PALETTE_GRAINS: readonly Cell[] = GRAINS.map((grain) => cellOf(FLOOR, grain));

export function cycled<Item>(items: readonly Item[], present: Item | undefined, step: number): Item {
  return items[(items.findIndex((item) => item === present) + step + items.length) % items.length];
}

/** The tool, and the piece or stamp that it paints. */
export class InHand {
  readonly tool = this.page.remembered<ToolName>('tool', 'brush');
  readonly colour = this.page.remembered<Colour>('colour', RED);
  readonly gateNumber = this.page.remembered('gateNumber', 1);
  readonly symmetry = this.page.remembered<Symmetry>('symmetry', 'none');

  private readonly lastPiece = this.page.remembered<Cell>('piece', WALL);
  readonly held = signal<Hand>(handOf(this.lastPiece.value));

  /** The one cell in hand; undefined for a larger stamp. */
  readonly piece = computed(() =>
    this.held.value.stamp.cells.length === 1 ? this.held.value.stamp.cells[0] : undefined,
  );

  readonly name = computed(() => {
    const { width, height } = this.held.value.stamp;
    return this.piece.value === undefined ? l10n.t('{0} × {1} stamp', width, height) : cellName(this.piece.value);
  });

  /** Whether the piece is a gate or a plate. */
  readonly isNumbered = computed(
    () => this.piece.value !== undefined && TILE_TABLE[kindOf(tileIn(this.piece.value))].variety === 'number',
  );

  readonly paletteTiles = computed(() => {
    const kinds = [...new Set<TileKind>(['wall', ...TILE_KINDS])];
    return kinds.flatMap((kind) => this.tilesOfKind(kind));
  });

  constructor(private readonly page: GridPage) {
    effect(() => {
      if (this.piece.value !== undefined) this.lastPiece.value = this.piece.value;
    });
  }

  /** The tiles of a kind that the palette shows, in the colour and number that are picked. */
  tilesOfKind(kind: TileKind): Cell[] {
    const variants = {
      none: [0],
      colour: [this.colour.value],
      number: [this.gateNumber.value],
      direction: [UP, RIGHT, DOWN, LEFT],
    };
    return variants[TILE_TABLE[kind].variety].map((variant) => tileOf(kind, variant));
  }

  private hold(held: Hand): void {
    this.held.value = held;
    if (['eraser', 'select', 'lock'].includes(this.tool.value)) this.tool.value = 'brush';
    this.page.announce(l10n.t('In hand: {0}', this.name.value));
  }

  /** Takes a piece in hand, and with it its colour or number. */
  holdPiece(cell: Cell): void {
    const tile = tileIn(cell);
    const grain = grainIn(cell);
    const { variety } = TILE_TABLE[kindOf(tile)];
    if (isColoured(grain)) this.colour.value = grain;
    else if (variety === 'colour') this.colour.value = variantOf(tile) as Colour;
    if (variety === 'number') this.gateNumber.value = variantOf(tile);
    this.hold(handOf(cell));
  }

  holdStamp(stamp: Board): void {
    if (stamp.cells.length === 1) this.holdPiece(stamp.cells[0]);
    else this.hold({ stamp, whole: true });
  }

  /** Gives the piece in hand the colour and number that are picked, if it takes either. */
  private restyle(): void {
    const cell = this.piece.value;
    if (cell === undefined || this.held.value.whole) return;
    if (isColoured(grainIn(cell))) this.held.value = handOf(cellOf(FLOOR, this.colour.value));
    else if (grainIn(cell) === NO_GRAIN && kindOf(cell) !== 'valve')
      this.held.value = handOf(this.tilesOfKind(kindOf(cell))[0]);
  }

  pickColour(picked: Colour): void {
    this.colour.value = picked;
    this.restyle();
    this.page.announce(l10n.t('Colour: {0}. In hand: {1}', GRAIN_TABLE[picked].name(), this.name.value));
  }

  pickGateNumber(picked: number): void {
    this.gateNumber.value = picked;
    this.restyle();
    this.page.announce(l10n.t('Number: {0}. In hand: {1}', picked, this.name.value));
  }

  cycleColour(step: number): void {
    this.pickColour(cycled(COLOURS, this.colour.value, step));
  }

  cyclePiece(step: number): void {
    this.holdPiece(
      cycled(
        [...this.paletteTiles.value, cellOf(FLOOR, this.colour.value), cellOf(FLOOR, STONE)],
        this.piece.value,
        step,
      ),
    );
  }

  transformHand(transform: Transform): void {
    this.held.value = { ...this.held.value, stamp: transformBoard(this.held.value.stamp, transform) };
    this.page.announce(l10n.t('In hand: {0}', this.name.value));
  }
}
