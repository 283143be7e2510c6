import { claimsOf, eventsOf, keyOfClaim, type Claim, type PassEvent } from '../../core/claims';
import { pointOf } from '../../core/geometry';
import { COLOURS } from '../../core/grains';
import { MOVES } from '../../core/moves';
import type { Work } from '../../core/work';
import type { BreadthFirstSearch } from '../../solver/breadth-first';
import { FIRST_POSITION, type Node, type PositionGraph } from '../../solver/graph';
import { edgeOf, MoveEvents, NEVER, OPENING } from '../../solver/move-events';
import { DEAD, SAFE, Safety, UNPROVED } from '../../solver/safety';
import { Wins } from '../../solver/wins';
import { limitOf } from '../verdict/proved';
import type { VerdictSearch } from '../verdict/verdict-search';
import { tellingFirst } from './telling';
import type { ClaimResult, SolutionStep, Trap } from './types';

export interface TrapEdges {
  /** The earliest first. */
  readonly edges: readonly number[];
  readonly areAll: boolean;
}

/** Asks about the wins and the traps of a level whose verdict has been searched for. It spends that search's budget. */
export class IdeaSearch {
  readonly graph: PositionGraph;
  readonly events: MoveEvents;
  private readonly safety: Safety;
  private wins?: Wins;
  private traps?: TrapEdges;

  private constructor(
    search: VerdictSearch,
    private readonly breadthFirst: BreadthFirstSearch,
    readonly solution: string,
    readonly limit: number,
  ) {
    this.graph = search.graph;
    this.safety = search.safety ?? new Safety(this.graph);
    this.events = new MoveEvents(this.graph);
    this.expect(claimsOf(search.proved.level).flatMap(eventsOf));
  }

  /** Undefined where no win of one move or more is known within the limit. */
  static after(search: VerdictSearch): IdeaSearch | undefined {
    const { breadthFirst, proved } = search;
    const [solution, limit] = [proved.solution, limitOf(proved)];
    if (!breadthFirst || !solution || limit === undefined || solution.length > limit) return undefined;
    return new IdeaSearch(search, breadthFirst, solution, limit);
  }

  /** Saves playing each move again for each of these. */
  expect(events: readonly PassEvent[]): void {
    for (const event of events) this.events.numberOf(event);
  }

  /** The first shortest win that lacks an event; null if there is none, and undefined if not proved. */
  *winWithout(event: PassEvent): Work<string | null | undefined> {
    const number = this.events.numberOf(event);
    const hasIt = [OPENING, ...this.solutionEdges()].some((edge) => this.events.firstPass(edge, number) < NEVER);
    return hasIt ? yield* (yield* this.allWins()).counterexample({ kind: 'has', event }, this.events) : this.solution;
  }

  /** The traps that are lures, as far as they are proved. */
  *lureEdges(): Work<TrapEdges> {
    const { edges, areAll } = yield* this.trapEdges();
    return { edges: edges.filter((edge) => this.isLure(edge)), areAll };
  }

  *prove(claim: Claim): Work<ClaimResult> {
    this.expect(eventsOf(claim));
    if (keyOfClaim(claim) === 'must') {
      const found = yield* (yield* this.allWins()).counterexample(claim, this.events);
      return { claim, holds: found === undefined ? null : found === null, counterexample: found ?? null };
    }
    const { edges, areAll } = yield* this.trapEdges();
    const event = this.events.numberOf(claim.event);
    for (const edge of edges) {
      if (this.events.firstPass(edge, event) < NEVER)
        return { claim, holds: true, counterexample: null, example: this.movesOf(edge) };
      if (!this.graph.spend(1)) return { claim, holds: null, counterexample: null };
      if (this.graph.pauseIsDue()) yield;
    }
    return { claim, holds: areAll ? false : null, counterexample: null };
  }

  *trapEdges(): Work<TrapEdges> {
    if (this.traps) return this.traps;
    const { graph, safety, breadthFirst } = this;
    const nodes = (yield* this.allWins()).onShortest();
    for (const node of nodes) safety.markSafe(node);
    const edges: number[] = [];
    let areAll = breadthFirst.done >= this.solution.length || breadthFirst.exhausted;
    for (const node of nodes) {
      for (let edge = edgeOf(node, 0); edge <= edgeOf(node, 2); edge++) {
        const target = graph.edges[edge];
        const prospect = safety.known(target) || (yield* safety.prove(target));
        if (prospect === UNPROVED) areAll = false;
        else if (prospect === DEAD && target >= FIRST_POSITION) edges.push(edge);
      }
    }
    return (this.traps = { edges, areAll });
  }

  isLure(trap: number): boolean {
    const { graph } = this;
    return graph.colouredAt(graph.edges[trap]) < graph.colouredAt(Math.floor(trap / 3));
  }

  trapAt(edge: number): Trap {
    const { graph } = this;
    const left = graph.grainsAt(graph.edges[edge]);
    return {
      moves: this.movesOf(edge),
      isLure: this.isLure(edge),
      events: tellingFirst(this.events.happenings(edge)).map(({ event, cell }) => ({
        event,
        cell: pointOf(graph.board, cell),
      })),
      left: COLOURS.filter((colour) => left.some(({ grain }) => grain === colour)),
      colouredLeft: graph.colouredAt(graph.edges[edge]),
    };
  }

  /** The edges of the solution. */
  solutionEdges(): number[] {
    let node: Node = this.breadthFirst.origin;
    return [...this.solution].map((move) => {
      const edge = edgeOf(
        node,
        MOVES.findIndex((each) => each === move),
      );
      node = this.graph.edges[edge];
      return edge;
    });
  }

  *steps(): Work<SolutionStep[]> {
    const traps = new Set((yield* this.trapEdges()).edges);
    return this.solutionEdges().map((taken) => {
      const first = taken - (taken % 3);
      const prospect = (move: number): number => this.safety.known(this.graph.edges[first + move]);
      return {
        move: MOVES[taken % 3],
        safe: MOVES.filter((_, move) => first + move === taken || prospect(move) === SAFE),
        traps: MOVES.filter((_, move) => traps.has(first + move)),
        lures: MOVES.filter((_, move) => traps.has(first + move) && this.isLure(first + move)),
        isTight: MOVES.filter((_, move) => prospect(move) === DEAD).length === 2,
      };
    });
  }

  private movesOf(edge: number): string {
    return this.breadthFirst.movesTo(Math.floor(edge / 3)) + MOVES[edge % 3];
  }

  private *allWins(): Work<Wins> {
    return (this.wins ??= yield* Wins.within(this.breadthFirst, this.limit));
  }
}
