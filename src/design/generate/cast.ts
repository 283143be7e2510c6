import { cellOf, grainIn, tileIn, type Cell } from '../../core/cells';
import { DIRECTIONS } from '../../core/geometry';
import { BLUE, COLOURS, isColoured, isPrimary, mix, RED, STONE, YELLOW, type Colour } from '../../core/grains';
import type { Random } from '../../core/random';
import { FLOOR, kindOf, tileOf, variantOf, type Tile } from '../../core/tiles';
import type { Mechanism } from './mechanisms';
import { fewestGrains, type Brief } from './request';

/** The pieces of one attempt, in colours that fit together. */
export interface Cast {
  /** What its first board holds. */
  readonly pieces: readonly Cell[];
  /** What the climb may add. */
  readonly spares: readonly Cell[];
}

/** Those that are needed, spikes to make mistakes count, and now and then one more. */
function chooseMechanisms({ needed, optional, grains }: Brief, random: Random): Mechanism[] {
  const chosen = [...needed, ...optional.filter((mechanism) => mechanism === 'spikes')];
  const others = optional.filter((each) => each !== 'spikes' && fewestGrains([...chosen, each]) <= grains.max);
  if (others.length > 0 && random.chance(0.5)) chosen.push(random.pick(others));
  return chosen;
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

/** `fixed` holds the locked cells, whose colours come first and whose pieces are not placed again. */
export function chooseCast(brief: Brief, fixed: readonly Cell[], random: Random): Cast {
  const mechanisms = chooseMechanisms(brief, random);
  const has = (mechanism: Mechanism): boolean => mechanisms.includes(mechanism);
  // The lower of two draws: a few grains make a clearer puzzle than many.
  const drawn = Math.min(...[0, 1].map(() => random.between(brief.grains.min, brief.grains.max)));
  const count = Math.max(drawn, fewestGrains(mechanisms));
  const coloured = count - Number(has('stones'));

  const fixedGrains = fixed.map(grainIn).filter(isColoured);
  const fixedSinks = fixed.map(tileIn).flatMap((tile) => (kindOf(tile) === 'sink' ? [variantOf(tile) as Colour] : []));
  const preferred = has('dye') ? fixedGrains : [...fixedGrains, ...fixedSinks];
  const order = [...new Set([...preferred, ...random.shuffled<Colour>([RED, YELLOW, BLUE])])];
  const mayVary = brief.optional.includes('sieves') && coloured > 1;
  const varies = has('sieves') || has('mixers') || (mayVary && random.chance(0.5));
  const colours = (has('mixers') ? order.filter(isPrimary) : order).slice(0, varies ? 2 : 1);
  const results = has('mixers') ? [mix(colours[0], colours[1]) as Colour] : colours;
  const dye =
    [...fixedSinks, ...random.shuffled(COLOURS)].find((each) => ![...colours, ...results].includes(each)) ?? RED;
  const goals = has('dye') ? [dye, ...results.slice(1)] : [...results];
  if (has('mixers') && coloured % 2 === 1) goals.push(colours[0]);

  const grains = Array.from({ length: count }, (_, index) =>
    cellOf(FLOOR, index < coloured ? colours[index % colours.length] : STONE),
  );
  const tiles = mechanisms.map((mechanism) => tilesOf(mechanism, colours, dye));
  const firstTiles = tiles.flatMap((kinds) => (kinds.length > 2 ? [random.pick(kinds)] : kinds));
  const pieces = [...grains, ...goals.map((colour) => tileOf('sink', colour)), ...firstTiles];
  for (const piece of fixed.flatMap((cell) => [tileIn(cell), cellOf(FLOOR, grainIn(cell))])) {
    if (pieces.includes(piece)) pieces.splice(pieces.indexOf(piece), 1);
  }
  return { pieces, spares: [...new Set(grains), ...tiles.flat(), ...(has('spikes') ? [tileOf('spike')] : [])] };
}
