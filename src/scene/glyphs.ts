import { grainIn, tileIn, type Cell } from '../core/cells';
import { BLUE, GRAIN_TABLE, NO_GRAIN, RED, STONE, YELLOW, type Colour, type Grain } from '../core/grains';
import { FLOOR, kindOf, variantOf, type Tile, type TileKind } from '../core/tiles';
import { blend, type Palette } from './palette';
import { circle, group, label, path, square, starOutline, type Shape } from './shapes';

// Each glyph fills one cell about the origin.

const MARKS = {
  triangle: 'M0 -.19L.18 .13H-.18Z',
  star: starOutline(5, 0.22, 0.095),
  square: 'M-.135 -.135h.27v.27h-.27Z',
  diamond: 'M0 -.21L.14 0L0 .21L-.14 0Z',
  cross: 'M-.06 -.18h.12v.12h.12v.12h-.12v.12h-.12v-.12h-.12v-.12h.12Z',
  ring: 'M0 -.18a.18 .18 0 1 0 .001 0ZM0 -.09a.09 .09 0 1 1 -.001 0Z',
} as const;

/** A grain on a tile is drawn smaller, so that the tile still shows. */
export const GRAIN_ON_TILE_SCALE = 0.8;

function mark(colour: Colour, fill: string): Shape {
  return group({ scale: 0.9, upright: true }, [path(MARKS[GRAIN_TABLE[colour].mark], { fill })]);
}

/** A grain's colour as a line on the floor: nearer the theme's ink, so that yellow shows on white. */
export function lineColour(grain: Grain, palette: Palette): string {
  return blend(palette.grains[grain], palette.foreground, 0.22);
}

function numberBadge(number: number, palette: Palette): Shape {
  return group({ upright: true }, [
    circle(0.18, { fill: palette.machine, stroke: palette.floor, lineWidth: 0.04 }, 0.29, -0.29),
    label(String(number), 0.29, palette.background, 0.29, -0.28),
  ]);
}

/** `active` is an open gate or a pressed plate. */
type TileDrawing = (variant: number, palette: Palette, active: boolean) => Shape[];

const TILE_DRAWINGS: Readonly<Record<TileKind, TileDrawing>> = {
  floor: () => [],
  wall: (_, palette) => [square(0.94, { fill: palette.wall, stroke: palette.wallEdge, lineWidth: 0.04 }, 0.14)],
  sink: (variant, palette) => {
    const colour = palette.grains[variant as Colour];
    return [
      square(0.92, { fill: colour, stroke: blend(colour, palette.shadow, 0.35), lineWidth: 0.03 }, 0.16),
      circle(0.37, { fill: blend(colour, palette.shadow, 0.5) }),
      circle(0.3, { fill: palette.shadow }),
      mark(variant as Colour, colour),
    ];
  },
  sieve: (variant, palette) => {
    const stroke = lineColour(variant as Colour, palette);
    const mesh = [-0.22, 0, 0.22].map((at) => `M${at} -.43v.86M-.43 ${at}h.86`).join('');
    return [
      path(mesh, { stroke, lineWidth: 0.045 }),
      square(0.86, { stroke, lineWidth: 0.06 }, 0.1),
      circle(0.23, { fill: palette.floor }),
      mark(variant as Colour, stroke),
    ];
  },
  spike: (_, palette) => [
    path(starOutline(8, 0.48, 0.17), { fill: palette.foreground }),
    circle(0.11, { fill: palette.error }),
  ],
  plate: (variant, palette, active) => [
    square(0.84, { fill: palette.machine, alpha: active ? 0.75 : 0.16 }, 0.2),
    square(0.84, { stroke: palette.machine, lineWidth: 0.05 }, 0.2),
    circle(0.22, { fill: palette.machine, alpha: 0.6 }),
    numberBadge(variant, palette),
  ],
  gate: (variant, palette, active) => [
    active
      ? path('M-.44 -.22v-.22h.22M.22 -.44h.22v.22M.44 .22v.22h-.22M-.22 .44h-.22v-.22', {
          stroke: palette.machine,
          lineWidth: 0.07,
        })
      : path('M-.43 -.43h.86v.86h-.86ZM-.215 -.43v.86M0 -.43v.86M.215 -.43v.86', {
          stroke: palette.machine,
          lineWidth: 0.09,
        }),
    numberBadge(variant, palette),
  ],
  valve: (variant, palette) => [
    group({ rotate: (-variant * Math.PI) / 2 }, [
      square(0.92, { fill: palette.foreground, alpha: 0.08 }, 0.12),
      path('M-.32 -.32L0 -.04L.32 -.32M-.32 .1L0 .4L.32 .1', { stroke: palette.foreground, lineWidth: 0.1 }),
    ]),
  ],
  mud: (_, palette) => [
    square(0.94, { fill: palette.mud }, 0.28),
    path([-0.22, 0.02, 0.26].map((y) => `M-.3 ${y}q.1 -.12 .2 0t.2 0t.2 0`).join(''), {
      stroke: blend(palette.mud, palette.shadow, 0.5),
      lineWidth: 0.055,
    }),
  ],
  glass: (_, palette) => [
    square(0.92, { fill: palette.glass, alpha: 0.28 }, 0.06),
    square(0.92, { stroke: palette.glass, lineWidth: 0.045 }, 0.06),
    path('M-.3 .06L.06 -.3M-.24 .28L.28 -.24', { stroke: palette.glass, lineWidth: 0.05 }),
  ],
  dye: (variant, palette) => {
    const fill = palette.grains[variant as Colour];
    const edge = lineColour(variant as Colour, palette);
    return [
      square(0.94, { fill, alpha: 0.28 }, 0.28),
      group({ upright: true }, [
        path('M0 -.42Q.26 -.08 .26 .1A.26 .26 0 0 1 -.26 .1Q-.26 -.08 0 -.42Z', {
          fill,
          stroke: edge,
          lineWidth: 0.03,
        }),
        group({ y: 0.09, scale: 0.7 }, [path(MARKS[GRAIN_TABLE[variant as Colour].mark], { fill: palette.shadow })]),
      ]),
    ];
  },
  mixer: (_, palette) => [
    circle(0.45, { stroke: palette.faint, lineWidth: 0.05 }),
    ...([RED, YELLOW, BLUE] as const).map((colour, blade) =>
      group({ rotate: (blade * 2 * Math.PI) / 3 }, [
        path('M0 0Q-.26 -.2 0 -.41Q.2 -.38 .31 -.26Q.06 -.24 0 0Z', { fill: palette.grains[colour] }),
      ]),
    ),
    circle(0.06, { fill: palette.foreground }),
  ],
};

/** Splinters left in the corners, so that a player can see where a pane was. */
export function brokenPane({ glass }: Palette): Shape {
  const splinters =
    'M-.46 -.46h.28l-.2 .1l-.08 .2ZM.46 -.46v.22l-.08 -.14l-.2 -.08ZM.46 .46h-.3l.2 -.1l.1 -.2ZM-.46 .46v-.24l.08 .15l.16 .09Z';
  return path(splinters, { fill: glass, alpha: 0.55 });
}

function drawGrain(grain: Grain, palette: Palette): Shape[] {
  const fill = palette.grains[grain];
  const stroke = palette.highContrast ? palette.foreground : blend(fill, palette.shadow, 0.45);
  if (grain === STONE) {
    return [
      path('M-.14 -.35L.17 -.33L.37 -.08L.3 .24L.04 .38L-.27 .3L-.38 -.06Z', { fill, stroke, lineWidth: 0.05 }),
      path('M-.14 -.35L-.06 -.08L.37 -.08M-.06 -.08L-.27 .3', { stroke, lineWidth: 0.03, alpha: 0.5 }),
    ];
  }
  return [
    circle(0.38, { fill: blend(fill, palette.shadow, 0.18), stroke, lineWidth: 0.035 }),
    circle(0.32, { fill }, -0.02, -0.035),
    path('M-.26 -.12A.29 .29 0 0 1 -.1 -.27', { stroke: '#ffffff', lineWidth: 0.055, alpha: 0.75 }),
    path(MARKS[GRAIN_TABLE[grain].mark], { fill: palette.shadow, alpha: 0.78 }),
  ];
}

// A back end can keep what it made of a shape only if it is handed the same one again.
const drawn = new WeakMap<Palette, Map<number, readonly Shape[]>>();

function once(palette: Palette, key: number, draw: () => Shape[]): readonly Shape[] {
  const glyphs = drawn.get(palette) ?? new Map<number, readonly Shape[]>();
  const glyph = glyphs.get(key) ?? draw();
  drawn.set(palette, glyphs.set(key, glyph));
  return glyph;
}

export function tileGlyph(tile: Tile, palette: Palette, active = false): readonly Shape[] {
  return once(palette, tile * 2 + Number(active), () => TILE_DRAWINGS[kindOf(tile)](variantOf(tile), palette, active));
}

export function grainGlyph(grain: Grain, palette: Palette): readonly Shape[] {
  return once(palette, -grain, () => drawGrain(grain, palette));
}

export function cellGlyph(cell: Cell, palette: Palette): readonly Shape[] {
  const tile = tileIn(cell);
  const grain = grainIn(cell);
  if (grain === NO_GRAIN) return tileGlyph(tile, palette);
  const scale = tile === FLOOR ? 1 : GRAIN_ON_TILE_SCALE;
  return [...tileGlyph(tile, palette), group({ scale }, grainGlyph(grain, palette))];
}

/** A colour by itself, with its mark. */
export function colourSwatch(colour: Colour, palette: Palette): Shape[] {
  return [square(0.96, { fill: palette.grains[colour] }, 0.2), group({ scale: 1.6 }, [mark(colour, palette.shadow)])];
}

/** One colour for a cell too small to draw. */
export function flatColour(cell: Cell, palette: Palette): string {
  const grain = grainIn(cell);
  if (grain !== NO_GRAIN) return palette.grains[grain];
  const tinted = (share: number): string => blend(palette.floor, palette.grains[variantOf(cell) as Colour], share);
  const colours: Record<TileKind, () => string> = {
    floor: () => palette.floor,
    wall: () => palette.wall,
    sink: () => tinted(0.8),
    sieve: () => tinted(0.35),
    dye: () => tinted(0.55),
    spike: () => palette.foreground,
    plate: () => blend(palette.floor, palette.machine, 0.5),
    gate: () => palette.machine,
    valve: () => palette.faint,
    mixer: () => palette.faint,
    mud: () => palette.mud,
    glass: () => blend(palette.floor, palette.glass, 0.6),
  };
  return colours[kindOf(cell)]();
}
