import assert from 'node:assert/strict';
import { advise } from '../../../src/analysis/playback/advice';
import { finish } from '../../../src/core/work';
import { restAfter } from '../../../src/engine/playthrough';
import { dailyLevel } from '../../../src/game/daily';
import { ProgressStore } from '../../../src/game/progress-store';
import { ACHIEVEMENTS } from '../../../src/game/achievements';
import { clocksOf } from '../../../src/game/progress';
import { solveForPlay } from '../../../src/game/solve';
import { GameSession } from '../../../src/game/session';
import { towerFloor } from '../../../src/game/tower';

/** Real puzzles, of par 5 and par 12. */
export const SMALL = `limit: 7
intended: LLFLR

x . . . .
. . # # .
. . . x .
. # . y x
Y # . . #
`;
export const LONG = `limit: 14
intended: FRLFRLRFRLRL

# . . . . . . x #
. . . . . . . . x
x . . . . . . . .
# # # . . . . . .
# # . . . # . . .
# # . # y # x . #
# x . . . # # # #
# Y . # . . # # #
`;

/** Par is 1, and a win can take any number of moves. */
const OPEN = 'limit: 3\nintended: R\n\n. . .\nr . R\n';

const solved = new Map();

/** The solver's word on a text, which the tests share. */
export function solve(text) {
  if (!solved.has(text)) solved.set(text, finish(solveForPlay(text)));
  return solved.get(text);
}

export function solvedLevel(path, text) {
  const { solution, limit } = solve(text);
  return { path, text, solution, limit };
}

export const packOf = (chapters) => ({ title: 'Test', chaptersOpenInTurn: true, chapters });

/** The same puzzle on another board, since stars belong to a board. */
export const SMALL_TWIN = `${SMALL}# # # # #\n`;

const CHAPTERS = [
  { title: 'First', levels: [solvedLevel('a', SMALL), solvedLevel('b', OPEN), solvedLevel('c', SMALL_TWIN)] },
  { title: 'Second', levels: [solvedLevel('d', LONG)] },
];

export function storageOf(values = {}) {
  const storage = {
    values,
    synced: [],
    get: (key) => values[key],
    update: async (key, value) => void (values[key] = JSON.parse(JSON.stringify(value))),
    setKeysForSync: (keys) => (storage.synced = keys),
  };
  return storage;
}

export const storeOn = (storage = storageOf(), keptAside = assert.fail) =>
  new ProgressStore(storage, { keptAside, saveFailed: assert.fail });

/** A game on the real engine, solver and generator, with a date that the test sets. */
export function newGame(store = storeOn()) {
  let ids = 0;
  const world = {
    date: '2026-01-01',
    floorsAsked: [],
    today: () => world.date,
    uniqueId: () => String(++ids),
    daily: async (date) => solvedLevel('daily.gfl', finish(dailyLevel(date))),
    floor: async (seed, floor) => (
      world.floorsAsked.push(floor),
      solvedLevel('floor.gfl', finish(towerFloor(seed, floor)))
    ),
  };
  return new GameSession(packOf(CHAPTERS), store, world);
}

/** The first game of exactly so many moves that ends in this way. */
export function gameOf({ level }, outcome, length, moves = '') {
  const now = restAfter(level.board, moves).outcome;
  if (moves.length === length || now !== 'playing') return moves.length === length && now === outcome && moves;
  return [...'RLF'].reduce((found, move) => found || gameOf({ level }, outcome, length, moves + move), false);
}

export const start = (game, id) => game.start(game.puzzles.find(({ path }) => path === id));
export const starsIn = (game) => game.puzzles.map((puzzle) => game.starsOf(puzzle));
export const clocksIn = (game) => clocksOf(game.store.current);
export const earnedIn = (game) =>
  ACHIEVEMENTS.map(({ id }) => id).filter((id) => game.store.current.achievements.includes(id));
export const takeHint = (game, moves) => game.payFor(finish(advise(game.play.puzzle.level, moves)));

/** Wins the round in play, or first starts a level. */
export function win(game, id = undefined, { extra = 0, undos = 0, restarts = 0 } = {}) {
  if (id) start(game, id);
  const { solution } = game.play.puzzle;
  return game.end(extra ? gameOf(game.play.puzzle, 'won', solution.length + extra) : solution, undos, restarts);
}

export async function winDaily(game, date) {
  game.world.date = date;
  await game.startDaily();
  return win(game);
}
