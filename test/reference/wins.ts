// Every win of a level, with the events of each of its passes, by the second reading of the rules.
import { deliberate, move, open, type Square, type State } from './rules';

const BELOW: Record<string, number[]> = { down: [0, 1], right: [1, 0], up: [0, -1], left: [-1, 0] };

/** The events of each pass, spelt as a claim would spell them. */
export type Passes = Set<string>[];

function eventsIn(cells: string[][], rows: Square[][], gravity: string): Set<string> {
  const { moves, held, falls } = deliberate({ rows, gravity, outcome: 'playing' });
  const events = new Set<string>();
  for (const { from, to } of moves) {
    const text = cells[to[1]][to[0]];
    const tile = 'rybogps'.includes(text) ? '.' : text.split('+')[0];
    for (const grain of [rows[from[1]][from[0]].grain, 'any'])
      for (const place of [tile, to.join()]) events.add(`${grain} enters ${place}`);
  }
  rows.forEach((row, y) =>
    row.forEach((square, x) => {
      const under = rows[y + BELOW[gravity][1]]?.[x + BELOW[gravity][0]]?.grain;
      if (!square.grain || !under || held(square) || falls([x, y])) return;
      for (const grain of [square.grain, 'any']) for (const on of [under, 'any']) events.add(`${grain} lands on ${on}`);
    }),
  );
  return events;
}

type Settling = (afterPass: (rows: Square[][]) => void, beforePasses: (rows: Square[][]) => void) => State;

function watched(cells: string[][], settle: Settling) {
  const starts: Square[][][] = [];
  const keep = (rows: Square[][]) => void starts.push(rows.map((row) => row.map((square) => ({ ...square }))));
  const state = settle(keep, keep);
  return { state, passes: starts.map((rows) => eventsIn(cells, rows, state.gravity)) };
}

/** The shortest first, and then in the order `R L F`. */
export function everyWin(cells: string[][], limit: number) {
  const played = new Map<string, ReturnType<typeof watched>>();
  const after = (state: State, letter: string) => {
    const key = JSON.stringify([letter, state.gravity, state.rows.flat().map(({ tile, grain }) => tile + grain)]);
    if (!played.has(key))
      played.set(
        key,
        watched(cells, (...watchers) => move(state, letter, ...watchers)),
      );
    return played.get(key)!;
  };
  const games = [{ moves: '', ...watched(cells, (...watchers) => open(cells, ...watchers)) }];
  for (const { moves, state, passes } of games) {
    if (state.outcome !== 'playing' || moves.length === limit) continue;
    for (const letter of 'RLF') {
      const next = after(state, letter);
      games.push({ moves: moves + letter, state: next.state, passes: [...passes, ...next.passes] });
    }
  }
  return games.filter(({ state }) => state.outcome === 'won');
}

export function keeps(passes: Passes, claim: string): boolean {
  const first = (event: string) => passes.findIndex((pass) => pass.has(event)) + 1 || Infinity;
  if (claim.startsWith('never ')) return first(claim.slice('never '.length)) === Infinity;
  const [event, later] = claim.split(' before ');
  return first(event) < (later ? first(later) : Infinity);
}
