import * as l10n from '@vscode/l10n';
import { tileIn, type Cell } from '../core/cells';
import { readMoves } from '../core/moves';
import { FLOOR, kindOf, TILE_KINDS, TILE_TABLE, tileOf, VARIANTS, type TileKind } from '../core/tiles';
import { capitalised } from '../core/words';
import { playthrough } from '../engine/playthrough';
import type { Playthrough } from '../engine/types';
import { parseLevel } from '../format/parse';

/** A page's demonstration is levels/codex/ID.gfl, played with the moves of its `x-demo` line. */
export function demonstrationOf(text: string): Playthrough {
  const { level, entries } = parseLevel(text);
  return playthrough(level.board, readMoves(entries.find(({ key }) => key === 'x-demo')?.value ?? ''));
}

export interface CodexPage {
  /** A tile's page goes by the name of its kind. */
  readonly id: string;
  readonly title: () => string;
  readonly rule: () => string;
  /** What to look for in the demonstration. */
  readonly watch: () => string;
  /** The text of the demonstration, for a page that has no file. */
  readonly text?: string;
  readonly tile?: Cell;
}

const TILE_DEMONSTRATIONS: Readonly<Record<TileKind, () => string>> = {
  floor: () => l10n.t('Sand falls through floor as far as it can, and a column falls together.'),
  wall: () => l10n.t('The walls decide where each turn sends the grain. Outside the board is wall too.'),
  sink: () =>
    l10n.t('Three red grains go into one red sink, one after another. The blue grain rests on it, and needs its own.'),
  sieve: () => l10n.t('The red grain passes through the red sieve. To the blue one it is a wall.'),
  spike: () =>
    l10n.t('The stone is lost to the spike, and no harm is done. When the red grain follows it, the level is lost.'),
  plate: () =>
    l10n.t('The stone presses the plate, and the gate opens for the next pass. When the stone leaves, the gate shuts.'),
  gate: () =>
    l10n.t('The grain waits on the shut gate, until a turn brings the stone on to the plate with the same number.'),
  valve: () =>
    l10n.t('The grain drops through the valve, but cannot come back the same way. The arrow turns with the chamber.'),
  mud: () => l10n.t('The mud stops the grain in mid-fall, beside a passage that it would have fallen past.'),
  glass: () => l10n.t('The glass bears the grain until the next move. After that there is floor in its place.'),
  dye: () => l10n.t('The red grain comes out blue. The stone goes through unchanged.'),
  mixer: () =>
    l10n.t(
      'Red waits on the mixer, even while the chamber turns. When yellow joins it, they leave as one orange grain.',
    ),
};

/** The page that tells of a cell: its tile's, or for a grain on floor, how sand slides. */
export function codexPageOf(cell: Cell): string {
  return cell !== FLOOR && tileIn(cell) === FLOOR ? 'sliding' : kindOf(tileIn(cell));
}

function tilePage(kind: TileKind): CodexPage {
  const { name, rule, variety } = TILE_TABLE[kind];
  return {
    id: kind,
    title: () => capitalised(name()),
    rule,
    watch: TILE_DEMONSTRATIONS[kind],
    tile: tileOf(kind, VARIANTS[variety][0]),
  };
}

export const CODEX: readonly CodexPage[] = [
  {
    id: 'sliding',
    title: () => l10n.t('Sliding'),
    rule: () =>
      l10n.t(
        'A grain that cannot fall looks to both sides. If just one is open, with room beside it and room below that, it slides down that side.',
      ),
    watch: () => l10n.t('The grain runs down the steps with no move made. It only brushes the cell beside it.'),
  },
  {
    id: 'balance',
    title: () => l10n.t('Balance'),
    rule: () => l10n.t('A grain with both sides open cannot choose, and stays balanced where it is.'),
    watch: () =>
      l10n.t('The red grain balances on its pillar. The blue one has a wall on one side, so it slides off the other.'),
  },
  {
    id: 'conflict',
    title: () => l10n.t('Conflict'),
    rule: () => l10n.t('All grains move at once. If two would slide into the same cell, even a sink, neither moves.'),
    watch: () => l10n.t('The two red grains want the same gap, so both stay, until a turn parts them.'),
  },
  ...TILE_KINDS.map(tilePage),
];
