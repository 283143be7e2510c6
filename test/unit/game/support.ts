import assert from 'node:assert/strict';
import { advise } from '../../../src/analysis/playback/advice';
import { finish } from '../../../src/core/work';
import { restAfter } from '../../../src/engine/playthrough';
import { dailyLevel } from '../../../src/game/daily';
import { ProgressStore } from '../../../src/game/progress-store';
import { puzzleOf } from '../../../src/game/puzzles';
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

export const solvedPuzzle = (id, text) => puzzleOf(id, text, solve(text));
export const packOf = (chapters) => ({ title: 'Test', chaptersOpenInTurn: true, chapters, refusals: [] });

const CHAPTERS = [
  { name: 'First', puzzles: [solvedPuzzle('a', SMALL), solvedPuzzle('b', OPEN), solvedPuzzle('c', SMALL)] },
  { name: 'Second', puzzles: [solvedPuzzle('d', LONG)] },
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
    confirms: false,
    floorsAsked: [],
    today: () => world.date,
    uniqueId: () => String(++ids),
    daily: async (date) => finish(dailyLevel(date)),
    floor: async (seed, floor) => (world.floorsAsked.push(floor), finish(towerFloor(seed, floor))),
    advise: async (level, moves) => finish(advise(level, moves)),
    solve: async (text) => solve(text),
    confirmReset: async () => world.confirms,
  };
  return new GameSession(packOf(CHAPTERS), store, world);
}

/** The first game of exactly so many moves that ends in this way. */
export function gameOf({ level }, outcome, length, moves = '') {
  const now = restAfter(level.board, moves).outcome;
  if (moves.length === length || now !== 'playing') return moves.length === length && now === outcome && moves;
  return [...'RLF'].reduce((found, move) => found || gameOf({ level }, outcome, length, moves + move), false);
}

/** Wins the round in play, or first starts a level. */
export function win(game, id = undefined, { extra = 0, undos = 0, restarts = 0 } = {}) {
  if (id) game.startLevel(id);
  const { solution } = game.puzzle;
  return game.end(extra ? gameOf(game.puzzle, 'won', solution.length + extra) : solution, undos, restarts);
}

export async function winDaily(game, date) {
  game.world.date = date;
  await game.startDaily();
  return win(game);
}
