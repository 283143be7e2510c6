import * as l10n from '@vscode/l10n';
import { NOT_PROVED, proved, provedOr, type Answer } from '../analysis/answer';
import { piecesOf, type Piece } from '../analysis/idea/pieces';
import type { LevelAnalysis } from '../analysis/level-analysis';
import type { Board } from '../core/board';
import { cellName, grainIn, tileIn } from '../core/cells';
import { claimsOf, demandsOf, grainsNamed, isPlace, placesNamed, type Place } from '../core/claims';
import { contains, indexOf, pointName, pointOf } from '../core/geometry';
import { GRAIN_TABLE, grainName, NO_GRAIN } from '../core/grains';
import type { Level } from '../core/level';
import { FLOOR, WALL } from '../core/tiles';
import { RARE_TRICKS, type Trick } from '../core/tricks';
import type { Work } from '../core/work';
import { stepsAllowed, type Budget } from '../solver/budget';

/** The work that one board's pieces share, where a doubt may be told in place of an answer. */
const STEPS_FOR_TOOLS = 2e6;

export interface Losses {
  /** A sentence for each lure and tool that is proved lost. */
  readonly losses: string[];
  /** A sentence, if the budget ended before the rest were proved kept. */
  readonly doubts: string[];
}

/** Whether an edited level still needs a tool, where it was or where it has been moved to. */
function* keepsTool(was: LevelAnalysis, now: LevelAnalysis, tool: Piece, budget: Budget): Work<Answer<boolean>> {
  const [before, after] = [was.level.board, now.level.board];
  const alike = piecesOf(after).filter(({ piece }) => piece === tool.piece);
  const same =
    alike.find(({ index }) => index === tool.index) ??
    alike.find(({ index }) => after.cells[index] !== before.cells[index]);
  // A tile that only blocked the way is not missed where a wall does its job.
  if (after.cells[tool.index] === WALL && (yield* now.figures()).solution === (yield* was.figures()).solution)
    return proved(true);
  return same ? yield* now.isTool(same, budget) : proved(false);
}

/** The budget is for each piece. */
function* lostLuresAndTools(was: LevelAnalysis, now: LevelAnalysis, budget: Budget): Work<Losses> {
  const [lures, tools] = [yield* was.lures(), yield* was.tools(budget)];
  const losses: string[] = [];
  let isSure = lures.areAll && tools.areAll;
  for (const grain of lures.found.grains) {
    const { found, areAll } = yield* now.lures();
    if (found.grains.has(grain)) continue;
    if (areAll) losses.push(l10n.t('Loses the lure that sends {0} home too soon.', GRAIN_TABLE[grain].name()));
    else isSure = false;
  }
  for (const tool of tools.found) {
    const isKept = yield* keepsTool(was, now, tool, budget);
    isSure &&= isKept.isProved;
    if (provedOr(isKept, true)) continue;
    const grain = grainIn(tool.piece);
    const name = grain === NO_GRAIN ? cellName(tool.piece) : grainName(grain);
    losses.push(l10n.t('Loses a tool: the {0} at {1}.', name, pointName(pointOf(was.level.board, tool.index))));
  }
  return { losses, doubts: isSure ? [] : [l10n.t('It is not proved to keep every lure and tool.')] };
}

/** What to tell of an edit that is offered. Lures and tools stand for a level's idea only while it makes no claim. */
export function* lossesBetween(was: LevelAnalysis, now: LevelAnalysis, budget: Budget): Work<Losses> {
  if (claimsOf(was.level).length > 0 || !(yield* was.idea()) || !(yield* now.idea())) return { losses: [], doubts: [] };
  const share = Math.floor(STEPS_FOR_TOOLS / piecesOf(was.level.board).length);
  return yield* lostLuresAndTools(was, now, { ...budget, maxSteps: Math.min(stepsAllowed(budget), share) });
}

/** Whether every claim that held still does. */
export function* keepsClaims(was: LevelAnalysis, now: LevelAnalysis): Work<Answer<boolean>> {
  const before = yield* was.claims();
  const after = yield* now.claims(yield* was.heldClaims());
  if (after.some(({ holds }) => holds === false)) return proved(false);
  return [...before, ...after].some(({ holds }) => holds === null) ? NOT_PROVED : proved(true);
}

/** Whether a board still has what each `never` speaks of, so that none is met by taking that away. */
export function keepsWhatIsForbidden(level: Level, after: Board): boolean {
  const before = level.board;
  const forbidden = claimsOf(level)
    .flatMap(demandsOf)
    .flatMap(({ unwanted }) => unwanted ?? []);
  const count = (board: Board, place: Place): number =>
    board.cells.filter((_, index) => isPlace(board, index, place)).length;
  const keepsPlace = (place: Place): boolean => {
    if (!('cell' in place))
      return ('tile' in place && [FLOOR, WALL].includes(place.tile)) || count(after, place) >= count(before, place);
    const index = indexOf(before, place.cell);
    return !contains(before, place.cell) || tileIn(after.cells[index]) === tileIn(before.cells[index]);
  };
  const has = (board: Board, grain: unknown): boolean => board.cells.some((cell) => grainIn(cell) === grain);
  return (
    forbidden.flatMap(placesNamed).every(keepsPlace) &&
    forbidden.flatMap(grainsNamed).every((grain) => has(after, grain) || !has(before, grain))
  );
}

/** The tricks beyond the basic ones that the level needed, and is not proved to need still. */
export function* lostTricks(was: LevelAnalysis, now: LevelAnalysis): Work<Trick[]> {
  const { found } = yield* was.tricks(RARE_TRICKS);
  const kept = (yield* now.tricks(found)).found;
  return found.filter((trick) => !kept.includes(trick));
}

function* keepsTricks(was: LevelAnalysis, now: LevelAnalysis): Work<Answer<boolean>> {
  const before = yield* was.tricks(RARE_TRICKS);
  for (const trick of before.found) {
    const { isNeeded } = yield* now.needs(trick);
    if (!isNeeded) return isNeeded === null ? NOT_PROVED : proved(false);
  }
  return before.areAll ? proved(true) : NOT_PROVED;
}

function* keepsIntended(was: LevelAnalysis, now: LevelAnalysis): Work<Answer<boolean>> {
  const { intended } = was.level;
  return intended && provedOr(yield* was.wins(intended), true) ? yield* now.wins(intended) : proved(true);
}

function* keepsLuresAndTools(was: LevelAnalysis, now: LevelAnalysis): Work<Answer<boolean>> {
  if ((yield* was.heldClaims()).length > 0) return proved(true);
  const { losses, doubts } = yield* lostLuresAndTools(was, now, now.budget);
  return doubts.length > 0 && losses.length === 0 ? NOT_PROVED : proved(losses.length === 0);
}

/** Whether an edit keeps what a level is about: its intended win, its rare tricks, and the claims that hold or else its lures and tools. */
export function* keepsTheIdea(was: LevelAnalysis, now: LevelAnalysis): Work<Answer<boolean>> {
  if (!keepsWhatIsForbidden(was.level, now.level.board)) return proved(false);
  // The cheapest question comes first.
  for (const keeps of [keepsIntended, keepsClaims, keepsTricks, keepsLuresAndTools]) {
    const isKept = yield* keeps(was, now);
    if (!provedOr(isKept, false)) return isKept;
  }
  return proved(true);
}
