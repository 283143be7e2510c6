import type { Board } from '../core/board';
import { tileIn } from '../core/cells';
import { EVENT_KINDS, eventText, isPlace, partsOf } from '../core/claims';
import type { EventKind, GrainKind, PassEvent, SimpleEvent } from '../core/claims';
import { GRAINS } from '../core/grains';
import { FLOOR, type Tile } from '../core/tiles';
import { KIND, PassWatch } from './pass-watch';
import { BREAKS } from './tables';

// A listed event's number is `8 * target + grain`, where grain 0 is any. Targets below 8 are grains to land on, and the
// rest are tiles to enter. The events that were asked for are numbered after those.
const KINDS = 8;
const ABOUT_PLACES: readonly EventKind[] = ['isAt', 'stops', 'landsAt'];

/** What happened in a move is a list of entries: the event's number, the first pass that had it, and the spot. */
export const ENTRY = 3;

/** One side of a `while`, or the whole of an event that has none. */
interface Part {
  readonly event: number;
  /** All the parts of that event. */
  readonly together: readonly Part[];
  readonly grain: number;
  readonly fits: (target: number) => boolean;
  /** When it last happened. */
  move: number;
  pass: number;
}

function grainNumber(grain: GrainKind): number {
  return grain === 'any' ? 0 : grain;
}

/** Plays moves, and lists the landings on grains and the entries to special tiles in them, and any event that is asked for. */
export class EventWatch extends PassWatch {
  /** Of the last move played. */
  readonly entries: number[] = [];
  /** How many events have been asked for. A move that was played before this last grew may lack entries. */
  askedCount = 0;

  private readonly tiles: Tile[] = [];
  /** By spot: the target that its tile is; 0 for floor. */
  private readonly tileTargets: Uint16Array;
  private readonly listedCount: number;
  private readonly asked = new Map<string, number>();
  private readonly partsByKind: Part[][] = EVENT_KINDS.map(() => []);
  /** By event: the number of the last move that had it. */
  private readonly lastSeen: number[];
  private moveNumber = 0;

  constructor(board: Board) {
    super(board);
    const { chamber } = this.mover;
    this.tileTargets = new Uint16Array(chamber.cells.length);
    board.cells.forEach((cell, index) => {
      const tile = tileIn(cell);
      if (tile === FLOOR) return;
      if (!this.tiles.includes(tile)) this.tiles.push(tile);
      this.tileTargets[chamber.spotOf(index)] = KINDS + this.tiles.indexOf(tile);
    });
    this.listedCount = KINDS * (KINDS + this.tiles.length);
    this.lastSeen = new Array<number>(this.listedCount).fill(0);
  }

  /** Asks for the event, unless it is always listed. -1 for one that cannot happen on this board. */
  numberOf(event: PassEvent): number {
    const grain = grainNumber(event.grain);
    if (event.kind === 'lands' && !event.during) return KINDS * grainNumber(event.on) + grain;
    if (event.kind === 'enters' && !event.during && 'tile' in event.place && event.place.tile !== FLOOR) {
      const index = this.tiles.indexOf(event.place.tile);
      return index < 0 ? -1 : KINDS * (KINDS + index) + grain;
    }
    return this.asked.get(eventText(event)) ?? this.ask(event);
  }

  /** Undefined for an event that was asked for. */
  listedEvent(number: number): PassEvent | undefined {
    if (number >= this.listedCount) return undefined;
    const kind = (bits: number): GrainKind => (bits === 0 ? 'any' : GRAINS[bits - 1]);
    const [target, grain] = [Math.floor(number / KINDS), kind(number % KINDS)];
    return target < KINDS
      ? { kind: 'lands', grain, on: kind(target) }
      : { kind: 'enters', grain, place: { tile: this.tiles[target - KINDS] } };
  }

  protected override begin(gravity: number): void {
    super.begin(gravity);
    this.entries.length = 0;
    this.moveNumber++;
  }

  protected note(kind: number, grain: number, spot: number, target: number): void {
    if (kind === KIND.enters && this.tileTargets[target] !== 0) this.list(this.tileTargets[target], grain, spot);
    else if (kind === KIND.lands) {
      this.list(target, grain, spot);
      this.list(0, grain, spot);
    }
    if (this.askedCount === 0) return;
    const { moveNumber, pass } = this;
    for (const part of this.partsByKind[kind]) {
      if (this.lastSeen[part.event] === moveNumber) continue;
      if ((part.grain !== 0 && part.grain !== grain) || !part.fits(target)) continue;
      part.move = moveNumber;
      part.pass = pass;
      if (part.together.every((each) => each.move === moveNumber && each.pass === pass)) this.add(part.event, spot);
    }
  }

  private ask(event: PassEvent): number {
    const number = this.listedCount + this.askedCount++;
    const together: Part[] = [];
    for (const simple of partsOf(event)) {
      const fits = this.fitting(simple);
      const part = { event: number, together, grain: grainNumber(simple.grain), fits, move: 0, pass: 0 };
      together.push(part);
      this.partsByKind[KIND[simple.kind]].push(part);
      this.tellsPlaces ||= ABOUT_PLACES.includes(simple.kind);
    }
    this.asked.set(eventText(event), number);
    this.lastSeen.push(0);
    return number;
  }

  private fitting(event: SimpleEvent): Part['fits'] {
    if ('on' in event) return (grain) => event.on === 'any' || grain === event.on;
    if (!('place' in event)) return () => true;
    const { board, mover } = this;
    const { place } = event;
    const isHere = (spot: number): boolean => {
      const cell = mover.chamber.cellOf(spot);
      // A spot in the border is no cell.
      return mover.chamber.spotOf(cell) === spot && cell in board.cells && isPlace(board, cell, place);
    };
    // By spot: 0 until it is known, then 1 for no and 2 for yes.
    const known = new Uint8Array(this.tileTargets.length);
    const fits = (spot: number): boolean => (known[spot] ||= 1 + Number(isHere(spot))) === 2;
    if (event.kind !== 'landsAt' || 'cell' in place) return fits;
    const isBroken = (spot: number): boolean =>
      BREAKS[this.tiles[this.tileTargets[spot] - KINDS]] > 0 && tileIn(mover.chamber.cells[spot]) === FLOOR;
    return (spot) => fits(spot) && !isBroken(spot);
  }

  private list(target: number, grain: number, spot: number): void {
    this.add(KINDS * target + grain, spot);
    this.add(KINDS * target, spot);
  }

  private add(event: number, spot: number): void {
    if (this.lastSeen[event] === this.moveNumber) return;
    this.lastSeen[event] = this.moveNumber;
    this.entries.push(event, this.pass, spot);
  }
}
