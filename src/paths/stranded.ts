import { grainIn, tileIn } from '../core/cells';
import { EVERY_COLOUR, type Colours } from '../core/colours';
import { COLOURS } from '../core/grains';
import { variantOf } from '../core/tiles';
import type { Work } from '../core/work';
import { changesColour, IS_DYE, IS_MIXER, IS_SINK, type Passage } from './passage';

const CELLS_PER_PAUSE = 32_768;

/** Spreads backwards from all the sinks at once. A cell is visited at most once for each colour that it gains. */
class Flood {
  /** For each cell, the colours that have a route from it. */
  readonly routed: Uint8Array;
  private wave: number[];
  private nextWave: number[] = [];
  private place = 0;
  private grainsLeft: number;

  constructor(private readonly passage: Passage) {
    const { cells } = passage.board;
    this.routed = new Uint8Array(cells.length);
    for (const sink of passage.sinks) this.routed[sink] = 1 << variantOf(cells[sink]);
    this.wave = passage.sinks;
    this.grainsLeft = passage.grains.length;
  }

  /** Whether there is more to do after the pause. */
  advance(): boolean {
    for (let count = 0; count < CELLS_PER_PAUSE; count++) {
      if (this.place === this.wave.length) {
        this.wave = this.nextWave;
        this.nextWave = [];
        this.place = 0;
      }
      if (this.grainsLeft === 0 || this.wave.length === 0) return false;
      this.spread(this.wave[this.place++]);
    }
    return true;
  }

  private spread(cell: number): void {
    const { passage } = this;
    const { cells } = passage.board;
    const tile = tileIn(cells[cell]);
    let served = this.routed[cell];
    if (IS_DYE[tile]) served = served & (1 << variantOf(tile)) ? EVERY_COLOUR : 0;
    for (let way = 0; way < 4; way++) {
      const entering = served & passage.admitted(tile, way);
      const before = entering === 0 ? -1 : passage.beside(cell, way ^ 2);
      if (before < 0) continue;
      this.mark(before, entering);
      if (!changesColour(tileIn(cells[before]))) continue;
      this.mark(passage.beside(before, (way + 1) & 3), entering);
      this.mark(passage.beside(before, (way + 3) & 3), entering);
    }
  }

  /** Any tile may be left, even one that lets nothing in: a file may place a grain in a gate that never opens. */
  private mark(cell: number, leaving: Colours): void {
    if (cell < 0) return;
    const content = this.passage.board.cells[cell];
    const gained = (IS_MIXER[tileIn(content)] ? this.beforeMixer(leaving) : leaving) & ~this.routed[cell];
    if (gained === 0 || IS_SINK[tileIn(content)]) return;
    this.routed[cell] |= gained;
    if (gained & (1 << grainIn(content))) this.grainsLeft--;
    this.nextWave.push(cell);
  }

  private beforeMixer(leaving: Colours): Colours {
    let colours = 0;
    for (const colour of COLOURS) if (this.passage.afterMixer(colour) & leaving) colours |= 1 << colour;
    return colours;
  }
}

/** The cells of the coloured grains that have no route to a sink. One of them proves the level unsolvable. */
export function* strandedGrains(passage: Passage): Work<number[]> {
  const flood = new Flood(passage);
  while (flood.advance()) yield;
  return passage.grains.filter((cell) => !(flood.routed[cell] & (1 << grainIn(passage.board.cells[cell]))));
}
