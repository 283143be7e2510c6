import { batch, computed, signal } from '@preact/signals';
import type { Analysis } from '../../src/analysis/verdict/types';
import type { LevelDiagnostic } from '../../src/core/diagnostic';
import type { LevelDocument } from './document';
import type { GridPage } from './grid-page';

interface Versioned<Value> {
  readonly version: number;
  readonly value: Value;
}

/** What the solver has said of the level, now and before. */
export class Verdicts {
  private readonly latest = signal<Versioned<Analysis> | undefined>(undefined);
  private readonly stopped = signal<Versioned<string> | undefined>(undefined);

  /** The last analysis that ran to its end, which may be of an older version. */
  readonly lastAnalysis = signal<Analysis | undefined>(undefined);
  /** The one that ended before that, to show what a stroke changed. */
  readonly earlierAnalysis = signal<Analysis | undefined>(undefined);
  private lastVersion: number | undefined;

  /** What is known of the board as it is drawn; the search may still be running. */
  readonly analysis = computed(() => this.ofThisVersion(this.latest.value));
  readonly whyStopped = computed(() => this.ofThisVersion(this.stopped.value));
  readonly solving = computed(
    () => this.whyStopped.value === undefined && (this.analysis.value?.search ?? 'searching') === 'searching',
  );

  /** All that is marked on the grid. */
  readonly diagnostics = computed((): LevelDiagnostic[] => [
    ...((this.analysis.value ?? this.lastAnalysis.value)?.findings ?? []),
    ...(this.level.file.value?.notes ?? []),
  ]);

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
  ) {
    this.page.onMessage('analysis', ({ version, analysis: value }) => {
      this.latest.value = { version, value };
      this.stopped.value = undefined;
      if (value.search === 'searching') return;
      if (version !== this.lastVersion) this.earlierAnalysis.value = this.lastAnalysis.value;
      this.lastVersion = version;
      this.lastAnalysis.value = value;
    });

    this.page.onMessage('analysisStopped', ({ version, reason }) => {
      batch(() => {
        this.stopped.value = { version, value: reason };
        // Another board's answers stand in only while this one's are on their way.
        this.earlierAnalysis.value = undefined;
        if (version !== this.lastVersion) this.lastAnalysis.value = undefined;
      });
    });
  }

  private ofThisVersion<Value>(versioned: Versioned<Value> | undefined): Value | undefined {
    return versioned?.version === this.level.file.value?.version && !this.level.hasPendingEdits.value
      ? versioned?.value
      : undefined;
  }

  restartAnalysis(): void {
    this.stopped.value = undefined;
    this.page.post({ type: 'restartAnalysis' });
  }
}
