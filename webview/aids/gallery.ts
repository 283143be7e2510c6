import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { findCells } from '../../src/core/board';
import { pointOf } from '../../src/core/geometry';
import { isPiece } from '../../src/design/vary/arrangements';
import { inPlace, variationEdits } from '../../src/design/vary/edits';
import type { Variation, Variations } from '../../src/design/vary/types';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';
import type { Aids } from './aids';
import { followLevel } from './follow-level';

/** A longer list is no use to choose from. */
const MOST_PIECES_LISTED = 200;

/** Variations: what is to move, the search, and what it has found. */
export class Gallery {
  readonly run = signal<
    { readonly running: boolean; readonly cancelled?: boolean; readonly found?: Variations } | undefined
  >(undefined);
  /** The cells whose piece can be chosen. */
  readonly pieces = computed(() => findCells(this.level.board.value, isPiece).slice(0, MOST_PIECES_LISTED));
  private readonly chosen = this.page.remembered<number | undefined>('variedPiece', undefined);
  /** The cell of the one piece to move; undefined for all the grains. */
  readonly piece = computed(() => this.pieces.value.find((index) => index === this.chosen.value));

  readonly solutions = this.page.remembered<'ownFirst' | 'other'>('variedSolutions', 'ownFirst');

  private cancelJob: (() => void) | undefined;

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
    private readonly aids: Aids,
  ) {
    followLevel(page, level, 'variations', { run: this.run, close: () => this.close(), restart: () => this.start() });
    // One list of results at a time.
    effect(() => {
      if (this.aids.run.value) untracked(() => this.run.value && this.close());
    });
  }

  choose(piece: number | undefined): void {
    this.chosen.value = piece;
    if (this.run.value) this.start();
  }

  allowOthers(isOn: boolean): void {
    this.solutions.value = isOn ? 'other' : 'ownFirst';
    this.start();
  }

  start(): void {
    this.aids.close();
    this.close();
    this.run.value = { running: true };
    const index = this.piece.value;
    this.cancelJob = this.page.startJob(
      {
        kind: 'vary',
        solutions: this.solutions.value,
        piece: index === undefined ? undefined : pointOf(this.level.board.value, index),
      },
      {
        progress: (found: Variations) => (this.run.value = { running: true, found }),
        done: (found: Variations) => (this.run.value = { running: false, found }),
        failed: () => this.close(),
      },
    );
  }

  /** Keeps what has been found so far. */
  stop(): void {
    this.cancelJob?.();
    if (this.run.value?.running) this.run.value = { ...this.run.value, running: false, cancelled: true };
  }

  close(): void {
    this.cancelJob?.();
    batch(() => (this.run.value = this.aids.considered.value = undefined));
  }

  replace(variation: Variation): void {
    this.aids.accept(inPlace(variation));
  }

  saveAsNew(variation: Variation): void {
    this.page.post({ type: 'saveVariation', edits: variationEdits(variation) });
  }
}
