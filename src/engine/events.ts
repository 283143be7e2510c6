import type { Board } from '../core/board';
import { grainIn, tileIn } from '../core/cells';
import type { GrainKind, PassEvent, Place } from '../core/claims';
import { contains, DOWN, indexOf } from '../core/geometry';
import { GRAINS, isPrimary, NO_GRAIN, type Grain } from '../core/grains';
import { actionOf, FLOOR, type Tile } from '../core/tiles';
import type { PassRecorder } from './chamber';
import { Mover } from './mover';
import type { Effect } from './types';

// An event's number is `8 * target + grain`, where grain 0 is any. Targets below 8 are grains to land on, and the rest
// are places to enter.
const KINDS = 8;

/** What happened in a move is a list of entries: the event's number, the first pass that had it, and the spot. */
export const ENTRY = 3;

/** Plays moves, and lists the landings in them and the entries to special tiles and to the places that it is given. */
export class EventWatch implements PassRecorder {
  readonly takesSpots = true;
  readonly mover: Mover;
  /** Of the last move played. */
  readonly entries: number[] = [];

  private readonly places: Place[] = [];
  /** By spot: the target that its tile is, and that it is itself; 0 for none. */
  private readonly tileTargets: Uint16Array;
  private readonly cellTargets: Uint16Array;
  /** By event: the number of the last move that had it. */
  private readonly lastSeen: Int32Array;
  private moveNumber = 0;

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
  private pass = 0;

  constructor(
    private readonly board: Board,
    named: readonly Place[] = [],
  ) {
    this.mover = new Mover(board);
    const { chamber, grainCount } = this.mover;
    const size = chamber.cells.length;
    [this.tileTargets, this.cellTargets] = [new Uint16Array(size), new Uint16Array(size)];
    [this.grains, this.held, this.goesTo] = [new Uint8Array(size), new Uint8Array(size), new Int32Array(size)];
    [this.spots, this.startGrains] = [new Int32Array(grainCount), new Uint8Array(grainCount)];

    const targets = new Map<Tile, number>();
    const watchesFloor = named.some((place) => 'tile' in place && place.tile === FLOOR);
    board.cells.forEach((cell, index) => {
      const tile = tileIn(cell);
      if (tile === FLOOR && !watchesFloor) return;
      if (!targets.has(tile)) targets.set(tile, KINDS - 1 + this.places.push({ tile }));
      this.tileTargets[chamber.spotOf(index)] = targets.get(tile) ?? 0;
    });
    for (const place of named) {
      if ('cell' in place && contains(board, place.cell))
        this.cellTargets[chamber.spotOf(indexOf(board, place.cell))] ||= KINDS - 1 + this.places.push(place);
    }
    this.lastSeen = new Int32Array(KINDS * (KINDS + this.places.length));
  }

  /** -1 for an event that cannot happen on this board. */
  numberOf(event: PassEvent): number {
    const kind = (grain: GrainKind): number => (grain === 'any' ? 0 : grain);
    const numbered = (target: number): number => (target < 0 ? -1 : KINDS * target + kind(event.grain));
    switch (event.kind) {
      case 'lands':
        return numbered(kind(event.on));
      case 'enters':
        return numbered(this.targetOf(event.place));
    }
  }

  eventOf(number: number): PassEvent {
    const kind = (bits: number): GrainKind => (bits === 0 ? 'any' : GRAINS[bits - 1]);
    const [target, grain] = [Math.floor(number / KINDS), kind(number % KINDS)];
    return target < KINDS
      ? { kind: 'lands', grain, on: kind(target) }
      : { kind: 'enters', grain, place: this.places[target - KINDS] };
  }

  /** The opening settle. */
  open(): void {
    const { chamber } = this.mover;
    this.begin(DOWN);
    this.board.cells.forEach((cell, index) => {
      if (grainIn(cell) !== NO_GRAIN) this.put(chamber.spotOf(index), grainIn(cell));
    });
    this.mover.open(this);
    this.passEnded();
  }

  play(position: Int32Array, move: number): void {
    const { mover, spots, startGrains } = this;
    this.begin(mover.gravityAfter(position, move));
    mover.listGrains(position, startGrains);
    const count = mover.listSpots(position, spots);
    for (let place = 0; place < count; place++) this.put(spots[place], startGrains[place]);
    mover.move(position, 0, move, false, this);
    // The last pass moves nothing, so a recorder is not told of it, but its landings count.
    this.passEnded();
  }

  glassBroke(): void {}

  moved(from: number, to: number, becomes: Grain, effect: Effect): void {
    this.goesTo[from] = to;
    if (this.tileTargets[to] !== 0) this.note(this.tileTargets[to], this.grains[from], to);
    if (this.cellTargets[to] !== 0) this.note(this.cellTargets[to], this.grains[from], to);
    if (effect !== 'delivered' && effect !== 'spiked')
      this.arrivals.push(to, becomes, Number(effect === 'heldByMud' || effect === 'heldByMixer'));
  }

  passEnded(): void {
    const { spots, grains, held, goesTo, arrivals, down, count } = this;
    for (let place = 0; place < count; place++) {
      const spot = spots[place];
      const below = grains[spot + down];
      if (below === NO_GRAIN || held[spot] !== 0 || goesTo[spot] === spot + down) continue;
      this.note(below, grains[spot], spot);
      this.note(0, grains[spot], spot);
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

  private targetOf(place: Place): number {
    if ('cell' in place) {
      if (!contains(this.board, place.cell)) return -1;
      return this.cellTargets[this.mover.chamber.spotOf(indexOf(this.board, place.cell))] || -1;
    }
    const index = this.places.findIndex((each) => 'tile' in each && each.tile === place.tile);
    return index < 0 ? -1 : KINDS + index;
  }

  private begin(gravity: number): void {
    for (let place = 0; place < this.count; place++) this.grains[this.spots[place]] = NO_GRAIN;
    this.count = this.pass = this.entries.length = 0;
    this.down = this.mover.chamber.offset(gravity);
    this.moveNumber++;
  }

  private put(spot: number, grain: number): void {
    this.spots[this.count++] = spot;
    this.grains[spot] = grain;
    this.held[spot] = Number(isPrimary(grain) && actionOf(tileIn(this.mover.chamber.cells[spot])) === 'mixes');
  }

  private note(target: number, grain: number, spot: number): void {
    this.noteOnce(KINDS * target + grain, spot);
    this.noteOnce(KINDS * target, spot);
  }

  private noteOnce(event: number, spot: number): void {
    if (this.lastSeen[event] === this.moveNumber) return;
    this.lastSeen[event] = this.moveNumber;
    this.entries.push(event, this.pass, spot);
  }
}
