import { computed, effect, signal } from '@preact/signals';
import type { Reach } from '../../src/analysis/playback/types';
import type { Board } from '../../src/core/board';
import { playthrough } from '../../src/engine/playthrough';
import type { Playthrough } from '../../src/engine/types';
import type { Shape } from '../../src/scene/shapes';
import { previewShapes, isQuickToPlay, numberedTrails, reachShade } from '../../src/scene/trails';
import type { View } from '../../src/scene/view';
import { remembered } from '../host';
import { startJob } from '../jobs';
import { analysis } from '../level/analysis';
import { board, hasPendingEdits, soundVersion } from '../level/document';

export const OVERLAYS = [
  { label: 'Where the sand first settles', on: remembered('showOpening', true) },
  { label: "The solution's trail", on: remembered('showTrail', false) },
  { label: 'Cells that sand can reach', on: remembered('showReach', false) },
] as const;
const [opening, trail, reachable] = OVERLAYS;

export const reach = signal<{ readonly board: Board; readonly found: Reach } | undefined>(undefined);

const solution = computed(() => {
  const moves = analysis.value?.solution;
  return moves && isQuickToPlay(board.value) ? playthrough(board.value, moves) : undefined;
});

/** Asks for the cells that sand can reach while their overlay is on. Returns a function that stops it. */
export function followReach(): () => void {
  return effect(() => {
    if (!reachable.on.value || soundVersion.value === undefined || hasPendingEdits.value) return undefined;
    const asked = board.peek();
    const tell = (found: Reach): unknown => (reach.value = { board: asked, found });
    return startJob({ kind: 'reach' }, { done: tell, progress: tell });
  });
}

/** Made for each board that is drawn, so that it follows a stroke that is still under way. */
const openings = new WeakMap<object, Playthrough | undefined>();

function openingShapes(shown: Board, key: object, view: View): Shape[] {
  if (!openings.has(key)) openings.set(key, isQuickToPlay(shown) ? playthrough(shown) : undefined);
  const game = openings.get(key);
  return game ? previewShapes(shown, game.turns[0], view) : [];
}

export function overlayWashes(shown: Board, view: View): Shape[] {
  const known = reachable.on.value ? reach.value : undefined;
  return known?.board.width === shown.width && known.board.height === shown.height
    ? [reachShade(shown, known.found, view)]
    : [];
}

/** `key` changes whenever `shown` does: a draft is changed in place. */
export function overlayShapes(shown: Board, key: object, view: View): Shape[] {
  return [
    ...(opening.on.value ? openingShapes(shown, key, view) : []),
    ...(trail.on.value && solution.value ? numberedTrails(solution.value, view) : []),
  ];
}
