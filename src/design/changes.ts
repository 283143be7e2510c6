// What an edit changes for the player, in a designer's words.
import * as l10n from '@vscode/l10n';
import { provedOr } from '../analysis/answer';
import type { LevelAnalysis } from '../analysis/level-analysis';
import { momentsOf, pieceCellOf } from '../analysis/tricks/tell';
import { trickNames } from '../analysis/tricks/words';
import { findCells, type Board } from '../core/board';
import { grainIn } from '../core/cells';
import { pointName } from '../core/geometry';
import { grainName, GRAINS } from '../core/grains';
import { isRare, rareFirst, tileKindOf, trickName, type Trick } from '../core/tricks';
import { figure, listed, percent } from '../core/words';
import type { Work } from '../core/work';
import { occurrencesIn } from '../engine/occurrences';

/** A longer win is not spelt out. */
const LONGEST_SPELT = 24;

/** Names the grains that a board has fewer of. Undefined if there are none. */
export function lostGrainWords(before: Board, after: Board): string | undefined {
  const count = (board: Board, grain: number): number => findCells(board, (cell) => grainIn(cell) === grain).length;
  const lost = GRAINS.filter((grain) => count(after, grain) < count(before, grain)).map((grain) => {
    const fewer = count(before, grain) - count(after, grain);
    return fewer > 1 ? `${grainName(grain)} × ${fewer}` : grainName(grain);
  });
  return lost.length > 0 ? l10n.t('Takes away: {0}.', listed(lost)) : undefined;
}

/** At how many tiles a solution has the trick. */
function tilesUsed(board: Board, solution: string, trick: Trick): number {
  return new Set(momentsOf(trick, occurrencesIn(board, solution)).map((each) => pointName(pieceCellOf(each)))).size;
}

function* trickChanges(was: LevelAnalysis, now: LevelAnalysis): Work<string[]> {
  const [before, after] = [yield* was.tricks(), yield* now.tricks()];
  const [old, fresh] = [(yield* was.figures()).solution, (yield* now.figures()).solution];
  const gained = before.areAll ? after.found.filter((trick) => !before.found.includes(trick)) : [];
  const lost = after.areAll ? before.found.filter((trick) => !after.found.includes(trick)) : [];
  const oftener = before.found
    .filter((trick) => isRare(trick) && tileKindOf(trick) && after.found.includes(trick))
    .flatMap((trick) => {
      const count = tilesUsed(now.level.board, fresh ?? '', trick);
      const isMore = count > tilesUsed(was.level.board, old ?? '', trick);
      return isMore ? l10n.t('The solution now uses {0} at {1} tiles.', trickName(trick), count) : [];
    });
  return [
    ...(gained.length > 0 ? [l10n.t('Now needs {0}.', trickNames(rareFirst(gained)))] : []),
    ...oftener,
    ...(lost.length > 0 ? [l10n.t('No longer needs {0}.', trickNames(rareFirst(lost)))] : []),
  ];
}

/** The old solution, and the wins that broke a claim, where they win no more. */
function* closedWins(was: LevelAnalysis, now: LevelAnalysis): Work<string[]> {
  const { solution } = yield* was.figures();
  const closed: string[] = [];
  for (const moves of new Set([solution, ...(yield* was.claims()).map(({ counterexample }) => counterexample)]))
    if (moves && moves.length <= LONGEST_SPELT && !provedOr(yield* now.wins(moves), true)) closed.push(moves);
  return closed.slice(0, 2);
}

/** A sentence each, and always at least one. */
export function* changesBetween(was: LevelAnalysis, now: LevelAnalysis): Work<string[]> {
  const [before, after] = [yield* was.figures(), yield* now.figures()];
  const hadWin = (yield* was.idea()) !== undefined;
  const closed = hadWin ? yield* closedWins(was, now) : [];
  const [tight, wasTight] = [after.tightSteps ?? 0, before.tightSteps];
  const changes = [
    !hadWin && l10n.t('It can now be won by playing.'),
    closed.length > 0 && l10n.t('Closes {0}.', listed(closed)),
    ...(yield* trickChanges(was, now)),
    Boolean(before.winningBots?.length) && after.winningBots?.length === 0 && l10n.t('No bot wins any more.'),
    wasTight !== null &&
      tight > wasTight &&
      l10n.t('Steps with only one safe move: {0} → {1}.', figure(wasTight), figure(tight)),
  ].filter((change) => change !== false);
  if (changes.length > 0) return changes;
  const rates = [before, after].map(({ randomWinRate }) => (randomWinRate === null ? '?' : percent(randomWinRate)));
  if (rates[0] === rates[1]) return [l10n.t('It needs the same tricks as before.')];
  return [l10n.t('The chance of a lucky win: {0} → {1}.', ...rates)];
}
