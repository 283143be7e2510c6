import type { Board } from '../core/board';
import { grainIn, tileIn } from '../core/cells';
import { EVENT_KINDS, type EventKind } from '../core/claims';
import { DOWN } from '../core/geometry';
import { isPrimary, NO_GRAIN, type Grain } from '../core/grains';
import { actionOf } from '../core/tiles';
import type { PassRecorder } from './chamber';
import { Mover } from './mover';
import type { Effect } from './types';

/** Each kind of event by its place in `EVENT_KINDS`. */
export const KIND = Object.fromEntries(EVENT_KINDS.map((kind, index) => [kind, index])) as Record<EventKind, number>;

/** Plays moves, and tells `note` of each event in each pass. A move's breaking of glass is its pass 0. */
export abstract class PassWatch implements PassRecorder {
  readonly takesSpots = true;
  readonly mover: Mover;
  protected pass = 0;
  /** Set it to be told, too, where every grain is, lands and stops, which takes longer. */
  protected tellsPlaces = false;

  /** By spot, as the pass began: the grain there, whether it is held, and where it goes. */
  private readonly grains: Uint8Array;
  private readonly held: Uint8Array;
  private readonly goesTo: Int32Array;
  private readonly spots: Int32Array;
  private readonly startGrains: Uint8Array;
  private count = 0;
  /** For each grain that stays on the board after moving in this pass: its spot, what it is now, and whether it is held. */
  private readonly arrivals: number[] = [];
  private down = 0;
  private downBefore = 0;

  constructor(protected readonly board: Board) {
    this.mover = new Mover(board);
    const { chamber, grainCount } = this.mover;
    const size = chamber.cells.length;
    [this.grains, this.held, this.goesTo] = [new Uint8Array(size), new Uint8Array(size), new Int32Array(size)];
    [this.spots, this.startGrains] = [new Int32Array(grainCount), new Uint8Array(grainCount)];
  }

  /** The opening settle. */
  open(): void {
    const { chamber } = this.mover;
    this.begin(DOWN);
    this.board.cells.forEach((cell, index) => {
      if (grainIn(cell) !== NO_GRAIN) this.put(chamber.spotOf(index), grainIn(cell));
    });
    this.mover.open(this);
    this.passEnded(true);
  }

  play(position: Int32Array, move: number): void {
    const { mover, spots, startGrains } = this;
    this.downBefore = mover.chamber.offset(mover.gravityOf(position));
    this.begin(mover.gravityAfter(position, move));
    mover.listGrains(position, startGrains);
    const count = mover.listSpots(position, spots);
    for (let place = 0; place < count; place++) this.put(spots[place], startGrains[place]);
    mover.move(position, 0, move, false, this);
    // The last pass moves nothing, so a recorder is not told of it, but its events count.
    this.passEnded(true);
  }

  glassBroke(cell: number): void {
    const pane = this.mover.chamber.spotOf(cell);
    this.pass = 0;
    this.note(KIND.breaks, this.grains[pane - this.downBefore], pane - this.downBefore, pane);
    this.pass = 1;
  }

  stayed(spot: number, why: 'balances' | 'jams'): void {
    this.note(KIND[why], this.grains[spot], spot, spot);
  }

  moved(from: number, to: number, becomes: Grain, effect: Effect): void {
    const grain = this.grains[from];
    this.goesTo[from] = to;
    this.note(KIND.enters, grain, to, to);
    if (to !== from + this.down) this.note(KIND.slides, grain, from, from);
    if (effect === 'dyed' || effect === 'merged') this.note(KIND.becomes, grain, to, becomes);
    if (effect === 'merged') this.note(KIND.becomes, this.grains[to], to, becomes);
    if (effect !== 'delivered' && effect !== 'spiked')
      this.arrivals.push(to, becomes, Number(effect === 'heldByMud' || effect === 'heldByMixer'));
  }

  passEnded(isLast = false): void {
    const { spots, grains, held, goesTo, arrivals, down, count, tellsPlaces } = this;
    for (let place = 0; place < count; place++) {
      const spot = spots[place];
      if (tellsPlaces) this.note(KIND.isAt, grains[spot], spot, spot);
      if (tellsPlaces && isLast) this.note(KIND.stops, grains[spot], spot, spot);
      if (held[spot] !== 0 || goesTo[spot] === spot + down) continue;
      if (grains[spot + down] !== NO_GRAIN) this.note(KIND.lands, grains[spot], spot, grains[spot + down]);
      if (tellsPlaces) this.note(KIND.landsAt, grains[spot], spot, spot + down);
    }
    let staying = 0;
    for (let place = 0; place < count; place++) {
      const spot = spots[place];
      if (goesTo[spot] === 0) spots[staying++] = spot;
      else grains[spot] = goesTo[spot] = 0;
    }
    for (let index = 0; index < arrivals.length; index += 3) {
      const spot = arrivals[index];
      // After a merge the spot is listed already.
      if (grains[spot] === NO_GRAIN) spots[staying++] = spot;
      grains[spot] = arrivals[index + 1];
      held[spot] = arrivals[index + 2];
    }
    this.mover.chamber.steps += count;
    this.count = staying;
    arrivals.length = 0;
    this.pass++;
  }

  protected begin(gravity: number): void {
    for (let place = 0; place < this.count; place++) this.grains[this.spots[place]] = NO_GRAIN;
    this.count = 0;
    this.pass = 1;
    this.down = this.mover.chamber.offset(gravity);
  }

  /** `spot` is where the grain is, or comes to. `target` is what the verb takes: a grain, or the spot of a place. */
  protected abstract note(kind: number, grain: number, spot: number, target: number): void;

  private put(spot: number, grain: number): void {
    this.spots[this.count++] = spot;
    this.grains[spot] = grain;
    this.held[spot] = Number(isPrimary(grain) && actionOf(tileIn(this.mover.chamber.cells[spot])) === 'mixes');
  }
}
