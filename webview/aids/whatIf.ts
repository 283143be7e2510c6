import { computed, effect, signal } from '@preact/signals';
import { samePoint, type Point, type Rect } from '../../src/core/geometry';
import { figureWords } from '../../src/design/figure-words';
import type { WhatIf } from '../../src/design/types';
import { HEAT } from '../../src/scene/aids';
import { viewOf } from '../../src/scene/view';
import type { Camera } from '../board/camera';
import { palette } from '../board/theme';
import { remembered } from '../host';
import { startJob } from '../jobs';
import { board, hasPendingEdits, soundVersion } from '../level/document';
import { piece, tool } from '../paint/hand';

export const whatIfOn = remembered('whatIf', false);
export const heat = signal<WhatIf | undefined>(undefined);

export function toggleWhatIf(): void {
  whatIfOn.value = !whatIfOn.value;
}

/** What the map is of: undefined with a larger stamp in hand. */
export const subject = computed(() => (tool.value === 'eraser' ? 'eraser' : piece.value));

/** What painting this cell would do, in words. */
export function heatWords(at: Point): string | undefined {
  const found = heat.value?.cells.find((cell) => samePoint(cell, at));
  if (!found) return undefined;
  const figures = figureWords(found.figures);
  return found.change === 'puzzle' ? figures : `${HEAT[found.change].words}. ${figures}`;
}

/** Keeps the heat map true to the board, the piece in hand and the cells in view. Returns a function that stops it. */
export function followWhatIf(camera: Camera): () => void {
  // As text, so that a pan within the same cells is no change.
  const area = computed(() => JSON.stringify(viewOf(board.value, camera.projection.value, palette.peek()).cells));
  return effect(() => {
    heat.value = undefined;
    if (!whatIfOn.value || subject.value === undefined || soundVersion.value === undefined || hasPendingEdits.value)
      return undefined;
    const inView = JSON.parse(area.value) as Rect;
    if (!inView.width || !inView.height) return undefined;
    const tell = (found: WhatIf): unknown => (heat.value = found);
    return startJob({ kind: 'whatIf', piece: subject.value, area: inView }, { done: tell, progress: tell });
  });
}
