// What a glance at the board proves, with no search. Each note is certain, so some useless pieces go unremarked.
import { cellAt, type Board } from '../../core/board';
import { grainIn, tileIn } from '../../core/cells';
import { DIRECTIONS, pointOf, STEP_X, STEP_Y, type Point } from '../../core/geometry';
import { COLOURS, GRAIN_TABLE, mix, NO_GRAIN, type Colour } from '../../core/grains';
import type { LevelDiagnostic } from '../../core/diagnostic';
import { GATE_NUMBERS, kindOf, tileOf, type TileKind } from '../../core/tiles';

const MOST_CELLS = 64;
/** No grain ever leaves or brushes past one of these. */
const DEAD_ENDS: readonly TileKind[] = ['wall', 'sink', 'spike'];

/** The first cells of each tile and grain, in reading order. */
interface Census {
  tiles(kind: TileKind, variant?: number): readonly Point[];
  grains(colour: Colour): readonly Point[];
  readonly sealedSinks: readonly Point[];
}

function isSealed(board: Board, { x, y }: Point): boolean {
  return DIRECTIONS.every((way) =>
    DEAD_ENDS.includes(kindOf(tileIn(cellAt(board, { x: x + STEP_X[way], y: y + STEP_Y[way] })))),
  );
}

function censusOf(board: Board): Census {
  const tiles = Array.from({ length: 256 }, (): Point[] => []);
  const grains = Array.from({ length: 8 }, (): Point[] => []);
  const sealedSinks: Point[] = [];
  const { cells } = board;
  for (let index = 0; index < cells.length; index++) {
    const tile = tileIn(cells[index]);
    const grain = grainIn(cells[index]);
    if (tiles[tile].length < MOST_CELLS) tiles[tile].push(pointOf(board, index));
    if (grain !== NO_GRAIN && grains[grain].length < MOST_CELLS) grains[grain].push(pointOf(board, index));
    if (kindOf(tile) === 'sink' && sealedSinks.length < MOST_CELLS && isSealed(board, pointOf(board, index))) {
      sealedSinks.push(pointOf(board, index));
    }
  }
  return { tiles: (kind, variant) => tiles[tileOf(kind, variant)], grains: (colour) => grains[colour], sealedSinks };
}

function note(code: string, message: string, cells: readonly Point[]): LevelDiagnostic[] {
  return cells.length ? [{ code, severity: 'info', message, cells }] : [];
}

function colourNotes(census: Census, placed: readonly Colour[]): LevelDiagnostic[] {
  const dyes = COLOURS.filter((colour) => census.tiles('dye', colour).length);
  const partners = census.tiles('mixer').length ? [...placed, ...dyes] : [];
  const futuresOf = (colour: Colour): number[] =>
    [colour, ...dyes].flatMap((each) => [each, ...partners.map((partner) => mix(each, partner))]);
  const possible = placed.flatMap(futuresOf);
  return COLOURS.flatMap((colour) => {
    const { name } = GRAIN_TABLE[colour];
    const isStranded = !futuresOf(colour).some((future) => census.tiles('sink', future).length);
    return [
      ...note(
        'no-sink',
        `There is no ${name} sink, and no dye or mixer can turn ${name} into a colour that has one`,
        isStranded ? census.grains(colour) : [],
      ),
      ...note(
        'unused-sink',
        `Nothing can use the ${name} sink: no grain is ${name} or can become ${name}`,
        possible.includes(colour) ? [] : census.tiles('sink', colour),
      ),
    ];
  });
}

function gateNotes(census: Census): LevelDiagnostic[] {
  return GATE_NUMBERS.flatMap((number) => {
    const gates = census.tiles('gate', number);
    const plates = census.tiles('plate', number);
    if (!plates.length) return note('no-plate', `Gate ${number} never opens: there is no plate ${number}`, gates);
    return gates.length ? [] : note('no-gate', `Plate ${number} opens nothing: there is no gate ${number}`, plates);
  });
}

const known = new WeakMap<Board, readonly LevelDiagnostic[]>();

/** One note for each colour or gate number at fault, in one pass. A board with nothing to solve gets none. */
export function notesOn(board: Board): readonly LevelDiagnostic[] {
  let notes = known.get(board);
  if (!notes) {
    const census = censusOf(board);
    const placed = COLOURS.filter((colour) => census.grains(colour).length);
    const sealed = 'Nothing can use this sink: it has a wall, sink or spike on every side';
    notes = placed.length
      ? [...colourNotes(census, placed), ...note('sealed-sink', sealed, census.sealedSinks), ...gateNotes(census)]
      : [];
    known.set(board, notes);
  }
  return notes;
}
