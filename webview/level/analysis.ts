import { computed, signal } from '@preact/signals';
import type { Analysis } from '../../src/analysis/verdict/types';
import type { LevelDiagnostic } from '../../src/core/diagnostic';
import { onMessage, post } from '../host';
import { file, hasPendingEdits } from './document';

interface Versioned<Value> {
  readonly version: number;
  readonly value: Value;
}

const latest = signal<Versioned<Analysis> | undefined>(undefined);
const stopped = signal<Versioned<string> | undefined>(undefined);

/** The last analysis that ran to its end, which may be of an older version. */
export const lastAnalysis = signal<Analysis | undefined>(undefined);
/** The one that ended before that, to show what a stroke changed. */
export const earlierAnalysis = signal<Analysis | undefined>(undefined);
let lastVersion: number | undefined;

function ofThisVersion<Value>(versioned: Versioned<Value> | undefined): Value | undefined {
  return versioned?.version === file.value?.version && !hasPendingEdits.value ? versioned?.value : undefined;
}

/** What is known of the board as it is drawn; the search may still be running. */
export const analysis = computed(() => ofThisVersion(latest.value));
export const whyStopped = computed(() => ofThisVersion(stopped.value));
export const solving = computed(
  () => whyStopped.value === undefined && (analysis.value?.search ?? 'searching') === 'searching',
);

/** All that is marked on the grid. */
export const diagnostics = computed((): LevelDiagnostic[] => [
  ...((analysis.value ?? lastAnalysis.value)?.findings ?? []),
  ...(file.value?.notes ?? []),
]);

export function restartAnalysis(): void {
  stopped.value = undefined;
  post({ type: 'restartAnalysis' });
}

onMessage('analysis', ({ version, analysis: value }) => {
  latest.value = { version, value };
  stopped.value = undefined;
  if (value.search === 'searching') return;
  if (version !== lastVersion) earlierAnalysis.value = lastAnalysis.value;
  lastVersion = version;
  lastAnalysis.value = value;
});

onMessage('analysisStopped', ({ version, reason }) => {
  stopped.value = { version, value: reason };
});
