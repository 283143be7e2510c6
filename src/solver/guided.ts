import { COLOURS, isColoured, type Colour } from '../core/grains';
import { MOVES, movesOf } from '../core/moves';
import { actionOf, admissionOf, variantOf, type Tile } from '../core/tiles';
import type { Work } from '../core/work';
import type { Chamber } from '../engine/chamber';
import { Mover } from '../engine/mover';
import type { Outcome } from '../engine/types';
import type { BreadthFirstSearch } from './breadth-first';
import { GUIDED_SHARE } from './budget';
import { KeyStore } from './store';

/** A grain that is still on the board counts as this many cells, on top of its distance from home. */
const GRAIN_COST = 32;
const FARTHEST = 255;
const LONGEST_WIN = 200;
/** A beam that has come no nearer for so many moves is given up. */
const PATIENCE = 24;
/** An exact search with no more room than this may fill it before its first pause. */
const TIGHT_ROOM = 5_000;
/** With no more moves than this to go, the exact search will soon be there itself. */
const NEAR_MOVES = 3;

/** A beam runs once the exact search has so many positions, or half of all that it may keep. It costs a few per cent of that search. */
const BEAMS = [
  { after: 2_500, width: 50 },
  { after: 60_000, width: 200 },
  { after: 300_000, width: 800 },
  { after: 1_000_000, width: 2_400 },
];

/** By spot, the cells to the nearest tile that takes this colour further: its sink, or with none, whatever changes it. */
function distancesHome({ cells, stride }: Chamber, colour: Colour): Uint8Array {
  const isSink = (tile: Tile): boolean => actionOf(tile) === 'delivers' && variantOf(tile) === colour;
  const changes = (tile: Tile): boolean =>
    actionOf(tile) === 'mixes' || (actionOf(tile) === 'dyes' && variantOf(tile) !== colour);
  const isHome = cells.some(isSink) ? isSink : changes;
  const blocks = (tile: Tile): boolean =>
    admissionOf(tile) === 'none' ||
    actionOf(tile) === 'destroys' ||
    (admissionOf(tile) === 'itsColour' && variantOf(tile) !== colour);
  const distances = new Uint8Array(cells.length).fill(FARTHEST);
  const queue: number[] = [];
  cells.forEach((tile, spot) => isHome(tile) && queue.push(spot));
  for (const spot of queue) distances[spot] = 0;
  for (const spot of queue) {
    for (const next of [spot - 1, spot + 1, spot - stride, spot + stride]) {
      if (distances[next] <= distances[spot] + 1 || blocks(cells[next])) continue;
      distances[next] = distances[spot] + 1;
      queue.push(next);
    }
  }
  return distances;
}

/**
 * Looks for a short win beside an exact search that has not won early, with ever wider beams. A beam spends that search's
 * work, fits in the room that it has left, and keeps nothing once it has ended.
 */
export class GuidedSearch {
  /** The shortest win so far. */
  best: string | undefined;
  /** The steps of work that it has taken from the exact search. */
  spent = 0;
  private readonly allowance: number;
  private beamsRun = 0;
  private tools?: { readonly mover: Mover; readonly distances: Uint8Array[] };

  /** Each of the `guesses` is played first, in case it wins. */
  constructor(
    private readonly exact: BreadthFirstSearch,
    private readonly guesses: string[] = [],
  ) {
    this.allowance = exact.graph.stepsLeft * GUIDED_SHARE;
  }

  /** Whether it must have its turn before the exact search starts. */
  get goesFirst(): boolean {
    return this.exact.graph.roomLeft <= TIGHT_ROOM;
  }

  /** Runs the beams that are due, and yields true at each shorter win. */
  keepUp(): Work<void, true> {
    const { positions, roomLeft } = this.exact.graph;
    const isLastChance = positions >= roomLeft || this.goesFirst;
    return this.runBeams(isLastChance ? BEAMS.length : BEAMS.filter(({ after }) => positions >= after).length);
  }

  /** Runs those of the first so many beams that have not run, and yields true at each shorter win. */
  *runBeams(count: number): Work<void, true> {
    const { graph, done } = this.exact;
    for (const guess of this.guesses.splice(0)) if (this.take(yield* this.winAlong(guess))) yield true;
    while (this.beamsRun < count) {
      const longest = (this.best?.length ?? LONGEST_WIN + 1) - 1;
      const { width } = BEAMS[this.beamsRun];
      // A beam keeps its width for each move, and three times that while it chooses.
      const fits = Math.floor(graph.roomLeft / (Math.min(longest, 40) + 3));
      this.beamsRun = fits < width ? BEAMS.length : this.beamsRun + 1;
      if (fits < 1 || longest <= done + NEAR_MOVES) continue;
      if (this.take(yield* this.beam(Math.min(width, fits), longest))) yield true;
    }
  }

  private take(win: string | undefined): boolean {
    if (win === undefined || win.length >= (this.best?.length ?? Infinity)) return false;
    this.best = win;
    return true;
  }

  /** Undefined once the work has run out. */
  private play(mover: Mover, keys: Int32Array, at: number, move: number): Outcome | undefined {
    const { chamber } = mover;
    const { graph } = this.exact;
    const stepsLeft = Math.min(this.allowance - this.spent, graph.stepsLeft);
    if (stepsLeft <= 0) return undefined;
    const stepsBefore = chamber.steps;
    chamber.stepLimit = stepsBefore + stepsLeft;
    const outcome = mover.move(keys, at, move, true);
    this.spent += chamber.steps - stepsBefore;
    graph.spend(chamber.steps - stepsBefore);
    return chamber.steps > chamber.stepLimit ? undefined : outcome;
  }

  private *winAlong(moves: string): Work<string | undefined> {
    const { graph, origin } = this.exact;
    const { mover } = (this.tools ??= this.makeTools());
    const position = graph.positionAt(origin).slice();
    for (const [index, move] of movesOf(moves).entries()) {
      const outcome = this.play(mover, position, 0, MOVES.indexOf(move));
      if (outcome !== 'playing') return outcome === 'won' ? moves.slice(0, index + 1) : undefined;
      position.set(mover.result);
      if (graph.pauseIsDue()) yield;
    }
    return undefined;
  }

  private *beam(width: number, longest: number): Work<string | undefined> {
    const { graph, origin } = this.exact;
    const { mover, distances } = (this.tools ??= this.makeTools());
    const { words } = mover;
    const [spots, grains] = [new Int32Array(mover.grainCount), new Uint8Array(mover.grainCount)];
    const remoteness = (): number => {
      mover.listGrains(mover.result, grains);
      let sum = 0;
      for (let place = mover.listSpots(mover.result, spots) - 1; place >= 0; place--)
        if (isColoured(grains[place])) sum += GRAIN_COST + distances[grains[place]][spots[place]];
      return sum;
    };
    const kept = new KeyStore(words, 1);
    kept.limit = 1 + graph.roomLeft - 3 * width;
    let beam = [{ id: kept.intern(graph.positionAt(origin)), moves: '' }];
    let nearest = { cost: Infinity, played: 0 };

    for (let played = 0; played < Math.min(longest, nearest.played + PATIENCE) && beam.length > 0; played++) {
      const offers: { position: Int32Array; moves: string; cost: number }[] = [];
      for (const { id, moves } of beam) {
        for (let move = 0; move < 3; move++) {
          const outcome = this.play(mover, kept.keys, id * words, move);
          if (outcome === undefined) return undefined;
          if (outcome === 'won') return moves + MOVES[move];
          if (outcome === 'playing')
            offers.push({ position: mover.result.slice(), moves: moves + MOVES[move], cost: remoteness() });
          if (graph.pauseIsDue()) yield;
        }
      }
      beam = [];
      for (const { position, moves } of offers.sort((first, second) => first.cost - second.cost)) {
        const newId = kept.end;
        if (beam.length < width && kept.intern(position) === newId) beam.push({ id: newId, moves });
      }
      if (offers.length > 0 && offers[0].cost < nearest.cost) nearest = { cost: offers[0].cost, played };
    }
    return undefined;
  }

  private makeTools(): NonNullable<GuidedSearch['tools']> {
    const mover = new Mover(this.exact.graph.board);
    const distances: Uint8Array[] = [];
    for (const colour of COLOURS) distances[colour] = distancesHome(mover.chamber, colour);
    return { mover, distances };
  }
}
