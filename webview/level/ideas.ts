import { batch, computed, effect, signal } from '@preact/signals';
import type { Idea } from '../../src/analysis/idea/types';
import type { Board } from '../../src/core/board';
import { rareFirst, type Trick } from '../../src/core/tricks';
import type { LevelDocument } from './document';
import type { GridPage } from './grid-page';
import type { Verdicts } from './verdicts';

/** What the solver says the level is about. It is asked only once the verdict is in. */
export class Ideas {
  /** The last that was found, which may be of an older board. */
  readonly last = signal<{ readonly board: Board; readonly limit: number; readonly idea: Idea } | undefined>(undefined);

  /** Those of the last board, before this one, whose tricks were proved. */
  private readonly tricksBefore = signal<readonly Trick[] | undefined>(undefined);

  /** What the last change to the board did to its tricks. */
  readonly change = computed(() => {
    const [before, { tricks, waysRound = {} }] = [this.tricksBefore.value, this.idea.value ?? ({} as Partial<Idea>)];
    if (!before || !tricks) return undefined;
    const gained = rareFirst(tricks.filter((trick) => !before.includes(trick)));
    const lost = rareFirst(before.filter((trick) => !tricks.includes(trick)));
    return gained.length + lost.length > 0 ? { gained, lost, waysRound } : undefined;
  });

  readonly hasFailed = signal(false);

  /** Undefined while the verdict is on its way or was cancelled, and where the level has no win of one move or more within its limit. */
  private readonly limit = computed(() => {
    const { par, limit } = this.verdicts.analysis.value ?? {};
    const hasEnded = !this.verdicts.solving.value && this.verdicts.whyStopped.value === undefined;
    return hasEnded && par && limit && par <= limit ? limit : undefined;
  });

  /** Of the board as it is drawn; the search may still be running. */
  readonly idea = computed(() => {
    const { board, limit, idea } = this.last.value ?? {};
    return board === this.level.board.value && limit === this.limit.value ? idea : undefined;
  });

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
    private readonly verdicts: Verdicts,
  ) {}

  /** Returns a function that stops it. */
  follow(): () => void {
    return effect(() => {
      const [board, limit] = [this.level.board.value, this.limit.value];
      this.hasFailed.value = false;
      if (limit === undefined || this.idea.peek()?.search === 'complete') return undefined;
      const tell = (idea: Idea): void =>
        batch(() => {
          const last = this.last.peek();
          if (last?.idea.tricks && (last.board !== board || last.limit !== limit))
            this.tricksBefore.value = last.idea.tricks;
          this.last.value = { board, limit, idea };
        });
      return this.page.startJob(
        { kind: 'idea' },
        { done: tell, progress: tell, failed: () => (this.hasFailed.value = true) },
      );
    });
  }
}
