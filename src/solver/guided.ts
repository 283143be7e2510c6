import { COLOURS, isColoured, type Colour } from '../core/grains';
import { MOVES } from '../core/moves';
import { actionOf, admissionOf, variantOf, type Tile } from '../core/tiles';
import type { Work } from '../core/work';
import type { Chamber } from '../engine/chamber';
import { Mover } from '../engine/mover';
import type { BreadthFirstSearch } from './breadth-first';
import { KeyStore } from './store';

/** A grain that is still on the board counts as this many cells, on top of its distance from home. */
const GRAIN_COST = 32;
const FARTHEST = 255;
const LONGEST_WIN = 200;
/** The most of the work that is left which one beam may take. */
const WORK_SHARE = 1 / 4;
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
  private beamsRun = 0;
  private tools?: { readonly mover: Mover; readonly distances: Uint8Array[] };

  constructor(private readonly exact: BreadthFirstSearch) {}

  /** Runs the beam that is due, if one is. */
  *keepUp(): Work<void> {
    const { graph, done } = this.exact;
    const isLastChance = graph.positions >= graph.roomLeft;
    const due = isLastChance ? BEAMS.length : BEAMS.filter(({ after }) => graph.positions >= after).length;
    while (this.beamsRun < due) {
      const longest = (this.best?.length ?? LONGEST_WIN + 1) - 1;
      const { width } = BEAMS[this.beamsRun];
      // A beam keeps its width for each move, and three times that while it chooses.
      const fits = Math.floor(graph.roomLeft / (Math.min(longest, 40) + 3));
      this.beamsRun = fits < width ? BEAMS.length : this.beamsRun + 1;
      if (fits > 0 && longest > done + NEAR_MOVES)
        this.best = (yield* this.beam(Math.min(width, fits), longest)) ?? this.best;
    }
  }

  private *beam(width: number, longest: number): Work<string | undefined> {
    const { graph, origin } = this.exact;
    const { mover, distances } = (this.tools ??= this.makeTools());
    const { chamber, words } = mover;
    const [spots, grains] = [new Int32Array(mover.grainCount), new Uint8Array(mover.grainCount)];
    const remoteness = (): number => {
      mover.listGrains(mover.result, grains);
      let sum = 0;
      for (let place = mover.listSpots(mover.result, spots) - 1; place >= 0; place--)
        if (isColoured(grains[place])) sum += GRAIN_COST + distances[grains[place]][spots[place]];
      return sum;
    };
    chamber.stepLimit = chamber.steps + graph.stepsLeft * WORK_SHARE;
    const kept = new KeyStore(words, 1);
    kept.limit = 1 + graph.roomLeft - 3 * width;
    let beam = [{ id: kept.intern(graph.positionAt(origin)), moves: '' }];

    for (let played = 0; played < longest && beam.length > 0; played++) {
      const offers: { position: Int32Array; moves: string; cost: number }[] = [];
      for (const { id, moves } of beam) {
        for (let move = 0; move < 3; move++) {
          const stepsBefore = chamber.steps;
          const outcome = mover.move(kept.keys, id * words, move, true);
          graph.spend(chamber.steps - stepsBefore);
          if (chamber.steps > chamber.stepLimit) return undefined;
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
