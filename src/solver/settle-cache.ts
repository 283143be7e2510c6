import { NO_GRAIN } from '../core/grains';
import { ColourWatch, MOST_GRAINS_WATCHED } from '../engine/colour-watch';
import type { Mover } from '../engine/mover';
import type { Outcome } from '../engine/types';
import { atLeast } from './store';

/** The cache stops growing at this size, until there are more positions. */
export const CACHE_BYTES_PER_POSITION = 24;
/** The first settles are the most often recalled, so a small graph may go over that by this much. */
const HEAD_START_BYTES = 1 << 20;

// A link is the index of a question, minus the index of an answer, or 0 where nothing is known yet.
// A question is one of `ColourWatch`, then the links for no and yes.
const QUESTION_WORDS = 3;
// An answer is the shape that results, or 0 for a loss. Then, for each grain left, comes a byte that says where its
// colour is from: a place before the move, or `FIXED` plus the colour.
const FIXED = 32;

/** Colours by place, followed by the fixed ones. */
const palette = Uint8Array.from({ length: FIXED + 8 }, (_, index) => Math.max(index - FIXED, 0));
const restingSpots = new Int32Array(MOST_GRAINS_WATCHED);

function withRoomFor(items: Int32Array, length: number): Int32Array {
  return length <= items.length ? items : atLeast(items, 2 * length);
}

/**
 * Remembers what the engine did with a shape, to replay it in other colours. Most grains meet nothing that tells colours
 * apart, so each shape and move has a small tree of questions about those that do, which ends in the answer.
 */
export class SettleCache {
  /** The shape that the last `recall` came to. */
  recalledShape = 0;
  /** The link for each shape and move. */
  private roots: Int32Array = new Int32Array(0);
  private trees: Int32Array = new Int32Array(0);
  /** The same memory as `trees`. */
  private treeBytes: Uint8Array = new Uint8Array(0);
  private end = 1;
  private watcher: ColourWatch;

  constructor(mover: Mover) {
    this.watcher = new ColourWatch(mover);
  }

  static suits(grainCount: number): boolean {
    return grainCount <= MOST_GRAINS_WATCHED;
  }

  hasRoom(positions: number): boolean {
    return 4 * this.end < HEAD_START_BYTES + CACHE_BYTES_PER_POSITION * positions;
  }

  /** If the move's end is known: gives its outcome, sets `recalledShape`, and writes the colouring of the mover's result. */
  recall(mover: Mover, shape: number, position: Int32Array, move: number): Outcome | undefined {
    const { roots, trees } = this;
    let link = 3 * shape + move < roots.length ? roots[3 * shape + move] : 0;
    if (link === 0) return undefined;
    mover.listGrains(position, palette);
    while (link > 0) link = trees[link + 1 + Number(palette[trees[link] >> 3] === (trees[link] & 7))];
    if (link === 0) return undefined;
    this.recalledShape = trees[-link];
    return this.recalledShape === 0 ? 'lost' : mover.recolour(palette, this.treeBytes, 4 * (1 - link));
  }

  /** Has the engine play a move, so that it can be remembered. */
  watch(mover: Mover, position: Int32Array, move: number): Outcome {
    // Graphs that share a cache each have a mover of their own.
    if (this.watcher.mover !== mover) this.watcher = new ColourWatch(mover);
    return this.watcher.play(position, move);
  }

  /** Keeps the move that has just been watched. A loss ends in shape 0. */
  remember(mover: Mover, shape: number, position: Int32Array, move: number, endShape: number): void {
    const { watcher } = this;
    const answerWords = 1 + ((mover.grainCount + 3) >> 2);
    const trees = (this.trees = withRoomFor(
      this.trees,
      this.end + watcher.questionCount * QUESTION_WORDS + answerWords,
    ));
    if (this.treeBytes.length !== trees.byteLength)
      this.treeBytes = new Uint8Array(trees.buffer, trees.byteOffset, trees.byteLength);
    let links = (this.roots = withRoomFor(this.roots, 3 * shape + 3));
    let at = 3 * shape + move;
    for (let index = 0; index < watcher.questionCount; index++) {
      const question = watcher.questions[index];
      if (links[at] === 0) {
        links[at] = this.end;
        trees[this.end] = question;
        this.end += QUESTION_WORDS;
      }
      at = links[at] + 1 + Number(mover.grainOf(position, question >> 3) === (question & 7));
      links = trees;
    }
    links[at] = -this.end;
    trees[this.end] = endShape;
    const resting = endShape === 0 ? 0 : mover.listSpots(mover.result, restingSpots);
    for (let place = 0; place < mover.grainCount; place++) {
      const source = place < resting ? this.sourceOf(mover, place) : FIXED + NO_GRAIN;
      this.treeBytes[4 * (this.end + 1) + place] = source;
    }
    this.end += answerWords;
  }

  private sourceOf(mover: Mover, place: number): number {
    return this.watcher.sourceOf(restingSpots[place]) ?? FIXED + mover.grainOf(mover.result, place);
  }
}
