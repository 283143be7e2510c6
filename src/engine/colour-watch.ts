import { BLUE, GRAINS, RED, STONE, YELLOW } from '../core/grains';
import { actionOf, admissionOf, tableByTile, variantOf, WALL, type Admission, type TileAction } from '../core/tiles';
import type { PassRecorder } from './chamber';
import type { Mover } from './mover';
import type { Outcome } from './types';

/** A grain's place is a bit in one small integer. */
export const MOST_GRAINS_WATCHED = 30;

const ANY_GRAIN = GRAINS.reduce((kinds, grain) => kinds | (1 << grain), 0);
const PRIMARIES = (1 << RED) | (1 << YELLOW) | (1 << BLUE);

const LOOKS_AT_COLOUR: Readonly<Record<Admission, boolean>> = {
  all: false,
  none: false,
  onceBroken: false,
  itsColour: true,
  itsWay: false,
  whileOpen: false,
};

interface Dependence {
  /** The kinds of grain that it treats unlike the rest: when they look for a way in, and once they have entered. */
  readonly atTheDoor: number;
  readonly inside: number;
  /** Whether a grain that enters, and finds another there or not, comes to have a colour that is not its own. */
  recolours(grain: number, meetsAnother: boolean): boolean;
}

const COLOUR_BLIND: Dependence = { atTheDoor: 0, inside: 0, recolours: () => false };

const DEPENDENCES: Readonly<Record<TileAction, Dependence>> = {
  nothing: COLOUR_BLIND,
  delivers: COLOUR_BLIND,
  opensGates: COLOUR_BLIND,
  holds: COLOUR_BLIND,
  destroys: { atTheDoor: 0, inside: 1 << STONE, recolours: () => false },
  dyes: { atTheDoor: 0, inside: 1 << STONE, recolours: (grain) => grain !== STONE },
  mixes: { atTheDoor: PRIMARIES, inside: PRIMARIES, recolours: (_, meetsAnother) => meetsAnother },
};

const AT_THE_DOOR = tableByTile(
  (tile) => (LOOKS_AT_COLOUR[admissionOf(tile)] ? 1 << variantOf(tile) : 0) | DEPENDENCES[actionOf(tile)].atTheDoor,
);
const INSIDE = tableByTile((tile) => DEPENDENCES[actionOf(tile)].inside);

/**
 * Watches a move to learn what it depended on of the grains' colours, where stone counts as a colour. The same shape in
 * any colours that answer its questions alike would go the same way. A grain's `place` is its index before the move.
 */
export class ColourWatch implements PassRecorder {
  readonly takesSpots = true;
  /** Each is `place << 3 | grain`: was it that grain? Which comes next depends only on the answers before it. */
  readonly questions = new Uint8Array(MOST_GRAINS_WATCHED * GRAINS.length);
  questionCount = 0;
  /** By spot, from the tables above. */
  private readonly atTheDoor: Uint8Array;
  private readonly inside: Uint8Array;
  /** The place, plus 1, of the grain that began this pass on each spot. */
  private readonly occupants: Uint8Array;
  /** By place: its colour before the move, the colours still worth asking about, and its spot before and after this pass. */
  private readonly colours = new Uint8Array(MOST_GRAINS_WATCHED);
  private readonly unasked = new Uint8Array(MOST_GRAINS_WATCHED);
  private readonly spots = new Int32Array(MOST_GRAINS_WATCHED);
  private readonly nextSpots = new Int32Array(MOST_GRAINS_WATCHED);
  /** Bits by place: those that move in this pass, and those that have a tile ahead that may single them out. */
  private moving = 0;
  private nearDoor = 0;
  private recoloured = 0;
  private count = 0;
  private down = 0;
  private side = 0;

  constructor(readonly mover: Mover) {
    const { cells } = mover.chamber;
    this.atTheDoor = new Uint8Array(cells.length);
    this.inside = new Uint8Array(cells.length);
    this.occupants = new Uint8Array(cells.length);
    cells.forEach((tile, spot) => {
      this.atTheDoor[spot] = AT_THE_DOOR[tile];
      this.inside[spot] = INSIDE[tile];
    });
  }

  /** As `Mover.move`, stopping at a loss. */
  play(position: Int32Array, move: number): Outcome {
    const { mover, spots, occupants } = this;
    const gravity = mover.gravityAfter(position, move);
    this.down = mover.chamber.offset(gravity);
    this.side = mover.chamber.offset((gravity + 1) & 3);
    for (let place = 0; place < this.count; place++) occupants[spots[place]] = 0;
    this.questionCount = this.moving = this.nearDoor = this.recoloured = 0;
    this.count = mover.listSpots(position, spots);
    for (let place = 0; place < this.count; place++) {
      this.colours[place] = mover.grainOf(position, place);
      this.unasked[place] = ANY_GRAIN;
      this.arrive(place, (this.nextSpots[place] = spots[place]));
      // Of the tiles that act on a grain, only a mixer acts on one that is there already.
      if (this.inside[spots[place]] === PRIMARIES) this.ask(place, PRIMARIES);
    }
    const outcome = mover.move(position, 0, move, true, this);
    // The last pass moves nothing, so a recorder is not told of it, but colours may be why.
    if (outcome !== 'lost') this.passEnded();
    return outcome;
  }

  /** The place of the grain that has ended on a spot; undefined if it has a colour that the move gave it. */
  sourceOf(spot: number): number | undefined {
    const place = this.occupants[spot] - 1;
    return (this.recoloured >> place) & 1 ? undefined : place;
  }

  glassBroke(): void {}

  moved(from: number, to: number): void {
    const place = this.occupants[from] - 1;
    this.nextSpots[place] = to;
    this.moving |= 1 << place;
  }

  /** Asks in the order of the rules, since each stage depends on the one before: falls, slides, then tiles entered. */
  passEnded(): void {
    const { spots, nextSpots, down, side, moving, nearDoor } = this;
    this.mover.chamber.steps += this.count >> 1;
    for (let left = nearDoor; left !== 0; left &= left - 1) {
      const place = lowestBit(left);
      this.askAtDoor(place, spots[place] + down);
    }
    for (let left = nearDoor; left !== 0; left &= left - 1) {
      const place = lowestBit(left);
      if (nextSpots[place] === spots[place] + down) continue;
      this.askAtSide(place, spots[place] + side);
      this.askAtSide(place, spots[place] - side);
    }
    for (let left = moving; left !== 0; left &= left - 1) this.occupants[spots[lowestBit(left)]] = 0;
    for (let left = moving; left !== 0; left &= left - 1) {
      const place = lowestBit(left);
      const spot = nextSpots[place];
      if (this.inside[spot] !== 0) this.enter(place, spot);
      this.arrive(place, spot);
    }
    this.moving = 0;
  }

  private arrive(place: number, spot: number): void {
    const { atTheDoor, side } = this;
    const below = spot + this.down;
    this.spots[place] = spot;
    this.occupants[spot] = place + 1;
    const ahead =
      atTheDoor[below] |
      atTheDoor[below + side] |
      atTheDoor[below - side] |
      atTheDoor[spot + side] |
      atTheDoor[spot - side];
    this.nearDoor = ahead === 0 ? this.nearDoor & ~(1 << place) : this.nearDoor | (1 << place);
  }

  private enter(place: number, spot: number): void {
    this.ask(place, this.inside[spot]);
    const dependence = DEPENDENCES[actionOf(this.mover.chamber.cells[spot] & 0xff)];
    if (dependence.recolours(this.colours[place], this.occupants[spot] !== 0)) {
      this.recoloured |= 1 << place;
      this.unasked[place] = 0;
    }
  }

  private askAtSide(place: number, beside: number): void {
    if (this.mover.chamber.cells[beside] === WALL) return;
    this.askAtDoor(place, beside);
    this.askAtDoor(place, beside + this.down);
  }

  private askAtDoor(place: number, spot: number): void {
    // An empty mixer has room for any grain.
    if (this.atTheDoor[spot] !== PRIMARIES || this.occupants[spot] !== 0) this.ask(place, this.atTheDoor[spot]);
  }

  private ask(place: number, kinds: number): void {
    const { unasked } = this;
    for (let left = kinds & unasked[place]; left !== 0; left &= unasked[place]) {
      const grain = lowestBit(left);
      this.questions[this.questionCount++] = (place << 3) | grain;
      unasked[place] = this.colours[place] === grain ? 0 : unasked[place] & ~(1 << grain);
    }
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
