import type { Board } from '../../src/core/board';
import { cellOf, holdsGrain } from '../../src/core/cells';
import { BLUE, COLOURS, RED, STONE, YELLOW, type Colour } from '../../src/core/grains';
import type { Level } from '../../src/core/level';
import { MOVES } from '../../src/core/moves';
import { Random } from '../../src/core/random';
import { FLOOR, TILE_KINDS, TILE_TABLE, tileOf, WALL } from '../../src/core/tiles';
import { parseLevel } from '../../src/format/parse';

export interface BoardRecipe {
  readonly minSide?: number;
  readonly maxSide?: number;
  readonly maxGrains?: number;
  /** Gives each coloured grain a sink, so that many boards can be won. */
  readonly sinks?: boolean;
}

const SPECIAL_KINDS = TILE_KINDS.filter((kind) => kind !== 'floor' && kind !== 'wall');

/** Each board draws on a few kinds of tile, colours and gate numbers, so that its pieces meet often. */
export function randomBoard(random: Random, recipe: BoardRecipe = {}): Board {
  const { minSide = 1, maxSide = 7, maxGrains = 14, sinks = false } = recipe;
  const width = random.between(minSide, maxSide);
  const height = random.between(minSide, maxSide);
  const colours: Colour[] = [...random.shuffled([RED, YELLOW, BLUE] as const).slice(1), random.pick(COLOURS)];
  const kinds = random.shuffled(SPECIAL_KINDS).slice(0, random.between(1, SPECIAL_KINDS.length));
  if (kinds.includes('gate')) kinds.push('plate');
  const wallShare = random.share() * 0.3;
  const specialShare = random.share() * 0.4;

  const cells = Uint16Array.from({ length: width * height }, () => {
    if (!random.chance(specialShare)) return random.chance(wallShare) ? WALL : FLOOR;
    const kind = random.pick(kinds);
    const variants = { none: 0, colour: random.pick(colours), number: random.pick([1, 9]), direction: random.below(4) };
    return tileOf(kind, variants[TILE_TABLE[kind].variety]);
  });
  const places = random.shuffled([...cells.keys()].filter((index) => holdsGrain(cells[index])));
  for (let count = random.between(1, maxGrains); count > 0 && places.length > 1; count--) {
    const grain = random.chance(0.2) ? STONE : random.pick(colours);
    const place = places.pop() as number;
    cells[place] = cellOf(cells[place], grain);
    if (sinks && grain !== STONE) cells[places.pop() as number] = tileOf('sink', grain);
  }
  return { width, height, cells };
}

export function randomMoves(random: Random, count: number): string {
  return Array.from({ length: count }, () => random.pick(MOVES)).join('');
}

/** The level in a test's own text, which must have no error. */
export function levelFrom(text: string): Level {
  const { level, valid } = parseLevel(text);
  if (!valid) throw new Error(`Not a valid level:\n${text}`);
  return level;
}

/** The bot `RL` takes a grain down a shaft of mud in 16 moves, while hundreds of stones beside it make the search endless. */
export function slowLevelThatABotWins(): string {
  const side = 80;
  const random = new Random('slow');
  const shaft = `r${'~'.repeat(8)}R`;
  const beside = () => Array.from({ length: side }, () => (random.chance(0.9) ? '.' : random.pick(['s', '#'])));
  const rows = Array.from({ length: side }, (_, y) => `${shaft[y] ?? '#'}#${beside().join('')}`);
  return `limit: 999\n\n${rows.join('\n')}\n`;
}
