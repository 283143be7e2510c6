import type { Ink, Shape } from './shapes';
import type { Projection } from './view';

type ShapeOf<Kind> = Extract<Shape, { kind: Kind }>;
type Attributes = Readonly<Record<string, string | number | undefined>>;

export interface SvgOptions {
  /** Without one the picture is clear behind its shapes. */
  readonly background?: string;
  /** What a screen reader says of the picture. */
  readonly title?: string;
}

/** Text is set at this size and scaled, since browsers will not set a font a fraction of a pixel high. */
const FONT_PIXELS = 32;
/** From the middle of a digit down to its baseline. librsvg ignores `dominant-baseline`, so text is centred by this. */
const BASELINE = 0.35 * FONT_PIXELS;

/** A character that XML cannot hold at all becomes U+FFFD. */
export function xmlCharacters(text: string): string {
  return text.replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd');
}

/** Safe as XML text or as an attribute, in which a bare tab or line break would be read as a space. */
export function escapeXml(text: string): string {
  return xmlCharacters(text).replace(/[&<>"'\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function rounded(value: number): number {
  return Number(value.toFixed(5));
}

/** `content` is markup. */
export function element(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${typeof value === 'number' ? rounded(value) : escapeXml(value)}"`,
  );
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

function transformOf(x: number, y: number, radians: number, scale: number): string | undefined {
  const steps = [
    x || y ? `translate(${rounded(x)} ${rounded(y)})` : '',
    radians ? `rotate(${rounded((radians * 180) / Math.PI)})` : '',
    scale === 1 ? '' : `scale(${rounded(scale)})`,
  ];
  return steps.filter(Boolean).join(' ') || undefined;
}

function opacityOf(alpha: number): number | undefined {
  return alpha === 1 ? undefined : alpha;
}

function inkOf({ fill, stroke, lineWidth = 0.05, dash, alpha = 1 }: Ink, outerAlpha: number): Attributes {
  const opacity = opacityOf(alpha * outerAlpha);
  return {
    ...(fill && { fill, 'fill-opacity': opacity }),
    ...(stroke && {
      stroke,
      'stroke-width': lineWidth,
      'stroke-dasharray': dash?.map(rounded).join(' ') || undefined,
      'stroke-opacity': opacity,
    }),
  };
}

function textOf({ text, x, y, size, fill, anchor }: ShapeOf<'text'>, alpha: number): string {
  const transform = transformOf(x, y, 0, size / FONT_PIXELS);
  const attributes = { transform, y: BASELINE, 'text-anchor': anchor, ...inkOf({ fill }, alpha) };
  return element('text', attributes, escapeXml(text));
}

/** One path for each colour, with a rectangle for each run of it along a row. */
function pixelsOf({ x, y, width, height, colours }: ShapeOf<'pixels'>, alpha: number): string {
  const outlines = new Map<number, string>();
  for (let row = 0; row < height; row++) {
    for (let start = 0, end = 0; start < width; start = end) {
      const colour = colours[row * width + start];
      while (end < width && colours[row * width + end] === colour) end++;
      const run = `M${x + start} ${y + row}h${end - start}v1h${start - end}z`;
      if (colour >>> 24) outlines.set(colour, (outlines.get(colour) ?? '') + run);
    }
  }
  const paths = [...outlines].map(([colour, d]) => {
    const channels = [0, 8, 16].map((shift) => ((colour >>> shift) & 255).toString(16).padStart(2, '0'));
    return element('path', { d, ...inkOf({ fill: `#${channels.join('')}`, alpha: (colour >>> 24) / 255 }, alpha) });
  });
  return element('g', { 'shape-rendering': 'crispEdges' }, paths.join(''));
}

/** `turned` is how far the present group is turned on screen. Its `alpha` goes to each shape, as on a canvas. */
function markupOf(shape: Shape, turned: number, alpha: number): string {
  switch (shape.kind) {
    case 'rect': {
      const { x, y, width, height } = shape;
      const rx = Math.min(shape.radius, width / 2, height / 2) || undefined;
      return element('rect', { x, y, width, height, rx, ...inkOf(shape, alpha) });
    }
    case 'circle':
      return element('circle', { cx: shape.x, cy: shape.y, r: shape.radius, ...inkOf(shape, alpha) });
    case 'path':
      return element('path', { d: shape.outline, ...inkOf(shape, alpha) });
    case 'text':
      return textOf(shape, alpha);
    case 'pixels':
      return pixelsOf(shape, alpha);
    case 'group': {
      const rotation = (shape.rotate ?? 0) - (shape.upright ? turned : 0);
      const content = shape.shapes.map((each) => markupOf(each, turned + rotation, alpha * (shape.alpha ?? 1)));
      const transform = transformOf(shape.x ?? 0, shape.y ?? 0, rotation, shape.scale ?? 1);
      return element('g', { transform }, content.join(''));
    }
  }
}

/** A scene as an SVG document the size of the projection's screen. */
export function svgOf(shapes: readonly Shape[], projection: Projection, options: SvgOptions = {}): string {
  const { screen, centre, scale, angle } = projection;
  const { width, height } = screen;
  const { background, title } = options;
  const scene = markupOf({ kind: 'group', x: -centre.x, y: -centre.y, shapes }, angle, 1);
  const style = {
    fill: 'none',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    'font-family': 'system-ui, sans-serif',
    'font-size': FONT_PIXELS,
    'font-weight': 600,
  };
  const content = [
    title ? element('title', {}, escapeXml(title)) : '',
    background ? element('rect', { width, height, fill: background }) : '',
    element('g', { transform: transformOf(width / 2, height / 2, angle, scale), ...style }, scene),
  ];
  const viewBox = `0 0 ${rounded(width)} ${rounded(height)}`;
  return `${element('svg', { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox, role: 'img' }, content.join(''))}\n`;
}
