import type { Ink, Shape } from '../../src/scene/shapes';
import type { Projection } from '../../src/scene/view';

type Context = CanvasRenderingContext2D;
type ShapeOf<Kind> = Extract<Shape, { kind: Kind }>;

/** Text is set at this size and scaled, since browsers will not set a font a fraction of a pixel high. */
const FONT_PIXELS = 32;
const ALIGNMENTS = { start: 'left', middle: 'center', end: 'right' } as const;

const outlines = new WeakMap<Shape, Path2D>();
let scratch: HTMLCanvasElement | undefined;

function outlineOf(shape: ShapeOf<'rect' | 'circle' | 'path'>): Path2D {
  let outline = outlines.get(shape);
  if (!outline) {
    outline = new Path2D(shape.kind === 'path' ? shape.outline : undefined);
    if (shape.kind === 'rect') outline.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius);
    if (shape.kind === 'circle') outline.arc(shape.x, shape.y, shape.radius, 0, 2 * Math.PI);
    outlines.set(shape, outline);
  }
  return outline;
}

function ink(context: Context, outline: Path2D, { fill, stroke, lineWidth = 0.05, dash = [], alpha = 1 }: Ink): void {
  const outerAlpha = context.globalAlpha;
  context.globalAlpha = outerAlpha * alpha;
  if (fill) {
    context.fillStyle = fill;
    context.fill(outline);
  }
  if (stroke) {
    context.strokeStyle = stroke;
    context.lineWidth = lineWidth;
    context.setLineDash(dash);
    context.stroke(outline);
  }
  context.globalAlpha = outerAlpha;
}

function drawText(context: Context, { text, x, y, size, fill, anchor }: ShapeOf<'text'>): void {
  context.save();
  context.translate(x, y);
  context.scale(size / FONT_PIXELS, size / FONT_PIXELS);
  context.fillStyle = fill;
  context.textAlign = ALIGNMENTS[anchor];
  context.fillText(text, 0, 0);
  context.restore();
}

function drawPixels(context: Context, { x, y, width, height, colours }: ShapeOf<'pixels'>): void {
  if (!colours.length) return;
  scratch ??= document.createElement('canvas');
  if (scratch.width !== width || scratch.height !== height) Object.assign(scratch, { width, height });
  scratch.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(colours.buffer), width, height), 0, 0);
  context.drawImage(scratch, x, y);
}

/** `turned` is how far the present group is turned on screen. */
function drawShapes(context: Context, shapes: readonly Shape[], turned: number): void {
  for (const shape of shapes) {
    if (shape.kind === 'text') drawText(context, shape);
    else if (shape.kind === 'pixels') drawPixels(context, shape);
    else if (shape.kind !== 'group') ink(context, outlineOf(shape), shape);
    else {
      const rotation = (shape.rotate ?? 0) - (shape.upright ? turned : 0);
      context.save();
      context.translate(shape.x ?? 0, shape.y ?? 0);
      if (rotation) context.rotate(rotation);
      if (shape.scale !== undefined) context.scale(shape.scale, shape.scale);
      if (shape.alpha !== undefined) context.globalAlpha *= shape.alpha;
      drawShapes(context, shape.shapes, turned + rotation);
      context.restore();
    }
  }
}

/** Sizes the canvas for the screen's pixels and draws a scene on it. */
export function drawScene(
  canvas: HTMLCanvasElement,
  shapes: readonly Shape[],
  { screen, centre, scale, angle }: Projection,
  pixelRatio: number,
): void {
  const [width, height] = [Math.round(screen.width * pixelRatio), Math.round(screen.height * pixelRatio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d');
  if (!context) return;
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.translate(width / 2, height / 2);
  context.rotate(angle);
  context.scale(scale * pixelRatio, scale * pixelRatio);
  context.translate(-centre.x, -centre.y);
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.font = `600 ${FONT_PIXELS}px system-ui, sans-serif`;
  context.textBaseline = 'middle';
  // Smoothing keeps thin walls from dropping out when a cell is less than a pixel, and blurs them otherwise.
  context.imageSmoothingEnabled = scale * pixelRatio < 1;
  drawShapes(context, shapes, angle);
}
