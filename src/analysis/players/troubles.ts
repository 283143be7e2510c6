import type { Work } from '../../core/work';
import type { Budget } from '../../solver/budget';
import { Distances } from '../../solver/distances';
import { FIRST_POSITION, LOST, PositionGraph, UNEXPLORED, WON, type Node } from '../../solver/graph';
import { DEAD, Safety, UNPROVED } from '../../solver/safety';
import type { PlayedTry, Tester, Trouble, Troubles } from './types';

/** What one try counts for. A loss that the player cannot see is the worst, and giving up is rare but final. */
const WEIGHTS: Readonly<Record<Trouble['kind'], number>> = {
  doomed: 4,
  gaveUp: 3,
  spike: 2,
  slow: 2,
  outOfMoves: 2,
  hint: 1,
};

interface Mishap {
  readonly kind: Trouble['kind'];
  /** The same for all ways to one place. */
  readonly place: string;
  readonly way: string;
  example: string;
  wentOn: number;
  undone: boolean;
}

/** The first index up to `last` at which something holds that then stays so: -1 for none, undefined if unproved. */
function* firstWhere(last: number, holds: (index: number) => Work<boolean | undefined>): Work<number | undefined> {
  const atEnd = yield* holds(last);
  if (!atEnd) return atEnd === undefined ? undefined : -1;
  let [low, high] = [0, last];
  while (low < high) {
    const middle = (low + high) >> 1;
    const answer = yield* holds(middle);
    if (answer === undefined) return undefined;
    if (answer) high = middle;
    else low = middle + 1;
  }
  return low;
}

function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

function mishapAt(kind: Trouble['kind'], moves: string, path: readonly Node[], at = moves.length): Mishap {
  const way = moves.slice(0, at);
  // A spike is told by the position before it, and a fatal move by both its ends.
  const nodes = path.slice(kind === 'hint' || kind === 'gaveUp' ? (path[at] === LOST ? at - 1 : at) : at - 1, at + 1);
  const place = path.length > at && !nodes.includes(UNEXPLORED) ? nodes.join() : way;
  return { kind, place: `${kind} ${place}`, way, example: moves, wentOn: moves.length - at, undone: false };
}

class Judge {
  private readonly safety: Safety;
  private readonly distances: Distances;

  constructor(
    private readonly graph: PositionGraph,
    private readonly limit: number | undefined,
  ) {
    this.safety = new Safety(graph);
    this.distances = new Distances(graph);
  }

  *mishapsOf({ lines }: PlayedTry): Work<{ mishaps: Mishap[]; proved: boolean }> {
    const mishaps: Mishap[] = [];
    let proved = true;
    /** The mistake that the player is still playing on from. */
    let standing: Mishap | undefined;
    for (const [index, moves] of lines.entries()) {
      const kept = index ? sharedLength(lines[index - 1], moves) : 0;
      if (standing && kept < standing.way.length) {
        standing.undone = true;
        standing = undefined;
      }
      if (kept === moves.length) continue;
      const path = yield* this.graph.walk(moves);
      const end = path[path.length - 1];
      if (end === LOST) mishaps.push(mishapAt('spike', moves, path));
      if (standing) {
        standing.wentOn += moves.length - kept;
        continue;
      }
      if (end === WON) continue;
      const doom = yield* this.doomOf(path);
      if (doom === undefined) proved = false;
      if (doom !== undefined && doom > 0) mishaps.push((standing = mishapAt('doomed', moves, path, doom)));
      else if (end >= FIRST_POSITION && moves.length === this.limit) mishaps.push(yield* this.overrunOf(moves, path));
      yield;
    }
    return { mishaps, proved };
  }

  /** A move from a safe position straight onto a spike is no secret, so it does not count. */
  private doomOf(path: readonly Node[]): Work<number | undefined> {
    const { safety } = this;
    return firstWhere(path.length - (path.length > 1 && path.at(-1) === LOST ? 2 : 1), function* (index) {
      const prospect = yield* safety.prove(path[index]);
      return prospect === UNPROVED ? undefined : prospect === DEAD;
    });
  }

  /** For a game that used every move allowed. */
  private *overrunOf(moves: string, path: readonly Node[]): Work<Mishap> {
    const { distances } = this;
    const at = yield* firstWhere(moves.length, function* (index) {
      if (index === moves.length) return true;
      yield* distances.prove(path[index]);
      const distance = distances.known(path[index]);
      return distance === undefined ? undefined : index + distance > moves.length;
    });
    return at ? mishapAt('slow', moves, path, at) : mishapAt('outOfMoves', moves, path);
  }
}

function troubleOf(byTry: ReadonlyMap<number, Mishap>): Trouble {
  const mishaps = [...byTry.values()];
  const [{ kind, way, example }] = mishaps.toSorted((a, b) => a.way.length - b.way.length || b.wentOn - a.wentOn);
  return {
    kind,
    count: mishaps.length,
    way,
    latest: mishaps.reduce((most, each) => Math.max(most, each.way.length), 0),
    example,
    wentOn: mishaps.map(({ wentOn }) => wentOn),
    undone: mishaps.filter(({ undone }) => undone).length,
  };
}

function* search(graph: PositionGraph, players: readonly Tester[], limit: number | undefined): Work<Troubles> {
  const tries = players.flatMap((player) => player.tries);
  // Before any proof, which may leave no room for them.
  for (const moves of tries.flatMap(({ lines }) => lines)) yield* graph.walk(moves);
  const judge = new Judge(graph, limit);
  const byPlace = new Map<string, Map<number, Mishap>>();
  // A try or a player counts once at a place, by the last visit.
  const note = (who: number, mishap: Mishap): unknown =>
    byPlace.set(mishap.place, (byPlace.get(mishap.place) ?? new Map<number, Mishap>()).set(who, mishap));
  for (const [index, { hintedAt, gaveUpAt }] of players.entries()) {
    for (const moves of hintedAt) note(index, mishapAt('hint', moves, yield* graph.walk(moves)));
    if (gaveUpAt !== undefined) note(index, mishapAt('gaveUp', gaveUpAt, yield* graph.walk(gaveUpAt)));
  }
  let unproved = 0;
  for (const [index, played] of tries.entries()) {
    const { mishaps, proved } = yield* judge.mishapsOf(played);
    if (!proved) unproved++;
    for (const mishap of mishaps) note(index, mishap);
  }
  const weight = ({ kind, count }: Trouble): number => WEIGHTS[kind] * count;
  const places = [...byPlace.values()].map(troubleOf);
  return { places: places.sort((a, b) => weight(b) - weight(a) || a.way.length - b.way.length), unproved };
}

/** Where these players went wrong. A move is blamed only if a win is proved before it, and proved gone after it. */
export function* troublesOf(
  graph: PositionGraph,
  players: readonly Tester[],
  limit: number | undefined,
  budget: Budget,
): Work<Troubles> {
  const wasUsed = graph.positions > 0;
  const found = yield* search(graph, players, limit);
  if (!wasUsed || !found.unproved || graph.shortage === 'work') return found;
  // Earlier searches may have filled the graph with positions far from these.
  const again = yield* search(new PositionGraph(graph.board, budget), players, limit);
  return again.unproved < found.unproved ? again : found;
}
