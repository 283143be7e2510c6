import { IdeaSearch, proveClaims } from '../analysis/idea/idea-search';
import type { ClaimResult } from '../analysis/idea/types';
import type { Budget } from '../analysis/verdict/types';
import { VerdictSearch } from '../analysis/verdict/verdict-search';
import { claimsOf, type Claim } from '../core/claims';
import type { Level } from '../core/level';
import { quietly, type Work } from '../core/work';
import { PositionGraph } from '../solver/graph';

function* searched(level: Level, budget: Budget): Work<VerdictSearch> {
  const search = new VerdictSearch(level, new PositionGraph(level.board, budget));
  yield* quietly(search.run());
  search.graph.allow(budget);
  return search;
}

/** For asking about a level's traps. Undefined where no win is known. */
export function* ideaSearchOf(level: Level, budget: Budget): Work<IdeaSearch | undefined> {
  return IdeaSearch.after(yield* searched(level, budget), []);
}

/** Whether each claim holds on a level, is false or was not proved. It costs nothing when there are none. */
export function* claimResults(level: Level, claims: readonly Claim[], budget: Budget): Work<ClaimResult[]> {
  return claims.length ? yield* proveClaims(yield* searched(level, budget), claims) : [];
}

function* provedAmong(level: Level, claims: readonly Claim[], budget: Budget): Work<Claim[]> {
  return (yield* claimResults(level, claims, budget)).filter(({ holds }) => holds).map(({ claim }) => claim);
}

/** The level's `must` and `trap` claims that hold now. */
export function* heldClaims(level: Level, budget: Budget): Work<Claim[]> {
  return yield* provedAmong(level, claimsOf(level), budget);
}

/** Those of `held` that are not proved on the candidate. It costs nothing when none is held. */
export function* brokenClaims(candidate: Level, held: readonly Claim[], budget: Budget): Work<Claim[]> {
  const kept = yield* provedAmong(candidate, held, budget);
  return held.filter((claim) => !kept.includes(claim));
}
