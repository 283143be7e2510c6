import { batch, computed, signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { Board } from '../../src/core/board';
import { tileIn } from '../../src/core/cells';
import { withRuns } from '../../src/core/edits';
import { HEADER_KEYS, type HeaderKey } from '../../src/core/level';
import { kindOf } from '../../src/core/tiles';
import { chapterOf, mechanismOf } from '../../src/design/generate/mechanisms';
import type { Proposal, Proposals, Stripping } from '../../src/design/types';
import type { Aid } from '../../src/protocol/aids';
import { strikeShapes } from '../../src/scene/aids';
import { ghostShapes } from '../../src/scene/ghost';
import type { Shape } from '../../src/scene/shapes';
import type { View } from '../../src/scene/view';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';
import { followLevel } from './follow-level';

export interface AidRun {
  readonly aid: Aid;
  readonly running: boolean;
  /** What it has found is then only a part. */
  readonly cancelled?: boolean;
  readonly proposals?: Proposals;
  readonly stripping?: Stripping;
}

/** That of the board's latest tile, and at least that of spikes, without which few moves lose. */
function usualChapter({ cells }: Board): number {
  const mechanisms = [...new Set(cells)].flatMap((cell) => mechanismOf(kindOf(tileIn(cell))) ?? []);
  return Math.max(chapterOf('spikes'), ...mechanisms.map(chapterOf));
}

/** The design aid that is running, and what it has found. */
export class Aids {
  readonly run = signal<AidRun | undefined>(undefined);
  /** The proposal under the pointer, shown on the board. */
  readonly considered = signal<Pick<Proposal, 'runs' | 'words'> | undefined>(undefined);
  readonly proposed = computed(
    () => this.considered.value && withRuns(this.level.board.value, this.considered.value.runs),
  );
  readonly chosenChapter = this.page.remembered<number | null>('fillChapter', null);
  readonly chapter = computed(() => this.chosenChapter.value ?? usualChapter(this.level.board.value));

  private cancelJob: (() => void) | undefined;
  private fillings = 0;

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
  ) {
    followLevel(page, level, 'aidRun', {
      run: this.run,
      close: () => this.close(),
      restart: ({ aid }) => this.start(aid),
    });
  }

  /** Keeps what has been found so far. */
  stop(): void {
    this.cancelJob?.();
    if (this.run.value?.running) this.run.value = { ...this.run.value, running: false, cancelled: true };
  }

  close(): void {
    this.cancelJob?.();
    batch(() => (this.run.value = this.considered.value = undefined));
  }

  start(aid: Aid): void {
    this.close();
    this.run.value = { aid, running: true };
    const show = (running: boolean) => (found: Proposals | Stripping) =>
      (this.run.value = { aid, running, ...('proposals' in found ? { proposals: found } : { stripping: found }) });
    this.cancelJob = this.page.startJob(
      aid === 'fillIn'
        ? { kind: aid, chapter: this.chapter.value, seed: String(++this.fillings), stated: this.statedKeys() }
        : aid === 'wayIn'
          ? { kind: aid, seed: String(++this.fillings), must: this.level.typedValue('must') }
          : { kind: aid },
      { progress: show(true), done: show(false), failed: () => this.close() },
    );
  }

  private statedKeys(): HeaderKey[] {
    return HEADER_KEYS.filter((key) => this.level.file.value?.typedHeader[key] !== undefined);
  }

  /** One step of undo. */
  accept({ runs, header = [] }: Pick<Proposal, 'runs' | 'header'>): void {
    if (this.level.edit({ kind: 'paint', runs }, ...header.map((entry) => ({ kind: 'header' as const, ...entry }))))
      this.page.announce(l10n.t('Applied'));
    this.close();
  }

  shapes(view: View): Shape[] {
    const stripping = this.run.value?.stripping;
    if (!stripping) return [];
    return [
      ...ghostShapes(this.level.board.value, withRuns(this.level.board.value, stripping.runs), view),
      ...strikeShapes(stripping.removed, view),
    ];
  }
}
