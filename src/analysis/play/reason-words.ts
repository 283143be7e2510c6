import * as l10n from '@vscode/l10n';
import type { Board } from '../../core/board';
import { tileIn } from '../../core/cells';
import { actionOf, kindOf, type TILE_TABLE, type TileAction, type TileKind } from '../../core/tiles';
import type { Frame, Reason } from '../../engine/types';

function kindAt(board: Board, cell: number): TileKind {
  return kindOf(tileIn(board.cells[cell]));
}

/** The kinds of tile that keep some grain out. */
type Blocker = { [Kind in TileKind]: (typeof TILE_TABLE)[Kind]['admits'] extends 'all' ? never : Kind }[TileKind];

const BLOCKERS: Readonly<Partial<Record<TileKind, () => string>>> = {
  wall: () => l10n.t('rests: a wall is below it, and neither side is open'),
  glass: () => l10n.t('rests: glass is below it, and neither side is open'),
  gate: () => l10n.t('rests: a shut gate is below it, and neither side is open'),
  sink: () => l10n.t('rests: a sink of another colour is below it, and neither side is open'),
  sieve: () => l10n.t('rests: a sieve of another colour is below it, and neither side is open'),
  valve: () => l10n.t('rests: a valve that points another way is below it, and neither side is open'),
} satisfies Record<Blocker, () => string>;

const freeFall = (): string => l10n.t('falls: the cell below is free');
const FALLS_INTO: Readonly<Record<TileAction, () => string>> = {
  nothing: freeFall,
  delivers: () => l10n.t('falls: a sink of its colour is below it'),
  destroys: () => l10n.t('falls: nothing holds it off the spike below'),
  opensGates: freeFall,
  holds: freeFall,
  dyes: freeFall,
  mixes: freeFall,
};

function fallWords(board: Board, frame: Frame, below: number): string {
  if (frame.grains.some(({ cell }) => cell === below))
    return l10n.t('falls: it can merge with the grain on the mixer below');
  return FALLS_INTO[actionOf(tileIn(board.cells[below]))]();
}

/** A reason in a newcomer's words. The frame is the one that its pass starts from. */
export function reasonWords(board: Board, frame: Frame, { kind, cells }: Reason): string {
  switch (kind) {
    case 'falls':
      return fallWords(board, frame, cells[0]);
    case 'fallsWithColumn':
      return l10n.t('falls with the grain below it');
    case 'slidesLeft':
      return l10n.t('slides: only the left side is open');
    case 'slidesRight':
      return l10n.t('slides: only the right side is open');
    case 'balanced':
      return l10n.t('balanced: both sides are open');
    case 'contested':
      return l10n.t('both grains wanted this cell, so neither moved');
    case 'heldByMud':
      return l10n.t('held by mud');
    case 'heldByMixer':
      return l10n.t('waits on the mixer for another primary');
    case 'restsOnGrain':
      return l10n.t('rests: a grain is below it, and neither side is open');
    case 'rests': {
      const blocked = cells.length > 0 ? BLOCKERS[kindAt(board, cells[0])] : undefined;
      return blocked?.() ?? l10n.t("rests: the chamber's wall is below it, and neither side is open");
    }
  }
}
