import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cell } from '../../src/core/cells';
import type { Size } from '../../src/core/geometry';
import { cellGlyph } from '../../src/scene/glyphs';
import type { Palette } from '../../src/scene/palette';
import { square, type Shape } from '../../src/scene/shapes';
import { fitted, viewOf, type Projection, type View } from '../../src/scene/view';
import { usePart } from '../host/context';
import { Page } from '../host/page';
import { drawScene } from './canvas';

interface StillProps {
  readonly board: Size;
  readonly projection: Projection;
  readonly scene: (view: View) => readonly Shape[];
}

function Still({ board, projection, scene }: StillProps): JSX.Element {
  const page = usePart(Page);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() =>
    effect(() => {
      if (canvas.current)
        drawScene(
          canvas.current,
          scene(viewOf(board, projection, page.display.palette.value)),
          projection,
          page.display.pixelRatio.value,
        );
    }),
  );
  const { width, height } = projection.screen;
  return (
    <canvas class="picture" ref={canvas} style={{ width: `${width}px`, height: `${height}px` }} aria-hidden="true" />
  );
}

interface PictureProps extends Omit<StillProps, 'projection'> {
  /** Its side, in pixels. */
  readonly size: number;
  /** For one that is not square. */
  readonly width?: number;
  readonly margin?: number;
  readonly angle?: number;
}

/** A whole board, small. */
export function Picture({ board, scene, size, width = size, margin = 1, angle = 0 }: PictureProps): JSX.Element {
  return <Still board={board} scene={scene} projection={fitted(board, { width, height: size }, angle, margin)} />;
}

interface GlyphPictureProps {
  readonly glyph: (palette: Palette) => readonly Shape[];
  readonly size: number;
}

export function GlyphPicture({ glyph, size }: GlyphPictureProps): JSX.Element {
  const projection = { screen: { width: size, height: size }, centre: { x: 0, y: 0 }, scale: size, angle: 0 };
  return <Still board={{ width: 1, height: 1 }} projection={projection} scene={(view) => glyph(view.palette)} />;
}

export function CellPicture({ cell, size = 26 }: { readonly cell: Cell; readonly size?: number }): JSX.Element {
  const glyph = (colours: Palette): Shape[] => [
    square(0.94, { fill: colours.floor, stroke: colours.gridLine, lineWidth: 1 / size }, 0.1),
    ...cellGlyph(cell, colours),
  ];
  return <GlyphPicture glyph={glyph} size={size} />;
}
