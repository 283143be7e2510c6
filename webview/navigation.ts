import { effect, untracked } from '@preact/signals';
import type { Point } from '../src/core/geometry';
import type { GridAction } from '../src/protocol/to-webview';
import { analysis, solving } from './level/analysis';
import { mode } from './mode';
import { pointAt } from './paint/cursor';
import { watchSearch } from './paths/state';
import { watch } from './play/session';
import { notify } from './ui/notices';

export function revealCell(cell: Point): void {
  mode.value = 'paint';
  pointAt(cell);
}

export function watchMoves(moves: string): void {
  mode.value = 'play';
  watch(moves);
}

let stopWaiting: (() => void) | undefined;

/** Plays the shortest solution as soon as the solver has one, or says why there is none. */
function previewPlaythrough(): void {
  let waiting = true;
  stopWaiting = effect(() => {
    const solution = analysis.value?.solution ?? undefined;
    if (!waiting || (solution === undefined && solving.value)) return;
    waiting = false;
    untracked(() => {
      if (solution !== undefined) watchMoves(solution);
      else notify(`There is no solution to play. ${analysis.value?.findings[0]?.message ?? ''}`, 'error');
    });
  });
}

/** Shows what a command asked for. */
export function perform(action: GridAction): void {
  stopWaiting?.();
  switch (action.kind) {
    case 'previewPlaythrough':
      return previewPlaythrough();
    case 'previewPath':
      mode.value = 'paths';
      return watchSearch();
    case 'revealCell':
      return revealCell(action.cell);
  }
}
