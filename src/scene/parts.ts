import * as l10n from '@vscode/l10n';
import type { PiecePart } from '../analysis/idea/types';
import { grainIn } from '../core/cells';
import { inRect, type Point } from '../core/geometry';
import { NO_GRAIN } from '../core/grains';
import { cellRect, outlineOf } from './marks';
import type { Palette } from './palette';
import { circle, group, inCell, label, path, rect, type Shape } from './shapes';
import { isDetailed, type View } from './view';

export type Part = NonNullable<PiecePart['part']> | 'unproved';

interface PartLook {
  readonly words: () => string;
  /** Each has an outline and a sign of its own, so that it reads without colour. */
  readonly badge: (palette: Palette) => Shape[];
}

const line = (outline: string, stroke: string): Shape => path(outline, { stroke, lineWidth: 0.13 });

export const PARTS: Readonly<Record<Part, PartLook>> = {
  tool: {
    words: () => l10n.t('Tool: no win without it, or a longer one'),
    badge: ({ success, background }) => [
      circle(0.44, { fill: success, stroke: background, lineWidth: 0.08 }),
      line('M-.2 0H.2M0 -.2V.2', background),
    ],
  },
  obstacle: {
    words: () => l10n.t('Obstacle: a shorter win without it'),
    badge: ({ warning, background }) => [
      path('M0 -.52L.52 0L0 .52L-.52 0Z', { fill: warning, stroke: background, lineWidth: 0.08 }),
      line('M-.19 0H.19', background),
    ],
  },
  cargo: {
    words: () => l10n.t('Cargo: a grain that takes moves to send home'),
    badge: ({ info, background }) => [
      path('M-.38 -.38H.38V.38H-.38Z', { fill: info, stroke: background, lineWidth: 0.08 }),
      line('M-.16 -.06L0 .12L.16 -.06', background),
    ],
  },
  scenery: {
    words: () => l10n.t('Scenery: the same par without it'),
    badge: ({ foreground, background }) => [
      circle(0.4, { fill: background, stroke: foreground, lineWidth: 0.06 }),
      line('M-.15 -.11H.15M-.15 .11H.15', foreground),
    ],
  },
  unproved: {
    words: () => l10n.t('Not known'),
    badge: ({ foreground, background }) => [circle(0.4, { fill: background }), label('?', 0.7, foreground)],
  },
};

/** A badge on each piece: a grain's in the top right corner of its cell, and a tile's in the bottom right. */
export function partShapes(pieces: readonly PiecePart[], view: View): Shape[] {
  return pieces
    .filter((piece) => inRect(view.cells, piece))
    .map((piece) => {
      const corner = { x: 0.29, y: grainIn(piece.piece) === NO_GRAIN ? 0.29 : -0.29, scale: 0.44 };
      return inCell(piece, [
        group(isDetailed(view) ? corner : {}, PARTS[piece.part ?? 'unproved'].badge(view.palette)),
      ]);
    });
}

/** Lights the cells that some words are about. Only their edges, since a tint would make red look purple. */
export function litShapes(cells: readonly Point[], view: View): Shape[] {
  const { info } = view.palette;
  return cells
    .map(cellRect)
    .flatMap((area) => [
      ...outlineOf(area, info, view),
      rect(area, { stroke: info, lineWidth: 0.18, alpha: 0.45 }, 0.06),
    ]);
}
