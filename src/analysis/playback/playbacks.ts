import * as l10n from '@vscode/l10n';
import { pointOf } from '../../core/geometry';
import type { Level } from '../../core/level';
import { MOVES } from '../../core/moves';
import { Random } from '../../core/random';
import { sentences } from '../../core/words';
import type { Work } from '../../core/work';
import type { PositionGraph } from '../../solver/graph';
import { luckyRun } from '../../solver/lucky-run';
import { Routes } from '../../solver/routes';
import { SAFE, Safety, UNPROVED } from '../../solver/safety';
import { closestPlay, gatherReasons, intendedEnding } from '../verdict/reasons';
import { checkClaims } from '../verdict/claims';
import { statesOf } from '../verdict/figures';
import { bestWinOf, botWinsInTime, limitOf, surelyAllowed } from '../verdict/proved';
import { findingsOf } from '../verdict/findings';
import { LevelAnalysis } from '../level-analysis';
import type { Playback } from './types';
import { reachOf } from './reach';
import {
  bestWinPlayback,
  botPlayback,
  causePlayback,
  claimPlayback,
  intendedPlayback,
  randomPlayback,
  solutionPlayback,
  tightPlayback,
} from './words';
import { DEFAULT_BUDGET, type Budget, type Finding, type VerdictReasons } from '../verdict/types';

const MAX_SOLUTIONS = 12;
/** How long a bot plays where no win sets a limit. */
const BOT_MOVES_WITHOUT_LIMIT = 12;
const ORDER: readonly Playback['kind'][] = [
  'solution',
  'unsolvable',
  'trivial',
  'intended',
  'claim',
  'bot',
  'random',
  'tight',
];

/** Each step of the work yields the list so far. */
type Listing = Work<void, Playback[]>;

class PlaybackFinder {
  private readonly playbacks = new Map<string, Playback>();
  private readonly analysis: LevelAnalysis;
  private reasons: VerdictReasons = {};

  constructor(
    private readonly level: Level,
    private readonly budget: Budget,
    graph: PositionGraph | undefined,
    knownWin: string | undefined,
  ) {
    // A grain with no route needs no search, but only a search finds the closest play to watch.
    this.analysis = new LevelAnalysis(level, budget, { graph, routeProof: false, guided: true });
    this.analysis.search.proved.guidedWin = knownWin;
  }

  get list(): Playback[] {
    return ORDER.flatMap((kind) => [...this.playbacks.values()].filter((playback) => playback.kind === kind));
  }

  *compile(): Listing {
    const { search, graph, budget } = this.analysis;
    if (search.proved.guidedWin) yield this.addEarlyProofs();
    // It needs no search, so it need not wait for one. What is said of it is settled later.
    this.reasons.intended = yield* intendedEnding(search);
    yield* this.addIntended();
    graph.allow(budget);
    for (const news of this.analysis.proveVerdict()) yield news && this.addEarlyProofs();
    this.reasons = yield* gatherReasons(search);
    // A search that spent its work still leaves things to watch.
    graph.allow(budget);
    this.reasons.intended ??= yield* intendedEnding(search);
    yield* this.addIntended();
    yield* this.addCause();
    yield* this.addBots();
    yield* this.addSolutions();
    yield* this.addFilters();
    yield* this.addClaims();
    yield* this.addSafeMoves();
    yield* this.addReach();
  }

  private add(...playbacks: Playback[]): Playback[] {
    for (const playback of playbacks) this.playbacks.set(playback.id, playback);
    return this.list;
  }

  private findingFor(id: string): Finding | undefined {
    return findingsOf(this.analysis.search.proved, this.reasons).find(({ playback }) => playback === id);
  }

  private addEarlyProofs(): Playback[] {
    const { proved } = this.analysis.search;
    const win = bestWinOf(proved);
    if (proved.solution !== undefined) this.add(solutionPlayback(proved, proved.solution));
    else if (win) this.add(bestWinPlayback(proved, win));
    return this.add(
      ...botWinsInTime(proved).map(({ bot, moves }) =>
        botPlayback(bot, { outcome: 'won', movesPlayed: moves.length }, limitOf(proved)),
      ),
    );
  }

  private *addIntended(): Listing {
    const { intended } = this.level;
    const ending = this.reasons.intended;
    if (intended && ending)
      yield this.add(intendedPlayback(intended.slice(0, ending.movesPlayed), this.findingFor('intended')));
  }

  private *addCause(): Listing {
    const { proved, breadthFirst } = this.analysis.search;
    const trivial = this.findingFor('trivial');
    if (trivial) yield this.add(causePlayback('trivial', trivial));
    const finding = this.findingFor('unsolvable');
    if (!finding) return;
    const cause = causePlayback('unsolvable', finding);
    if (!breadthFirst || proved.solution !== undefined || this.reasons.spikes) return yield this.add(cause);
    const { moves, left } = this.reasons.closest ?? (yield* closestPlay(breadthFirst));
    const caption = this.reasons.closest
      ? cause.caption
      : sentences(cause.caption, l10n.t('This is the closest play that was found.'));
    yield this.add({ ...cause, caption, moves, left: left.map(({ endsAt }) => pointOf(this.level.board, endsAt)) });
  }

  private *addBots(): Listing {
    const { proved, breadthFirst } = this.analysis.search;
    if (!breadthFirst) return;
    const allowed = surelyAllowed(proved);
    const { atUsualLimit } = this.reasons;
    for (const bot of this.level.bots) {
      const lateWin =
        atUsualLimit && 'bot' in atUsualLimit && atUsualLimit.bot === bot ? atUsualLimit.moves : undefined;
      const moves = lateWin ?? ''.padEnd(allowed === Infinity ? BOT_MOVES_WITHOUT_LIMIT : allowed, bot);
      const ending = yield* this.analysis.graph.ending(moves);
      if (!ending) continue;
      // Winners were listed early, and now take their places among the rest.
      this.playbacks.delete(`bot-${bot}`);
      yield this.add(botPlayback(bot, ending, limitOf(proved)));
    }
  }

  private *addSolutions(): Listing {
    const { proved, breadthFirst } = this.analysis.search;
    if (!breadthFirst || proved.solution === undefined) return;
    yield this.add(solutionPlayback(proved, proved.solution));
    const routes = this.analysis.search.routes ?? (yield* Routes.of(breadthFirst));
    if (!routes) return;
    const listed = routes.first(MAX_SOLUTIONS);
    yield this.add(
      ...listed.map((moves, index) => solutionPlayback(proved, moves, index, listed.length, routes.count)),
    );
  }

  private *addFilters(): Listing {
    const { proved, routes, safety } = this.analysis.search;
    const limit = limitOf(proved);
    if (proved.solution === undefined || limit === undefined || statesOf(proved).solvable !== 'pass') return;
    if (routes && safety) {
      const route = this.reasons.easiestRoute ?? (yield* routes.easiest(safety));
      yield this.add(tightPlayback(proved, route.map(({ move }) => move).join('')));
    }
    const run = proved.luck?.exact
      ? yield* luckyRun(this.analysis.graph, limit, new Random(proved.solution))
      : undefined;
    yield this.add(randomPlayback(proved, limit, run, this.findingFor('random')));
  }

  private *addClaims(): Listing {
    this.analysis.graph.allow(this.budget);
    const playbacks = (yield* checkClaims(this.analysis)).flatMap((check) => claimPlayback(check) ?? []);
    if (playbacks.length > 0) yield this.add(...playbacks);
  }

  private *addSafeMoves(): Listing {
    const { graph } = this.analysis;
    const { reasons } = this;
    graph.allow(this.budget);
    const safety = this.analysis.search.safety ?? new Safety(graph);
    const routes = this.list.filter(
      ({ kind }) =>
        kind === 'solution' || kind === 'tight' || (kind === 'intended' && reasons.intended?.outcome === 'won'),
    );
    for (const playback of routes.toSorted((first, second) => Number(second.fault) - Number(first.fault))) {
      yield this.add({ ...playback, safe: yield* safeMovesAlong(graph, safety, playback.moves) });
    }
  }

  private *addReach(): Listing {
    const cause = this.playbacks.get('unsolvable');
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

/** Everything of a level that can be watched, the shortest solution first. It yields the list so far. `knownWin` is the verdict's `bestWin`. */
export function* playbacksOf(
  level: Level,
  budget: Budget = DEFAULT_BUDGET,
  graph?: PositionGraph,
  knownWin?: string,
): Work<Playback[], Playback[]> {
  const finder = new PlaybackFinder(level, budget, graph, knownWin);
  yield* finder.compile();
  return finder.list;
}
