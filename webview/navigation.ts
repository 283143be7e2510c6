import { batch } from '@preact/signals';
import type { Point } from '../src/core/geometry';
import type { Aid, GridAction } from '../src/protocol/to-webview';
import { startAid } from './aids/session';
import { toggleWhatIf } from './aids/whatIf';
import { inspectorOpen, mode, paintTab } from './mode';
import { pointAt } from './paint/cursor';
import { playLab, previewPath, showRoute } from './paths/state';
import { watchMoves } from './play/session';
import { watchPlayback } from './play/playbacks';

export function revealCell(cell: Point): void {
  mode.value = 'paint';
  pointAt(cell);
}

/** Plays one of the solver's playbacks, or else some moves. */
export function watch({ playback, moves = '' }: { readonly playback?: string; readonly moves?: string }): void {
  mode.value = playback === 'route' ? 'paths' : 'play';
  if (playback === 'route') showRoute();
  else if (playback === undefined) watchMoves(moves);
  else watchPlayback(playback);
}

export function runAid(aid: Aid): void {
  batch(() => {
    mode.value = 'paint';
    paintTab.value = 'Aids';
    inspectorOpen.value = true;
  });
  startAid(aid);
}

/** Shows what a command asked for. */
export function perform(action: GridAction): void {
  switch (action.kind) {
    case 'watch':
      return watch(action);
    case 'play':
      mode.value = 'play';
      return;
    case 'aid':
      return runAid(action.aid);
    case 'toggleWhatIf':
      mode.value = 'paint';
      return toggleWhatIf();
    case 'previewPath':
      mode.value = 'paths';
      return previewPath();
    case 'pathLab':
      mode.value = 'paths';
      return playLab();
    case 'revealCell':
      return revealCell(action.cell);
  }
}
