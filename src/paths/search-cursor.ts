import * as l10n from '@vscode/l10n';
import { amount } from '../core/amounts';
import { pointName, pointOf, type Point, type Size } from '../core/geometry';
import { listed, sentences } from '../core/words';
import type { RecordedSearch } from './types';

export const UNSEEN = 0;
export const OPEN = 1;
export const CLOSED = 2;

/** A cost as the lab writes it: "7", "8.41". */
export function costText(cost: number, decimals = 2): string {
  return String(Number(cost.toFixed(decimals)));
}

/**
 * A recorded search at one beat: one beat for each step, then one for each cell as the path is traced back. Moving it
 * costs only the steps in between, in either direction.
 */
export class SearchCursor {
  readonly states: Uint8Array;
  /** For each cell the offer that stands, or -1. */
  readonly offers: Int32Array;
  readonly stepCount: number;
  readonly length: number;
  beat = 0;
  // What each offer and each closing replaced, noted on the way forward for the way back.
  private readonly earlierOffers: Int32Array;
  private readonly statesBeforeOffer: Uint8Array;
  private readonly statesBeforeClosing: Uint8Array;

  constructor(
    readonly size: Size,
    readonly search: RecordedSearch,
  ) {
    const { closed, offerCell, firstOffer } = search.trace;
    this.states = new Uint8Array(size.width * size.height);
    this.offers = new Int32Array(this.states.length).fill(-1);
    this.earlierOffers = new Int32Array(offerCell.length);
    this.statesBeforeOffer = new Uint8Array(offerCell.length);
    this.statesBeforeClosing = new Uint8Array(closed.length);
    this.stepCount = closed.length;
    this.length = closed.length + ((search.path ?? search.nearest)?.cells.length ?? 0);
    this.makeOffers(0, firstOffer[0]);
  }

  /** The steps that are over. */
  get step(): number {
    return Math.min(this.beat, this.stepCount);
  }

  /** The offers that have been made. */
  get offerCount(): number {
    return this.search.trace.firstOffer[this.step];
  }

  /** The end of the path, as far as it has been traced back. */
  get traced(): readonly Point[] {
    const { path, nearest } = this.search;
    return this.beat > this.stepCount ? ((path ?? nearest)?.cells.slice(this.stepCount - this.beat) ?? []) : [];
  }

  seek(beat: number): this {
    const { closed, firstOffer, offerCell } = this.search.trace;
    const [from, to] = [this.step, Math.min(beat, this.stepCount)];
    for (let step = from; step < to; step++) {
      this.statesBeforeClosing[step] = this.states[closed[step]];
      this.states[closed[step]] = CLOSED;
      this.makeOffers(firstOffer[step], firstOffer[step + 1]);
    }
    for (let step = from - 1; step >= to; step--) {
      for (let offer = firstOffer[step + 1] - 1; offer >= firstOffer[step]; offer--) {
        this.states[offerCell[offer]] = this.statesBeforeOffer[offer];
        this.offers[offerCell[offer]] = this.earlierOffers[offer];
      }
      this.states[closed[step]] = this.statesBeforeClosing[step];
    }
    this.beat = Math.min(beat, this.length);
    return this;
  }

  /** The offers that stand for the open cells. */
  openOffers(): number[] {
    const { offerCell } = this.search.trace;
    const open: number[] = [];
    for (let offer = 0, count = this.offerCount; offer < count; offer++) {
      if (this.states[offerCell[offer]] === OPEN && this.offers[offerCell[offer]] === offer) open.push(offer);
    }
    return open;
  }

  /** What the last beat did. */
  words(): string {
    const { from, path, nearest, trace } = this.search;
    const shown = path ?? nearest;
    const traced = this.beat - this.stepCount;
    if (this.beat === 0) return l10n.t('The start, {0}, is the only open cell.', pointName(from));
    if (path && traced === path.cells.length)
      return l10n.t('The path is traced back to the start: {0}.', amount.steps(traced - 1));
    if (nearest && traced === nearest.cells.length)
      return l10n.t(
        'The goal is cut off. The nearest cell reached is {0}, {1} from the start.',
        pointName(nearest.cells[traced - 1]),
        amount.steps(traced - 1),
      );
    if (shown && traced > 0) {
      const [parent, cell] = shown.cells.slice(-traced - 1);
      return l10n.t('Tracing back: the parent of {0} is {1}.', pointName(cell), pointName(parent));
    }
    const closed = this.nameOf(trace.closed[this.step - 1]);
    if (traced < 0) return sentences(l10n.t('Closed {0}.', closed), this.offerWords());
    return path
      ? l10n.t('Closed {0}: it is the goal.', closed)
      : l10n.t('Closed {0}. No cell is left open, so there is no path.', closed);
  }

  private offerWords(): string {
    const { firstOffer, offerCell, offerG } = this.search.trace;
    const opened: string[] = [];
    const changes: string[] = [];
    for (let offer = firstOffer[this.step - 1]; offer < this.offerCount; offer++) {
      const name = this.nameOf(offerCell[offer]);
      if (this.statesBeforeOffer[offer] !== OPEN) opened.push(name);
      else {
        const [before, after] = [offerG[this.earlierOffers[offer]], offerG[offer]];
        changes.push(
          after < before
            ? l10n.t('Found a cheaper parent for {0}: G {1} → {2}.', name, costText(before), costText(after))
            : l10n.t('Found a new parent for {0}: G {1} → {2}.', name, costText(before), costText(after)),
        );
      }
    }
    const news = sentences(opened.length > 0 && l10n.t('Opened {0}.', listed(opened)), ...changes);
    return news || l10n.t('It has nothing new to open.');
  }

  private nameOf(cell: number): string {
    return pointName(pointOf(this.size, cell));
  }

  private makeOffers(first: number, end: number): void {
    const { offerCell } = this.search.trace;
    for (let offer = first; offer < end; offer++) {
      const cell = offerCell[offer];
      this.earlierOffers[offer] = this.offers[cell];
      this.statesBeforeOffer[offer] = this.states[cell];
      this.offers[cell] = offer;
      this.states[cell] = OPEN;
    }
  }
}
