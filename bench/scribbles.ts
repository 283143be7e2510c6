import { measure } from '../src/analysis/level-analysis';
import type { Verdict } from '../src/analysis/verdict/types';
import { cellOf } from '../src/core/cells';
import { withRuns } from '../src/core/edits';
import { BLUE, RED } from '../src/core/grains';
import { layered } from '../src/core/layers';
import { levelOf, type Level } from '../src/core/level';
import { Random } from '../src/core/random';
import { FLOOR, tileOf, WALL } from '../src/core/tiles';
import { finish } from '../src/core/work';
import { whatIf } from '../src/design/what-if';
import { DEFAULT_BUDGET } from '../src/solver/budget';
import { randomBoard } from '../test/support/boards';

const SPIKE = tileOf('spike');

/** What a newcomer draws: walls, up to two spikes, one to four grains of one or two colours, and their sinks. */
export function scribble(random: Random, smallest = 5, largest = 9): Level {
  const [width, height] = [random.between(smallest, largest), random.between(smallest, largest)];
  const walls = 0.1 + 0.25 * random.share();
  const cells = Uint16Array.from({ length: width * height }, () => (random.chance(walls) ? WALL : FLOOR));
  const colours = ([RED, BLUE] as const).slice(0, random.between(1, 2));
  const pieces = [
    ...colours.flatMap((colour) => [tileOf('sink', colour), cellOf(FLOOR, colour)]),
    ...Array.from({ length: random.below(3) }, () => cellOf(FLOOR, random.pick(colours))),
    ...Array.from({ length: random.below(3) }, () => SPIKE),
  ];
  const places = random.shuffled([...cells.keys()]);
  pieces.forEach((piece, index) => (cells[places[index]] = piece));
  return levelOf({ width, height, cells });
}

/** The first so many scribbles with this verdict. */
export function scribbles(verdict: Verdict, count: number, smallest?: number, largest?: number): Level[] {
  const random = new Random(`scribbles ${verdict}`);
  const levels: Level[] = [];
  while (levels.length < count) {
    const level = scribble(random, smallest, largest);
    if (finish(measure(level)).verdict === verdict) levels.push(level);
  }
  return levels;
}

/** The first so many weak levels among random boards that draw on every kind of tile. */
export function weakWithEveryTile(count: number, seed = 'every tile'): Level[] {
  const random = new Random(seed);
  const levels: Level[] = [];
  while (levels.length < count) {
    const level = levelOf(randomBoard(random, { minSide: 5, maxSide: 9, maxGrains: 4, sinks: true }));
    if (finish(measure(level)).verdict === 'weak') levels.push(level);
  }
  return levels;
}

/** Paints the hottest cell of the maps for these pieces until there is a real puzzle, or no warm cell. */
export function followHeat(
  start: Level,
  pieces = [WALL, FLOOR, SPIKE],
  mostClicks = 20,
): { level: Level; clicks: number } {
  let level = start;
  let clicks = 0;
  while (clicks < mostClicks) {
    const { board } = level;
    const area = { x: 0, y: 0, width: board.width, height: board.height };
    const hottest = pieces
      .flatMap((piece) => finish(whatIf(level, piece, area, DEFAULT_BUDGET)).cells.map((cell) => ({ ...cell, piece })))
      .filter(({ change }) => change === 'closer' || change === 'puzzle')
      .sort((first, second) => second.amount - first.amount)
      .at(0);
    if (!hottest) break;
    const { x, y, piece, change } = hottest;
    level = { ...level, board: withRuns(board, [[x, y, 1, layered(board.cells[y * board.width + x], piece)]]) };
    clicks++;
    if (change === 'puzzle') break;
  }
  return { level, clicks };
}
