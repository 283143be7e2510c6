// A second reading of the four filters: find every position, then follow the definitions.
import type { Figures } from '../../src/analysis/verdict/types';
import type { Level } from '../../src/core/level';
import { move, open, written, type State } from './rules';

interface Position {
  readonly state: State;
  next: Position[];
  toWin: number;
}

const LETTERS = ['R', 'L', 'F'];
const NO_FIGURES = {
  par: null,
  limit: null,
  solution: null,
  shortestSolutions: null,
  winningBots: null,
  randomWinRate: null,
  tightSteps: null,
  failed: null,
};

export function everyPosition(start: State): Position[] {
  const seen = new Map<string, Position>();
  const positionOf = (state: State) => {
    const key = state.outcome === 'playing' ? `${state.gravity} ${written(state.rows)}` : state.outcome;
    if (!seen.has(key)) seen.set(key, { state, next: [], toWin: state.outcome === 'won' ? 0 : Infinity });
    return seen.get(key) as Position;
  };
  positionOf(start);
  for (const position of seen.values()) {
    if (position.state.outcome === 'playing')
      position.next = LETTERS.map((letter) => positionOf(move(position.state, letter)));
  }
  const positions = [...seen.values()];
  for (let moves = 0; positions.some(({ toWin }) => toWin === moves); moves++) {
    for (const position of positions) {
      if (position.next.some(({ toWin }) => toWin === moves)) position.toWin = Math.min(position.toWin, moves + 1);
    }
  }
  return positions;
}

function shortestSolutions({ next, toWin }: Position): { moves: string; tight: number }[] {
  if (toWin === 0) return [{ moves: '', tight: 0 }];
  const tightHere = next.filter((after) => after.toWin < Infinity).length === 1 ? 1 : 0;
  return next.flatMap((after, index) =>
    after.toWin === toWin - 1
      ? shortestSolutions(after).map(({ moves, tight }) => ({
          moves: LETTERS[index] + moves,
          tight: tight + tightHere,
        }))
      : [],
  );
}

function botWins(start: Position, bot: string, limit: number): boolean {
  let position = start;
  for (let index = 0; index < limit && position.next.length > 0; index++) {
    position = position.next[LETTERS.indexOf(bot[index % bot.length])];
  }
  return position.toWin === 0;
}

function randomWinRate(start: Position, limit: number): number {
  let chances = new Map([[start, 1]]);
  let won = 0;
  for (let moves = 0; moves < limit; moves++) {
    const later = new Map<Position, number>();
    for (const [position, chance] of chances) {
      for (const after of position.next) {
        if (after.toWin === 0) won += chance / 3;
        else later.set(after, (later.get(after) ?? 0) + chance / 3);
      }
    }
    chances = later;
  }
  return won;
}

export function plainFigures(cells: string[][], level: Omit<Level, 'board'>): Figures {
  if (!cells.flat().some((text) => /(^|\+)[rybogp]$/.test(text))) return { ...NO_FIGURES, verdict: 'invalid' };
  const [start] = everyPosition(open(cells));
  const par = start.toWin;
  if (par === 0) return { ...NO_FIGURES, verdict: 'trivial', par, solution: '' };
  if (par === Infinity) return { ...NO_FIGURES, verdict: 'unsolvable' };
  const limit = level.limit ?? par + 3;
  const solutions = shortestSolutions(start);
  const win = { par, limit, solution: solutions[0].moves };
  if (par > limit) return { ...NO_FIGURES, ...win, verdict: 'unsolvable' };

  const winningBots = level.bots.filter((bot) => botWins(start, bot, limit));
  const rate = randomWinRate(start, limit);
  const tightSteps = Math.min(...solutions.map(({ tight }) => tight));
  const failed: ('bots' | 'random' | 'tight')[] = [];
  if (winningBots.length > 0) failed.push('bots');
  if (rate > level.maxRandom + 1e-12) failed.push('random');
  if (tightSteps / par < level.minTight - 1e-12) failed.push('tight');
  const verdict = failed.length > 0 ? 'weak' : 'puzzle';
  return { verdict, ...win, shortestSolutions: solutions.length, winningBots, randomWinRate: rate, tightSteps, failed };
}
