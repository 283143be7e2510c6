import type { Board } from '../core/board';
import type { Direction } from '../core/geometry';
import type { Grain } from '../core/grains';
import { MOVES, movesOf } from '../core/moves';
import type { Work } from '../core/work';
import type { PassRecorder } from '../engine/chamber';
import { Mover } from '../engine/mover';
import type { Outcome } from '../engine/types';
import { positionsThatFit, stepsAllowed, type Budget, type Shortage } from './budget';
import { Positions } from './positions';
import { SettleCache } from './settle-cache';
import { atLeast, NO_WORDS } from './store';

/** A position's number in its graph, or one of the three below. */
export type Node = number;
/** Where a move leads until it has been played, or when the budget does not allow it. */
export const UNEXPLORED = 0;
export const WON = 1;
export const LOST = 2;
export const FIRST_POSITION = 3;

/** A few milliseconds. */
const STEPS_BETWEEN_PAUSES = 200_000;
/** About what finding a position in the store costs. */
const STEPS_PER_LOOKUP = 10;
/** Remembering settles pays once there are this many positions, and this many to a shape. */
const CACHE_FROM = { positions: 2048, positionsPerShape: 1.5 };

/** A move's index in `MOVES`, by the code of its letter. */
const MOVE_INDICES = new Uint8Array(128);
MOVES.forEach((move, index) => (MOVE_INDICES[move.charCodeAt(0)] = index));

function moveAt(moves: string, index: number): number {
  return MOVE_INDICES[moves.charCodeAt(index)];
}

export interface Ending {
  readonly outcome: Outcome;
  /** None is played after a win or a loss. */
  readonly movesPlayed: number;
}

/** All that has been found of one board. It only grows, and a node keeps its number. */
export interface Explored {
  readonly store: Positions;
  /** Made once it would pay. */
  settles?: SettleCache;
  edges: Int32Array;
  opening: Node;
  /** The fewest moves to a win, for `Distances` to fill in. */
  distances: Int32Array;
}

/**
 * The positions of one board and the moves between them, explored only as far as someone has asked. It keeps what it
 * has found, so a search that is run again after `allow` goes on from where it stopped. Graphs may share
 * what is explored, each with its own budget, so any of them may have grown after a pause.
 */
export class PositionGraph {
  readonly explored: Explored;
  /** What ran out, since the last `allow`. */
  shortage: Shortage | undefined;
  /** How many positions the budget's memory has room for, however few it allows. */
  fit = 0;
  private readonly mover: Mover;
  private readonly store: Positions;
  /** Set where `explored` began with another board, whose opening and settle cache do not fit this one. */
  private ownStart: Node | undefined;
  private storeLimit = 0;
  private roomLimitedBy: Shortage = 'positions';
  private nextPause = STEPS_BETWEEN_PAUSES;

  /**
   * `explored` is of this very board. `sameTiles` is of one that differs only in its grains, whose moves hold here too;
   * with it, some of the graph's positions cannot be reached from its start.
   */
  constructor(
    readonly board: Board,
    budget: Budget,
    explored?: Explored,
    sameTiles?: PositionGraph,
  ) {
    this.mover = new Mover(board);
    if (sameTiles?.mover.packsLike(this.mover)) [explored, this.ownStart] = [sameTiles.explored, UNEXPLORED];
    this.explored = explored ?? {
      store: new Positions(this.mover.shapeWords, this.mover.words, FIRST_POSITION),
      edges: NO_WORDS,
      opening: UNEXPLORED,
      distances: NO_WORDS,
    };
    this.store = this.explored.store;
    this.allow(budget);
  }

  /** Sets how much may be kept in all, and allows the budget's work afresh. */
  allow(budget: Budget): void {
    const { chamber, glassSpots, words, grainCount } = this.mover;
    const fit = positionsThatFit(budget, { cells: chamber.cells.length, glass: glassSpots.length, words, grainCount });
    this.fit = fit;
    this.roomLimitedBy = fit < budget.maxPositions ? 'memory' : 'positions';
    this.storeLimit = FIRST_POSITION + Math.min(fit, Math.floor(budget.maxPositions));
    chamber.stepLimit = chamber.steps + stepsAllowed(budget);
    this.shortage = undefined;
  }

  /** Where the opening settle leads. */
  get start(): Node {
    if (this.ownStart !== undefined) return (this.ownStart ||= this.nodeOf(this.mover.open()));
    return (this.explored.opening ||= this.nodeOf(this.mover.open()));
  }

  /** `edges[3 * node + move]` is where `MOVES[move]` leads. The array is replaced as the graph grows. */
  get edges(): Int32Array {
    return this.explored.edges;
  }

  get positions(): number {
    return this.store.end - FIRST_POSITION;
  }

  /** Every node is below this. */
  get end(): number {
    return this.store.end;
  }

  /** How long to make an array that has an entry for each node, until the graph next grows. */
  get capacity(): number {
    return Math.max(this.store.capacity, FIRST_POSITION);
  }

  /** How many more positions the budget lets it keep. */
  get roomLeft(): number {
    return this.storeLimit - this.store.end;
  }

  get stepsLeft(): number {
    return this.mover.chamber.stepLimit - this.mover.chamber.steps;
  }

  /** Counts work, and says whether the budget still allows it. */
  spend(steps: number): boolean {
    const { chamber } = this.mover;
    chamber.steps += steps;
    if (chamber.steps <= chamber.stepLimit) return true;
    this.shortage = 'work';
    return false;
  }

  /** True once in every few milliseconds of work. */
  pauseIsDue(): boolean {
    const { steps } = this.mover.chamber;
    if (steps < this.nextPause) return false;
    this.nextPause = steps + STEPS_BETWEEN_PAUSES;
    return true;
  }

  /** Where `MOVES[move]` leads from a position, playing it if that has not been done. */
  follow(node: Node, move: number): Node {
    const known = this.edges[3 * node + move];
    if (known !== UNEXPLORED) return known;
    const target = this.play(node, move);
    this.edges[3 * node + move] = target;
    return target;
  }

  /** Like `follow`, but always plays the move, and to the end of its settle, for a recorder to watch. */
  record(node: Node, move: number, recorder: PassRecorder): Node {
    const target = this.nodeOf(this.mover.move(this.store.unpack(node), 0, move, false, recorder));
    return (this.edges[3 * node + move] ||= target);
  }

  /** The start and the node after each move. It stops at a win, a loss or `UNEXPLORED`. */
  *walk(moves: string): Work<Node[]> {
    const nodes = [this.start];
    for (const move of movesOf(moves)) {
      const node = nodes[nodes.length - 1];
      if (node < FIRST_POSITION) break;
      nodes.push(this.follow(node, MOVES.indexOf(move)));
      if (this.pauseIsDue()) yield;
    }
    return nodes;
  }

  /** Plays moves from the start and keeps no new position, so it needs no room. Undefined if the work runs out. */
  *ending(moves: string): Work<Ending | undefined> {
    const { mover } = this;
    let node = this.start;
    if (node === UNEXPLORED) return undefined;
    let played = 0;
    for (const { edges } = this; played < moves.length && node >= FIRST_POSITION; played++) {
      const target = edges[3 * node + moveAt(moves, played)];
      if (target === UNEXPLORED) break;
      node = target;
    }
    if (node >= FIRST_POSITION && played === moves.length) return { outcome: 'playing', movesPlayed: played };
    if (node < FIRST_POSITION) return { outcome: node === WON ? 'won' : 'lost', movesPlayed: played };
    const position = this.store.unpack(node).slice();
    let outcome: Outcome = 'playing';
    while (played < moves.length && outcome === 'playing') {
      outcome = mover.move(position, 0, moveAt(moves, played++), true);
      if (!this.spend(1)) return undefined;
      position.set(mover.result);
      if (this.pauseIsDue()) yield;
    }
    return { outcome, movesPlayed: played };
  }

  /** The packed position, which lasts until another is asked for. */
  positionAt(node: Node): Int32Array {
    return this.store.unpack(node);
  }

  gravityAt(node: Node): Direction {
    return this.mover.gravityOf(this.store.unpack(node));
  }

  grainsAt(node: Node): { cell: number; grain: Grain }[] {
    return this.mover.grainsOf(this.store.unpack(node));
  }

  colouredAt(node: Node): number {
    this.spend(this.mover.words);
    return this.mover.colouredIn(this.store.unpack(node));
  }

  boardAt(node: Node): Board {
    return this.mover.boardOf(this.store.unpack(node));
  }

  private play(node: Node, move: number): Node {
    const { mover, store } = this;
    const position = store.unpack(node);
    const settles = this.ownStart === undefined && (this.explored.settles ?? this.startCache());
    if (!settles) return this.nodeOf(mover.move(position, 0, move, true));
    const from = store.shapeOf(node);
    const recalled = settles.recall(mover, from, position, move);
    if (recalled) return this.nodeOf(recalled, settles.recalledShape);
    if (!settles.hasRoom(this.positions)) return this.nodeOf(mover.move(position, 0, move, true));
    const target = this.nodeOf(settles.watch(mover, position, move));
    // A win has no shape in the store, and other colours might not win.
    if (target >= LOST) settles.remember(mover, from, position, move, target === LOST ? 0 : store.shapeOf(target));
    return target;
  }

  private startCache(): SettleCache | undefined {
    const { positions, mover } = this;
    const pays = positions >= CACHE_FROM.positions && positions >= CACHE_FROM.positionsPerShape * this.store.shapeCount;
    if (pays && SettleCache.suits(mover.grainCount)) this.explored.settles = new SettleCache(mover);
    return this.explored.settles;
  }

  /** The node for the mover's result. Where the shape is given, only the result's colouring is read. */
  private nodeOf(outcome: Outcome, shape?: number): Node {
    // Past the limit the settle may have been cut short.
    if (!this.spend(STEPS_PER_LOOKUP)) return UNEXPLORED;
    if (outcome !== 'playing') return outcome === 'won' ? WON : LOST;
    const node = this.store.intern(this.mover.result, this.storeLimit, shape);
    if (node === UNEXPLORED) this.shortage = this.roomLimitedBy;
    else if (3 * node >= this.edges.length) this.explored.edges = atLeast(this.edges, 3 * this.capacity);
    return node;
  }
}
