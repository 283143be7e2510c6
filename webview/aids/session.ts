import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { withRuns } from '../../src/core/edits';
import type { Proposal, Proposals, Stripping } from '../../src/design/types';
import type { Aid } from '../../src/protocol/to-webview';
import { strikeShapes } from '../../src/scene/aids';
import { ghostShapes } from '../../src/scene/ghost';
import type { Shape } from '../../src/scene/shapes';
import type { View } from '../../src/scene/view';
import { remembered } from '../host';
import { startJob, type Listener } from '../jobs';
import { board, edit, soundVersion } from '../level/document';
import { announce } from '../ui/notices';

export interface AidRun {
  readonly aid: Aid;
  readonly running: boolean;
  readonly proposals?: Proposals;
  readonly stripping?: Stripping;
}

export const aidRun = signal<AidRun | undefined>(undefined);
/** The proposal under the pointer, shown on the board. */
export const considered = signal<Proposal | undefined>(undefined);
export const proposed = computed(() => considered.value && withRuns(board.value, considered.value.runs));
export const chapter = remembered('fillChapter', 4);

let cancelJob: (() => void) | undefined;
let fillings = 0;

/** Keeps what has been found so far. */
export function stopAid(): void {
  cancelJob?.();
  aidRun.value &&= { ...aidRun.value, running: false };
}

export function closeAid(): void {
  cancelJob?.();
  batch(() => (aidRun.value = considered.value = undefined));
}

export function startAid(aid: Aid): void {
  closeAid();
  aidRun.value = { aid, running: true };
  const listener = <Found>(place: (found: Found) => Partial<AidRun>): Listener<Found, Found> => ({
    progress: (found) => (aidRun.value = { aid, running: true, ...place(found) }),
    done: (found) => (aidRun.value = { aid, running: false, ...place(found) }),
    failed: closeAid,
  });
  const forProposals = listener((proposals: Proposals) => ({ proposals }));
  if (aid === 'strip')
    cancelJob = startJob(
      { kind: aid },
      listener((stripping: Stripping) => ({ stripping })),
    );
  else if (aid === 'fillIn')
    cancelJob = startJob({ kind: aid, chapter: chapter.value, seed: String(++fillings) }, forProposals);
  else cancelJob = startJob({ kind: aid }, forProposals);
}

/** One step of undo. */
export function accept({ runs, header = [] }: Pick<Proposal, 'runs' | 'header'>): void {
  if (edit({ kind: 'paint', runs }, ...header.map((entry) => ({ kind: 'header' as const, ...entry }))))
    announce('Applied');
  closeAid();
}

// What an aid has found is true only of the level that it was asked about.
effect(() => {
  void soundVersion.value;
  void board.value;
  untracked(closeAid);
});

export function aidShapes(view: View): Shape[] {
  const stripping = aidRun.value?.stripping;
  if (!stripping) return [];
  return [
    ...ghostShapes(board.value, withRuns(board.value, stripping.runs), view),
    ...strikeShapes(stripping.removed, view),
  ];
}
