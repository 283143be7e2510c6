import type { Board } from '../core/board';
import { tileIn } from '../core/cells';
import { STEP_X, STEP_Y, type Direction } from '../core/geometry';
import type { Grain } from '../core/grains';
import type { Move } from '../core/moves';
import type { PassRecorder } from './chamber';
import { reasonsIn } from './reasons';
import { OPENS_GATES } from './tables';
import {
  EFFECTS,
  type Effect,
  type Frame,
  type Outcome,
  type PlacedGrain,
  type Reason,
  type Step,
  type Turn,
} from './types';

// A grain's track through a turn is a list of runs: steps in one direction in successive passes, of which only the last
// may have an effect. A free fall is one run however long it is, and any frame is one binary search for each grain.
// A run is three numbers: its first pass, its first cell, and `length << 8 | heading << 6 | becomes << 3 | effect`.
const RUN = 3;
const ONE_STEP = 1 << 8;

/** What a fall and the two slides add to a cell's index. */
function headings({ width }: Board, gravity: Direction): number[] {
  const down = STEP_Y[gravity] * width + STEP_X[gravity];
  const side = STEP_X[gravity] * width + STEP_Y[gravity];
  return [down, down + side, down - side];
}

/** Records one turn. A grain's `place` is its index among the grains that the turn began with. */
export class TurnRecorder implements PassRecorder {
  readonly brokenGlass: number[] = [];
  readonly tracks: number[][];
  readonly headings: readonly number[];
  /** For each grain that waited on a mixer and was merged away, the pass in which it was. */
  readonly mergedAt = new Map<number, number>();
  passCount = 0;
  private readonly placeAt: Int16Array;
  private readonly arrivals: number[] = [];

  constructor(
    readonly board: Board,
    readonly before: Frame,
    readonly gravity: Direction,
  ) {
    this.headings = headings(board, gravity);
    this.tracks = before.grains.map(() => []);
    this.placeAt = new Int16Array(board.cells.length);
    before.grains.forEach(({ cell }, place) => (this.placeAt[cell] = place));
  }

  glassBroke(cell: number): void {
    this.brokenGlass.push(cell);
  }

  moved(from: number, to: number, becomes: Grain, effect: Effect): void {
    const place = this.placeAt[from];
    if (effect === 'merged') this.mergedAt.set(this.placeAt[to], this.passCount);
    this.arrivals.push(to, place);
    const track = this.tracks[place];
    const heading = this.headings.indexOf(to - from);
    const step = (heading << 6) | (becomes << 3) | EFFECTS.indexOf(effect);
    const last = track.length - RUN;
    const shape = last < 0 ? 0 : track[last + 2];
    const continues =
      last >= 0 && (shape & 0b11000111) === heading << 6 && track[last] + (shape >> 8) === this.passCount;
    if (continues) track[last + 2] = ((shape & ~0xff) + ONE_STEP) | step;
    else track.push(this.passCount, from, ONE_STEP | step);
  }

  passEnded(): void {
    const { arrivals } = this;
    for (let index = 0; index < arrivals.length; index += 2) this.placeAt[arrivals[index]] = arrivals[index + 1];
    arrivals.length = 0;
    this.passCount++;
  }
}

export class RecordedTurn implements Turn {
  readonly gravity: Direction;
  readonly brokenGlass: readonly number[];
  readonly passCount: number;
  private readonly board: Board;
  private readonly start: Frame;
  private readonly headings: readonly number[];
  private readonly mergedAt: ReadonlyMap<number, number>;
  /** Every track, end to end; grain `place` has those from `trackStarts[place]` to `trackStarts[place + 1]`. */
  private readonly runs: Int32Array;
  private readonly trackStarts = [0];

  constructor(
    recorder: TurnRecorder,
    readonly move: Move | null,
    readonly outcome: Outcome,
    /** The packed position at rest, to play on from. */
    readonly position: Int32Array,
  ) {
    const { before, gravity, brokenGlass, tracks } = recorder;
    this.board = recorder.board;
    this.gravity = gravity;
    this.brokenGlass = brokenGlass;
    this.passCount = recorder.passCount;
    this.headings = recorder.headings;
    this.mergedAt = recorder.mergedAt;
    const allBroken = brokenGlass.length > 0 ? new Set([...before.brokenGlass, ...brokenGlass]) : before.brokenGlass;
    this.start = { ...before, gravity, brokenGlass: allBroken };
    tracks.forEach((track, place) => this.trackStarts.push(this.trackStarts[place] + track.length));
    this.runs = new Int32Array(this.trackStarts[tracks.length]);
    tracks.forEach((track, place) => this.runs.set(track, this.trackStarts[place]));
  }

  frame(passes: number): Frame {
    let { delivered, spiked, merges } = this.start;
    let openGates = 0;
    const grains: PlacedGrain[] = [];
    this.start.grains.forEach((initial, place) => {
      const step = this.latestStep(place, passes - 1, false);
      if ((this.mergedAt.get(place) ?? Infinity) < passes) merges++;
      else if (step?.effect === 'delivered') delivered++;
      else if (step?.effect === 'spiked') spiked++;
      else grains.push(step ? { id: initial.id, cell: step.to, grain: step.becomes } : initial);
    });
    for (const { cell } of grains) {
      const gate = OPENS_GATES[tileIn(this.board.cells[cell])];
      if (gate !== 0) openGates |= 1 << gate;
    }
    return { gravity: this.gravity, grains, brokenGlass: this.start.brokenGlass, openGates, delivered, spiked, merges };
  }

  steps(pass: number): Step[] {
    return this.start.grains.flatMap((_, place) => this.latestStep(place, pass, true) ?? []);
  }

  reasons(pass: number): Map<number, Reason> {
    const inMud = this.start.grains.filter(
      (_, place) => this.latestStep(place, pass - 1, false)?.effect === 'heldByMud',
    );
    return reasonsIn(this.board, this.frame(pass), new Set(inMud.map(({ id }) => id)));
  }

  /** A grain's step in this pass, or unless `exactly`, the last one before it. */
  private latestStep(place: number, pass: number, exactly: boolean): Step | undefined {
    const { runs } = this;
    const first = this.trackStarts[place];
    let low = first / RUN;
    let high = this.trackStarts[place + 1] / RUN;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (runs[middle * RUN] <= pass) low = middle + 1;
      else high = middle;
    }
    const run = (low - 1) * RUN;
    if (run < first) return undefined;
    const shape = runs[run + 2];
    const lastStep = (shape >> 8) - 1;
    if (exactly && pass - runs[run] > lastStep) return undefined;
    const taken = Math.min(pass - runs[run], lastStep);
    const heading = this.headings[(shape >> 6) & 3];
    const from = runs[run + 1] + taken * heading;
    const { id, grain: initial } = this.start.grains[place];
    const grain = run === first ? initial : (((runs[run - 1] >> 3) & 7) as Grain);
    const becomes = taken === lastStep ? (((shape >> 3) & 7) as Grain) : grain;
    return { id, from, to: from + heading, grain, becomes, effect: taken === lastStep ? EFFECTS[shape & 7] : 'none' };
  }
}
