import { MAX_GRAINS, type Board } from '../core/board';
import { isPrimary, mix, NO_GRAIN, STONE, type Grain } from '../core/grains';
import { zeros } from '../core/slabs';
import { actionOf, FLOOR, WALL } from '../core/tiles';
import {
  ADMITS,
  BRUSHES,
  EVERY_GATE,
  FREE_GRAIN,
  GATE_TICKETS,
  HAS_ROOM,
  OPENS_GATES,
  STUCK,
  TABLE_ROW,
} from './tables';
import type { Effect } from './types';

/** Told what happens as it happens. Its cells are indices into `Board.cells`. */
export interface PassRecorder {
  /** If so, `moved` is given spots instead, which saves working out the cells. */
  readonly takesSpots?: boolean;
  glassBroke(cell: number): void;
  moved(from: number, to: number, becomes: Grain, effect: Effect): void;
  /** Of a grain that might have slid. It is always given a spot. */
  stayed?(spot: number, why: 'balances' | 'jams'): void;
  passEnded(): void;
}

// Shared by all chambers, so that a new one costs little. No settle outlasts its call.
const free = new Int32Array(MAX_GRAINS);
const moveFrom = new Int32Array(MAX_GRAINS);
const moveTo = new Int32Array(MAX_GRAINS);
const carried = new Uint8Array(MAX_GRAINS);

/** 1 if a table's entry takes one of the tickets, else 0. Joining these with `&` is faster than branching on each. */
function takes(entry: number, tickets: number): number {
  return -(entry & tickets) >>> 31;
}

/** 1 if a grain may slide. `beside` and `belowBeside` index the tables for the cell beside it and the one below that. */
function isOpen(beside: number, belowBeside: number, tickets: number): number {
  return takes(BRUSHES[beside], tickets) & takes(HAS_ROOM[belowBeside], tickets);
}

/**
 * The one physics: grains are placed, settle, and are lifted off again. A `spot` is an index into `cells`, which is
 * the board inside a border of wall.
 */
export class Chamber {
  readonly stride: number;
  readonly cells: Uint16Array;
  /** A bit for each spot where a grain came to a stop. Read in order, it lists the grains without sorting. */
  readonly stops: Int32Array;
  /** Work done so far, in looks at a grain. */
  steps = 0;
  /** A settle that takes `steps` past this is abandoned, and its result means nothing. */
  stepLimit = Infinity;
  /** On a grain: it falls with its column. On a cell with room: how many grains would slide there. */
  private readonly claims: Uint8Array;
  private readonly plateLoads = new Int32Array(10);
  /** The offsets along gravity and across it. */
  private down = 0;
  private side = 0;
  private freeCount = 0;
  private gateTickets = 0;
  private lost = false;

  /** Takes the board's tiles, and none of its grains. */
  constructor(readonly board: Board) {
    const { width, height } = board;
    this.stride = width + 1;
    const size = (height + 2) * this.stride + 1;
    this.cells = zeros(Uint16Array, size).fill(WALL);
    this.claims = zeros(Uint8Array, size);
    this.stops = zeros(Int32Array, (size + 31) >> 5);
    for (let y = 0, index = 0; y < height; y++) {
      for (let x = 0, spot = (y + 1) * this.stride + 1; x < width; x++)
        this.cells[spot++] = board.cells[index++] & 0xff;
    }
  }

  spotOf(cell: number): number {
    return cell + Math.floor(cell / this.board.width) + this.stride + 1;
  }

  cellOf(spot: number): number {
    return spot - Math.floor(spot / this.stride) - this.stride;
  }

  /** What to add to a spot to go one cell in this direction. */
  offset(direction: number): number {
    const distance = direction & 1 ? 1 : this.stride;
    return direction & 2 ? -distance : distance;
  }

  /** Puts a grain on a spot. Plates and mixers act on it; mud and dye do not. */
  place(spot: number, grain: number): void {
    const tile = this.cells[spot] & 0xff;
    const cell = (this.cells[spot] = tile | (grain << 8));
    const gate = OPENS_GATES[tile];
    if (gate !== 0 && this.plateLoads[gate]++ === 0) this.gateTickets |= 1 << (GATE_TICKETS + gate);
    if (FREE_GRAIN[cell] === 0) this.stop(spot);
    else free[this.freeCount++] = spot;
  }

  /** Puts a grain in mud, where it stays for this settle. */
  hold(spot: number, grain: number): void {
    this.cells[spot] |= (grain << 8) | STUCK;
    this.stop(spot);
  }

  /** Takes the grain off a spot, and gives it, or `NO_GRAIN`. */
  lift(spot: number): number {
    const cell = this.cells[spot];
    const tile = cell & 0xff;
    this.cells[spot] = tile;
    const gate = OPENS_GATES[tile];
    if (gate !== 0 && --this.plateLoads[gate] === 0) this.gateTickets &= ~(1 << (GATE_TICKETS + gate));
    return (cell >> 8) & 7;
  }

  /** Runs passes until rest, and says whether a coloured grain met a spike. A search need go no further than that. */
  settle(gravity: number, stopAtLoss: boolean, recorder?: PassRecorder): boolean {
    this.turnTo(gravity);
    this.lost = false;
    while (this.freeCount > 0 && !(stopAtLoss && this.lost) && this.steps <= this.stepLimit) {
      if (!recorder) this.coast();
      this.steps += this.freeCount + 1;
      const moves = this.decide(gravity, recorder);
      if (moves === 0) break;
      this.carry(moves, recorder);
      recorder?.passEnded();
    }
    for (let index = 0; index < this.freeCount; index++) this.stop(free[index]);
    this.freeCount = 0;
    return this.lost;
  }

  /** Whether the grain on a spot finds the side in this direction open. */
  opensTo(spot: number, direction: number, gravity: number): boolean {
    const { cells } = this;
    const beside = spot + this.offset(direction);
    const belowBeside = gravity * TABLE_ROW + cells[beside + this.offset(gravity)];
    return isOpen(direction * TABLE_ROW + cells[beside], belowBeside, FREE_GRAIN[cells[spot]] | this.gateTickets) > 0;
  }

  /** Whether the tile below a spot admits this grain, whatever is on it. */
  admitsBelow(spot: number, grain: number, gravity: number): boolean {
    const tile = this.cells[spot + this.offset(gravity)] & 0xff;
    return (ADMITS[gravity * TABLE_ROW + tile] & ((1 << grain) | this.gateTickets)) !== 0;
  }

  /** Where the next pass would take each grain that it moves. The chamber cannot settle afterwards. */
  plannedMoves(gravity: number): Map<number, number> {
    this.turnTo(gravity);
    return new Map(Array.from({ length: this.decide(gravity) }, (_, index) => [moveFrom[index], moveTo[index]]));
  }

  private turnTo(gravity: number): void {
    this.down = this.offset(gravity);
    this.side = this.offset((gravity + 1) & 3);
  }

  private stop(spot: number): void {
    this.stops[spot >> 5] |= 1 << (spot & 31);
  }

  /** How far all the free grains can fall through plain floor. One on the way is no obstacle, since it falls too. */
  private clearDrop(): number {
    const { cells, freeCount, down } = this;
    for (let drop = 0, ahead = 0; ; drop++, ahead += down) {
      for (let index = 0; index < freeCount; index++)
        if ((cells[free[index] + ahead] & (STUCK | 0xff)) !== FLOOR) return drop - 1;
    }
  }

  /** Skips the passes in which every free grain only falls through plain floor, and counts their work. */
  private coast(): void {
    const { cells, freeCount, down } = this;
    const passes = this.clearDrop();
    if (passes <= 0) return;
    for (let index = 0; index < freeCount; index++) {
      carried[index] = cells[free[index]] >> 8;
      cells[free[index]] = FLOOR;
    }
    for (let index = 0; index < freeCount; index++)
      cells[(free[index] += passes * down)] = FLOOR | (carried[index] << 8);
    this.steps += passes * (freeCount + 1);
  }

  /** Lists the moves of one pass and counts them. Only the grains that stay are left in `free`. */
  private decide(gravity: number, recorder?: PassRecorder): number {
    const { cells, claims, gateTickets, freeCount, down, side } = this;
    const downward = gravity * TABLE_ROW;
    let moves = 0;
    let waiting = 0;

    // A grain with room below it falls, and takes along the column that stands on it.
    for (let index = 0; index < freeCount; index++) {
      let spot = free[index];
      if ((HAS_ROOM[downward + cells[spot + down]] & (FREE_GRAIN[cells[spot]] | gateTickets)) === 0) {
        free[waiting++] = spot;
        continue;
      }
      for (;;) {
        moveFrom[moves] = spot;
        moveTo[moves++] = spot + down;
        const above = FREE_GRAIN[cells[spot - down]];
        if (above === 0 || (ADMITS[downward + cells[spot]] & (above | gateTickets)) === 0) break;
        spot -= down;
        claims[spot] = 1;
      }
    }

    const forth = ((gravity + 1) & 3) * TABLE_ROW;
    const back = ((gravity + 3) & 3) * TABLE_ROW;
    const falls = moves;
    let staying = 0;
    for (let index = 0; index < waiting; index++) {
      const spot = free[index];
      if (claims[spot] !== 0) {
        claims[spot] = 0;
        continue;
      }
      const below = spot + down;
      const ticket = FREE_GRAIN[cells[spot]];
      const tickets = ticket | gateTickets;
      const first = cells[spot + side];
      const second = cells[spot - side];
      const belowFirst = downward + cells[below + side];
      const belowSecond = downward + cells[below - side];
      const firstOpen = isOpen(forth + first, belowFirst, tickets);
      const secondOpen = isOpen(back + second, belowSecond, tickets);
      if (firstOpen !== secondOpen) {
        const to = below + (firstOpen - secondOpen) * side;
        claims[to]++;
        moveFrom[moves] = spot;
        moveTo[moves++] = to;
        continue;
      }
      if (recorder && firstOpen) recorder.stayed?.(spot, 'balances');
      const atBest = ticket | EVERY_GATE;
      const mayMoveLater =
        takes(ADMITS[downward + cells[below]], atBest) |
        (takes(ADMITS[forth + first], atBest) & takes(ADMITS[belowFirst], atBest)) |
        (takes(ADMITS[back + second], atBest) & takes(ADMITS[belowSecond], atBest));
      if (mayMoveLater) free[staying++] = spot;
      else {
        cells[spot] |= STUCK;
        this.stop(spot);
      }
    }

    // Of two rivals for a cell, the first finds two claims and the second none, so both stay.
    const proposed = moves;
    moves = falls;
    for (let index = falls; index < proposed; index++) {
      const to = moveTo[index];
      if (claims[to] === 1) {
        moveFrom[moves] = moveFrom[index];
        moveTo[moves++] = to;
      } else {
        free[staying++] = moveFrom[index];
        recorder?.stayed?.(moveFrom[index], 'jams');
      }
      claims[to] = 0;
    }
    this.freeCount = staying;
    return moves;
  }

  private carry(moves: number, recorder?: PassRecorder): void {
    const { cells } = this;
    for (let index = 0; index < moves; index++) carried[index] = this.lift(moveFrom[index]);
    for (let index = 0; index < moves; index++) {
      const to = moveTo[index];
      const grain = carried[index] as Grain;
      let effect: Effect = 'none';
      if (cells[to] === FLOOR) {
        cells[to] = FLOOR | (grain << 8);
        free[this.freeCount++] = to;
      } else effect = this.enter(to, grain);
      if (recorder) {
        const becomes = ((cells[to] >> 8) & 7 || grain) as Grain;
        if (recorder.takesSpots) recorder.moved(moveFrom[index], to, becomes, effect);
        else recorder.moved(this.cellOf(moveFrom[index]), this.cellOf(to), becomes, effect);
      }
    }
  }

  private enter(spot: number, grain: Grain): Effect {
    const cell = this.cells[spot];
    switch (actionOf(cell & 0xff)) {
      case 'nothing':
      case 'opensGates':
        this.place(spot, grain);
        return 'none';
      case 'delivers':
        return 'delivered';
      case 'destroys':
        this.lost ||= grain !== STONE;
        return 'spiked';
      case 'holds':
        this.hold(spot, grain);
        return 'heldByMud';
      case 'dyes': {
        const becomes = grain === STONE ? grain : cell & 15;
        this.place(spot, becomes);
        return becomes === grain ? 'none' : 'dyed';
      }
      case 'mixes':
        if (cell >> 8 !== NO_GRAIN) {
          this.place(spot, mix(cell >> 8, grain));
          return 'merged';
        }
        this.place(spot, grain);
        return isPrimary(grain) ? 'heldByMixer' : 'none';
    }
  }
}
