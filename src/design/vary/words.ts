import * as l10n from '@vscode/l10n';
import { findCells, type Board } from '../../core/board';
import { cellName, cellOf, grainIn, type Cell } from '../../core/cells';
import { pointName, pointOf } from '../../core/geometry';
import { NO_GRAIN } from '../../core/grains';
import { FLOOR } from '../../core/tiles';
import { capitalised, commaList, figure, listed, sentences } from '../../core/words';
import { modelCaveat } from '../../analysis/idea/words';
import { MOST_TRIES } from '../../solver/players';
import { isPiece } from './arrangements';
import type { Variation, Variations } from './types';

/** What would move from a cell: its grain if it has one, else its tile. */
function topPiece(cell: Cell): Cell {
  return grainIn(cell) === NO_GRAIN ? cell : cellOf(FLOOR, grainIn(cell));
}

/** "red grain at 2,3". */
export function pieceWords(board: Board, index: number): string {
  return l10n.t('{0} at {1}', cellName(topPiece(board.cells[index])), pointName(pointOf(board, index)));
}

/** Where the pieces that have moved now start: "Blue grain at 2,3 and red grain at 4,3". */
export function arrangementWords(before: Board, after: Board): string {
  const arrivals = findCells(after, isPiece).filter((index) => {
    const [was, is] = [before.cells[index], after.cells[index]];
    return was !== is && (was === FLOOR || grainIn(is) !== NO_GRAIN);
  });
  return capitalised(listed(arrivals.map((index) => pieceWords(after, index))));
}

function triesWords(tries: number): string {
  if (tries === 1) return l10n.t('about 1 try');
  return tries < MOST_TRIES ? l10n.t('about {0} tries', figure(tries)) : l10n.t('{0} tries or more', figure(tries));
}

/** "2 lures, about 14 tries". What was not proved is left out. */
export function meritWords({ lures, tries, openClaims }: Variation): string {
  const parts = [
    lures ? (lures === 1 ? l10n.t('1 lure') : l10n.t('{0} lures', figure(lures))) : '',
    tries === null ? '' : triesWords(tries),
    openClaims ? l10n.t('claims not proved to hold: {0}', openClaims) : '',
  ];
  return capitalised(commaList(parts.filter(Boolean)));
}

/** How far the search went. */
export function searchWords({ variations, tried, unknown, breaking, isComplete }: Variations): string {
  return sentences(
    isComplete
      ? l10n.t('Every other arrangement was tried: {0}.', figure(tried))
      : l10n.t('Arrangements tried: {0}. There are more.', figure(tried)),
    breaking > 0 && l10n.t('Left out to keep the claims and tricks: {0}.', figure(breaking)),
    unknown > 0 && l10n.t('The search ran out of budget on {0}.', figure(unknown)),
    variations.length > 0 && modelCaveat(),
  );
}
