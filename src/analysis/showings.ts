import { pointOf } from '../core/geometry';
import type { Level } from '../core/level';
import { MOVES } from '../core/moves';
import { Random } from '../core/random';
import type { Work } from '../core/work';
import { PositionGraph } from '../solver/graph';
import { luckyRun } from '../solver/lucky-run';
import { Routes } from '../solver/routes';
import { SAFE, Safety, UNPROVED } from '../solver/safety';
import { closestPlay, gatherEvidence, intendedEnding, type Evidence } from './evidence';
import { botWinsInTime, limitOf, statesOf, surelyAllowed } from './facts';
import { findingsOf } from './findings';
import { Inquiry } from './inquiry';
import type { Showing } from './play-types';
import { reachOf } from './reach';
import {
  botShowing,
  causeShowing,
  intendedShowing,
  randomShowing,
  solutionShowing,
  tightShowing,
} from './showing-words';
import { DEFAULT_BUDGET, type Budget, type Finding } from './types';

const MAX_SOLUTIONS = 12;
/** How long a bot plays where no win sets a limit. */
const BOT_MOVES_WITHOUT_LIMIT = 12;
const ORDER: readonly Showing['kind'][] = ['solution', 'unsolvable', 'trivial', 'intended', 'bot', 'random', 'tight'];

/** Each step of the work yields the list so far. */
type Listing = Work<void, Showing[]>;

class Programme {
  private readonly showings = new Map<string, Showing>();
  private readonly inquiry: Inquiry;
  private evidence: Evidence = {};

  constructor(
    private readonly level: Level,
    private readonly budget: Budget,
    private readonly graph: PositionGraph,
  ) {
    this.inquiry = new Inquiry(level, graph);
  }

  get list(): Showing[] {
    return ORDER.flatMap((kind) => [...this.showings.values()].filter((showing) => showing.kind === kind));
  }

  *compile(): Listing {
    const { inquiry, graph, budget } = this;
    // It needs no search, so it need not wait for one. What is said of it is settled later.
    this.evidence.intended = yield* intendedEnding(inquiry);
    yield* this.addIntended();
    graph.allow(budget);
    // A grain with no route needs no search, but only a search finds the closest play to watch.
    for (const news of inquiry.run({ routeProof: false })) yield news && this.addEarlyProofs();
    this.evidence = yield* gatherEvidence(inquiry);
    // A search that spent its work still leaves things to watch.
    graph.allow(budget);
    this.evidence.intended ??= yield* intendedEnding(inquiry);
    yield* this.addIntended();
    yield* this.addCause();
    yield* this.addBots();
    yield* this.addSolutions();
    yield* this.addFilters();
    yield* this.addSafeMoves();
    yield* this.addReach();
  }

  private add(...showings: Showing[]): Showing[] {
    for (const showing of showings) this.showings.set(showing.id, showing);
    return this.list;
  }

  private findingFor(id: string): Finding | undefined {
    return findingsOf(this.inquiry.facts, this.evidence).find(({ showing }) => showing === id);
  }

  private addEarlyProofs(): Showing[] {
    const { facts } = this.inquiry;
    if (facts.solution !== undefined) this.add(solutionShowing(facts, facts.solution));
    return this.add(
      ...botWinsInTime(facts).map(({ bot, moves }) =>
        botShowing(bot, { outcome: 'won', movesPlayed: moves.length }, limitOf(facts)),
      ),
    );
  }

  private *addIntended(): Listing {
    const { intended } = this.level;
    const ending = this.evidence.intended;
    if (intended && ending)
      yield this.add(intendedShowing(intended.slice(0, ending.movesPlayed), this.findingFor('intended')));
  }

  private *addCause(): Listing {
    const { facts, layers } = this.inquiry;
    const trivial = this.findingFor('trivial');
    if (trivial) yield this.add(causeShowing('trivial', trivial));
    const finding = this.findingFor('unsolvable');
    if (!finding) return;
    const cause = causeShowing('unsolvable', finding);
    if (!layers || facts.solution !== undefined || this.evidence.spikes) return yield this.add(cause);
    const { moves, left } = this.evidence.closest ?? (yield* closestPlay(layers));
    const caption = this.evidence.closest ? cause.caption : `${cause.caption} This is the closest play that was found.`;
    yield this.add({ ...cause, caption, moves, left: left.map(({ endsAt }) => pointOf(this.level.board, endsAt)) });
  }

  private *addBots(): Listing {
    const { facts, layers } = this.inquiry;
    if (!layers) return;
    const allowed = surelyAllowed(facts);
    const { atUsualLimit } = this.evidence;
    for (const bot of this.level.bots) {
      const lateWin =
        atUsualLimit && 'bot' in atUsualLimit && atUsualLimit.bot === bot ? atUsualLimit.moves : undefined;
      const moves = lateWin ?? ''.padEnd(allowed === Infinity ? BOT_MOVES_WITHOUT_LIMIT : allowed, bot);
      const ending = yield* this.graph.ending(moves);
      if (!ending) continue;
      // Winners were listed early, and now take their places among the rest.
      this.showings.delete(`bot-${bot}`);
      yield this.add(botShowing(bot, ending, limitOf(facts)));
    }
  }

  private *addSolutions(): Listing {
    const { facts, layers } = this.inquiry;
    if (!layers || facts.solution === undefined) return;
    yield this.add(solutionShowing(facts, facts.solution));
    const routes = this.inquiry.routes ?? (yield* Routes.of(layers));
    if (!routes) return;
    const listed = routes.first(MAX_SOLUTIONS);
    yield this.add(...listed.map((moves, index) => solutionShowing(facts, moves, index, listed.length, routes.count)));
  }

  private *addFilters(): Listing {
    const { facts, routes, safety } = this.inquiry;
    const limit = limitOf(facts);
    if (facts.solution === undefined || limit === undefined || statesOf(facts).solvable !== 'pass') return;
    if (routes && safety) {
      const route = this.evidence.easiestRoute ?? (yield* routes.easiest(safety));
      yield this.add(tightShowing(facts, route.map(({ move }) => move).join('')));
    }
    const run = facts.luck?.exact ? yield* luckyRun(this.graph, limit, new Random(facts.solution)) : undefined;
    yield this.add(randomShowing(facts, limit, run, this.findingFor('random')));
  }

  private *addSafeMoves(): Listing {
    const { graph, evidence } = this;
    graph.allow(this.budget);
    const safety = this.inquiry.safety ?? new Safety(graph);
    const routes = this.list.filter(
      ({ kind }) =>
        kind === 'solution' || kind === 'tight' || (kind === 'intended' && evidence.intended?.outcome === 'won'),
    );
    for (const showing of routes.toSorted((first, second) => Number(second.fault) - Number(first.fault))) {
      yield this.add({ ...showing, safe: yield* safeMovesAlong(graph, safety, showing.moves) });
    }
  }

  private *addReach(): Listing {
    const cause = this.showings.get('unsolvable');
    if (!cause?.left) return;
    const work = reachOf(this.level.board, this.budget);
    for (let step = work.next(); ; step = work.next()) {
      yield step.value && this.add({ ...cause, reach: step.value });
      if (step.done) return;
    }
  }
}

/** For each step of a winning route, the safe moves, or null unless all three are proved one way or the other. */
function* safeMovesAlong(graph: PositionGraph, safety: Safety, moves: string): Work<(string | null)[]> {
  const safe: (string | null)[] = Array.from(moves, () => null);
  const nodes = (yield* graph.walk(moves)).slice(0, -1);
  for (const node of nodes) safety.markSafe(node);
  for (const [step, node] of nodes.entries()) {
    const prospects: number[] = [];
    for (let move = 0; move < 3; move++) prospects.push(yield* safety.prove(graph.follow(node, move)));
    if (!prospects.includes(UNPROVED)) safe[step] = MOVES.filter((_, move) => prospects[move] === SAFE).join('');
  }
  return safe;
}

/** Everything of a level that can be watched, the shortest solution first. It yields the list so far. */
export function* showingsOf(
  level: Level,
  budget: Budget = DEFAULT_BUDGET,
  graph = new PositionGraph(level.board, budget),
): Work<Showing[], Showing[]> {
  const programme = new Programme(level, budget, graph);
  yield* programme.compile();
  return programme.list;
}
