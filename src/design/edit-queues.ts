import { LevelAnalysis } from '../analysis/level-analysis';
import type { Budget } from '../analysis/verdict/types';
import type { Level } from '../core/level';
import { lockMask } from '../core/locks';
import { Random } from '../core/random';
import type { Work } from '../core/work';
import type { Score } from './goals';
import { influenceOf } from './influence';
import type { Assessment } from './assessment';
import { SandTraffic } from './traffic';
import { movings, paintings, tweaked, type Tweak } from './tweaks';

/** Enough positions to see where sand goes. */
const POSITIONS_WATCHED = 300;
/** What a tweak's record on other boards adds to its promise. */
const RECORD = { helped: 0.3, perGain: 2, idle: -0.1, broke: -0.2 };
/** A loss of distance this large means that the level can no longer be won. */
const BREAKING_LOSS = 1;

/** A level with some tweaks made. */
export interface Draft {
  readonly tweaks: readonly Tweak[];
  /** The cells that they change. */
  readonly places: readonly number[];
  readonly assessment: Assessment;
  readonly score: Score;
}

interface Queue {
  readonly tweaks: readonly Tweak[];
  taken: number;
}

function keyOf({ cells }: Tweak): number {
  const [at, cell] = cells[cells.length - 1];
  return 2 * (at * 0x10000 + cell) + cells.length;
}

/** For each draft, the tweaks that might be added to it, the most promising first. */
export class EditQueues {
  private readonly queues = { 1: new Map<Draft, Queue>(), 2: new Map<Draft, Queue>() };
  private readonly records = new Map<number, number>();
  private readonly random = new Random('edits');
  private readonly locked: Uint8Array;

  constructor(
    private readonly level: Level,
    private readonly budget: Budget,
    /** The solution that edits must leave alone, if it is not just the shortest. */
    private readonly kept?: string,
  ) {
    this.locked = lockMask(level.board, level.locked);
  }

  /** A tweak that brought one draft nearer is likely to do so for another. */
  learn(tweak: Tweak, gain: number): void {
    const setback = gain < -BREAKING_LOSS ? RECORD.broke : RECORD.idle;
    const record = gain > 0 ? RECORD.helped + RECORD.perGain * Math.min(gain, 0.25) : setback;
    const key = keyOf(tweak);
    this.records.set(key, (record + (this.records.get(key) ?? record)) / 2);
  }

  /** The tweaks of so many cells. Making the queue adds to the payer's steps. */
  *of(draft: Draft, cells: 1 | 2, payer: { steps: number }): Work<Queue> {
    const known = this.queues[cells].get(draft);
    if (known) return known;
    const board = tweaked(this.level.board, draft.tweaks);
    const { figures, steps, positions } = draft.assessment;
    const fixed = this.locked.slice();
    for (const place of draft.places) fixed[place] = 1;
    const maxPositions = Math.min(this.budget.maxPositions, POSITIONS_WATCHED);
    const { cells: influence } = yield* influenceOf(board, { ...this.budget, maxPositions });
    const analysis = new LevelAnalysis({ ...this.level, board }, this.budget);
    const traffic = yield* SandTraffic.of(analysis, figures, draft.score.shortCuts, this.kept);
    const scope = { fixed, influence, needsSinks: figures.par === null, random: this.random };
    const tweaks = (cells === 1 ? paintings : movings)(board, scope)
      .map((tweak) => ({ tweak, promise: traffic.promise(tweak) + (this.records.get(keyOf(tweak)) ?? 0) }))
      .sort((first, second) => second.promise - first.promise)
      .map(({ tweak }) => tweak);
    payer.steps += steps * Math.min(maxPositions / positions, 1) + analysis.steps + 10 * (fixed.length + tweaks.length);
    const queue = { tweaks, taken: 0 };
    this.queues[cells].set(draft, queue);
    return queue;
  }
}
