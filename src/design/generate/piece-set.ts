import { cellOf, grainIn, tileIn, type Cell } from '../../core/cells';
import { DIRECTIONS } from '../../core/geometry';
import { BLUE, COLOURS, isColoured, isPrimary, mix, RED, STONE, YELLOW, type Colour } from '../../core/grains';
import type { Random } from '../../core/random';
import { FLOOR, kindOf, tileOf, variantOf, type Tile, type TileKind } from '../../core/tiles';
import { isPiece, MECHANISMS, type Mechanism } from './mechanisms';
import { fewestGrains, type Requirements } from './request';

/** The pieces of one attempt, in colours that fit together. */
export interface PieceSet {
  /** What its first board holds. */
  readonly pieces: readonly Cell[];
  /** What the climb may add. */
  readonly spares: readonly Cell[];
}

/** The mechanisms that are needed or named, spikes if allowed, and half the time one other. */
function chooseMechanisms({ needed, optional, grains, named }: Requirements, random: Random): Mechanism[] {
  const pieces = [
    ...named.tiles,
    ...named.kinds.map((kind) => tileOf(kind === 'plate' ? 'gate' : kind)),
    ...named.grains.map((grain) => cellOf(FLOOR, grain)),
  ];
  const asked = MECHANISMS.filter((each) => needed.includes(each) || pieces.some((piece) => isPiece(piece, each)));
  const chosen = [...asked, ...optional.filter((mechanism) => mechanism === 'spikes')];
  const others = optional.filter((each) => each !== 'spikes' && fewestGrains([...chosen, each]) <= grains.max);
  if (others.length > 0 && random.chance(0.5)) chosen.push(random.pick(others));
  return [...new Set(chosen)];
}

function tilesOf(mechanism: Mechanism, colours: readonly Colour[], dye: Colour): Tile[] {
  switch (mechanism) {
    case 'stones':
      return [];
    case 'sieves':
      return colours.map((colour) => tileOf('sieve', colour));
    case 'gates':
      return [tileOf('gate', 1), tileOf('plate', 1)];
    case 'valves':
      return DIRECTIONS.map((direction) => tileOf('valve', direction));
    case 'dye':
      return [tileOf('dye', dye)];
    case 'spikes':
      return [tileOf('spike')];
    case 'mixers':
      return [tileOf('mixer')];
    default:
      return [tileOf(mechanism)];
  }
}

function variantsOf(tiles: readonly Tile[], kind: TileKind): Colour[] {
  return tiles.filter((tile) => kindOf(tile) === kind).map((tile) => variantOf(tile) as Colour);
}

/** The named tiles, a gate with its plate and a plate with its gate. */
function withPartners(tiles: readonly Tile[]): Tile[] {
  const numbers = [...variantsOf(tiles, 'gate'), ...variantsOf(tiles, 'plate')];
  return [...new Set([...tiles, ...numbers.flatMap((number) => [tileOf('gate', number), tileOf('plate', number)])])];
}

/** `fixed` holds the locked cells, whose colours come first and whose pieces are not placed again. */
export function choosePieces(requirements: Requirements, fixed: readonly Cell[], random: Random): PieceSet {
  const mechanisms = chooseMechanisms(requirements, random);
  const has = (mechanism: Mechanism): boolean => mechanisms.includes(mechanism);
  // The lower of two draws: a few grains make a clearer puzzle than many.
  const drawn = Math.min(...[0, 1].map(() => random.between(requirements.grains.min, requirements.grains.max)));
  const namedTiles = withPartners(requirements.named.tiles);
  const namedColours = requirements.named.grains.filter(isColoured);
  const stones = Number(has('stones'));
  // A lure sends one grain home and strands another, and a mixer makes one grain of two.
  const forLure = requirements.wantsLure ? Math.min(requirements.grains.max, stones + (has('mixers') ? 3 : 2)) : 0;
  const count = Math.max(drawn, forLure, fewestGrains(mechanisms), namedColours.length + stones);
  const coloured = count - stones;

  const fixedGrains = [...namedColours, ...fixed.map(grainIn).filter(isColoured)];
  const fixedSinks = variantsOf([...namedTiles, ...fixed.map(tileIn)], 'sink');
  const preferred = has('dye') ? fixedGrains : [...fixedGrains, ...fixedSinks, ...variantsOf(namedTiles, 'sieve')];
  const namedDyes = variantsOf(namedTiles, 'dye');
  const order = [...new Set([...preferred, ...random.shuffled<Colour>([RED, YELLOW, BLUE])])];
  const varies = has('sieves') || has('mixers') || (requirements.mayVary && coloured > 1 && random.chance(0.5));
  const first = has('mixers')
    ? order.filter(isPrimary)
    : order.toSorted((one, other) => Number(namedDyes.includes(one)) - Number(namedDyes.includes(other)));
  const colours = [...new Set([...first.slice(0, varies ? 2 : 1), ...namedColours])];
  const results = has('mixers') ? [mix(colours[0], colours[1]) as Colour, ...colours.slice(2)] : colours;
  const dye =
    [...namedDyes, ...fixedSinks, ...random.shuffled(COLOURS)].find(
      (each) => ![...colours, ...results].includes(each),
    ) ?? RED;
  const goals = has('dye') ? [dye, ...results.slice(1)] : [...results];
  if (has('mixers') && coloured % 2 === 1) goals.push(colours[0]);

  const grains = Array.from({ length: count }, (_, index) =>
    cellOf(FLOOR, index < coloured ? colours[index % colours.length] : STONE),
  );
  const isNamed = (tile: Tile): boolean => namedTiles.some((named) => kindOf(named) === kindOf(tile));
  const tiles = mechanisms.map((mechanism) => tilesOf(mechanism, colours, dye));
  const firstTiles = tiles.flatMap((kinds) => (kinds.length > 2 ? [random.pick(kinds)] : kinds));
  const sinks = goals.map((colour) => tileOf('sink', colour));
  const pieces = [...grains, ...new Set([...sinks, ...namedTiles, ...firstTiles.filter((tile) => !isNamed(tile))])];
  for (const piece of fixed.flatMap((cell) => [tileIn(cell), cellOf(FLOOR, grainIn(cell))])) {
    if (pieces.includes(piece)) pieces.splice(pieces.indexOf(piece), 1);
  }
  return { pieces, spares: [...new Set(grains), ...tiles.flat(), ...(has('spikes') ? [tileOf('spike')] : [])] };
}
