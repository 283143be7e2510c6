// What a glance at the board proves, with no search. Each note is certain, so some useless pieces get none.
import * as l10n from '@vscode/l10n';
import { cellAt, type Board } from '../../core/board';
import { grainIn, tileIn } from '../../core/cells';
import { colourSet, coloursIn, futuresOf } from '../../core/colours';
import { DIRECTIONS, pointOf, STEP_X, STEP_Y, type Point } from '../../core/geometry';
import { COLOURS, GRAIN_TABLE, NO_GRAIN, type Colour } from '../../core/grains';
import { spokenLanguage, type Language } from '../../core/language';
import type { LevelDiagnostic } from '../../core/diagnostic';
import {
  actionOf,
  admissionOf,
  FLOOR,
  GATE_NUMBERS,
  removesGrain,
  variantOf,
  WALL,
  type Admission,
  type Tile,
  type TileAction,
} from '../../core/tiles';

const MOST_CELLS = 64;

/** No grain ever leaves or brushes past one of these. */
function isDeadEnd(tile: Tile): boolean {
  return admissionOf(tile) === 'none' || removesGrain(tile);
}

/** The first cells of each tile and grain, in reading order. */
interface Census {
  doing(action: TileAction, variant?: number): readonly Point[];
  admitting(admission: Admission, variant?: number): readonly Point[];
  /** These two give a bit for each colour or number that such a tile has. */
  variantsDoing(action: TileAction): number;
  variantsAdmitting(admission: Admission): number;
  grains(colour: Colour): readonly Point[];
  readonly sealedSinks: readonly Point[];
}

function isSealed(board: Board, { x, y }: Point): boolean {
  return DIRECTIONS.every((way) => isDeadEnd(tileIn(cellAt(board, { x: x + STEP_X[way], y: y + STEP_Y[way] }))));
}

function censusOf(board: Board): Census {
  const tiles = new Map<Tile, Point[]>();
  const grains = new Map<number, Point[]>();
  const sealedSinks: Point[] = [];
  const list = (lists: Map<number, Point[]>, key: number, index: number): void => {
    const places = lists.get(key);
    if (!places) lists.set(key, [pointOf(board, index)]);
    else if (places.length < MOST_CELLS) places.push(pointOf(board, index));
  };
  const { cells } = board;
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] === FLOOR || cells[index] === WALL) continue;
    const tile = tileIn(cells[index]);
    const grain = grainIn(cells[index]);
    if (tile !== FLOOR) list(tiles, tile, index);
    if (grain !== NO_GRAIN) list(grains, grain, index);
    if (actionOf(tile) === 'delivers' && sealedSinks.length < MOST_CELLS && isSealed(board, pointOf(board, index))) {
      sealedSinks.push(pointOf(board, index));
    }
  }
  const present = [...tiles.keys()].sort((first, second) => first - second);
  const where = (test: (tile: Tile) => boolean, variant?: number): Point[] => {
    const found: Point[] = [];
    for (const tile of present)
      if ((variant ?? variantOf(tile)) === variantOf(tile) && test(tile)) found.push(...(tiles.get(tile) ?? []));
    return found;
  };
  const variants = (test: (tile: Tile) => boolean): number =>
    present.reduce((bits, tile) => (test(tile) ? bits | (1 << variantOf(tile)) : bits), 0);
  return {
    variantsDoing: (action) => variants((tile) => actionOf(tile) === action),
    variantsAdmitting: (admission) => variants((tile) => admissionOf(tile) === admission),
    doing: (action, variant) => where((tile) => actionOf(tile) === action, variant),
    admitting: (admission, variant) => where((tile) => admissionOf(tile) === admission, variant),
    grains: (colour) => grains.get(colour) ?? [],
    sealedSinks,
  };
}

function note(code: string, message: () => string, cells: readonly Point[]): LevelDiagnostic[] {
  return cells.length ? [{ code, severity: 'info', message: message(), cells }] : [];
}

function colourNotes(census: Census, placed: readonly Colour[]): LevelDiagnostic[] {
  const dyes = census.variantsDoing('dyes');
  const partners = census.variantsDoing('mixes') ? colourSet(placed) | dyes : 0;
  const sinks = census.variantsDoing('delivers');
  const possible = placed.reduce<number>((all, colour) => all | futuresOf(colour, dyes, partners), 0);
  const stranded = colourSet(placed.filter((colour) => !(futuresOf(colour, dyes, partners) & sinks)));
  return coloursIn(stranded | (sinks & ~possible)).flatMap((colour) => {
    const { name } = GRAIN_TABLE[colour];
    return [
      ...note(
        'no-sink',
        () => l10n.t('There is no {0} sink, and no dye or mixer can turn {0} into a colour that has one', name()),
        stranded & (1 << colour) ? census.grains(colour) : [],
      ),
      ...note(
        'unused-sink',
        () => l10n.t('Nothing can use the {0} sink: no grain is {0} or can become {0}', name()),
        possible & (1 << colour) ? [] : census.doing('delivers', colour),
      ),
    ];
  });
}

function gateNotes(census: Census): LevelDiagnostic[] {
  const unpaired = census.variantsAdmitting('whileOpen') ^ census.variantsDoing('opensGates');
  return GATE_NUMBERS.filter((number) => unpaired & (1 << number)).flatMap((number) => {
    const gates = census.admitting('whileOpen', number);
    const plates = census.doing('opensGates', number);
    if (!plates.length)
      return note('no-plate', () => l10n.t('Gate {0} never opens: there is no plate {0}', number), gates);
    return note('no-gate', () => l10n.t('Plate {0} opens nothing: there is no gate {0}', number), plates);
  });
}

const known = new WeakMap<Board, { language: Language; notes: readonly LevelDiagnostic[] }>();

/** One note for each colour or gate number at fault, in one pass. A board with nothing to solve gets none. */
export function notesOn(board: Board): readonly LevelDiagnostic[] {
  const language = spokenLanguage();
  const kept = known.get(board);
  let notes = kept?.language === language ? kept.notes : undefined;
  if (!notes) {
    const census = censusOf(board);
    const placed = COLOURS.filter((colour) => census.grains(colour).length);
    const sealed = (): string => l10n.t('Nothing can use this sink: it has a wall, sink or spike on every side');
    notes = placed.length
      ? [...colourNotes(census, placed), ...note('sealed-sink', sealed, census.sealedSinks), ...gateNotes(census)]
      : [];
    known.set(board, { language, notes });
  }
  return notes;
}
