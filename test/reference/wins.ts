// Every win of a level, with the events of each of its passes, by the second reading of the rules.
import { deliberate, move, open, type Square, type State } from './rules';

const BELOW: Record<string, number[]> = { down: [0, 1], right: [1, 0], up: [0, -1], left: [-1, 0] };

/** The events of each pass, spelt as a claim would spell them. */
export type Passes = Set<string>[];

const KINDS: Record<string, string> = {
  '=': 'sieve',
  x: 'spike',
  _: 'plate',
  '|': 'gate',
  '~': 'mud',
  '%': 'glass',
  '*': 'dye',
  m: 'mixer',
};
const MIXES: Record<string, string> = { ry: 'o', yr: 'o', yb: 'g', by: 'g', rb: 'p', br: 'p' };
const SIDES: Record<string, string[]> = {
  down: ['left', 'right'],
  up: ['left', 'right'],
  left: ['up', 'down'],
  right: ['up', 'down'],
};

/** Every name of a cell: itself, its tile in the file, and that tile's kind. */
function namesOf(cells: string[][], [x, y]: readonly number[]): string[] {
  const text = cells[y]?.[x];
  if (!text) return [];
  const tile = 'rybogps'.includes(text) ? '.' : text.split('+')[0];
  const kind = /[A-Z]/.test(tile) ? 'sink' : '<>^v'.includes(tile) ? 'valve' : KINDS[tile[0]];
  return [`${x},${y}`, tile, ...(kind ? [kind] : [])];
}

function adder(events: Set<string>) {
  return (grain: string, verb: string, targets = ['']) => {
    for (const who of [grain, 'any']) for (const target of targets) events.add(`${who} ${verb} ${target}`.trim());
  };
}

function eventsIn(cells: string[][], rows: Square[][], gravity: string): Set<string> {
  const { moves, held, falls, isOpen } = deliberate({ rows, gravity, outcome: 'playing' });
  const events = new Set<string>();
  const add = adder(events);
  for (const { from, to } of moves) {
    const [{ grain }, there] = [rows[from[1]][from[0]], rows[to[1]][to[0]]];
    add(grain, 'enters', namesOf(cells, to));
    if (from[0] !== to[0] && from[1] !== to[1]) add(grain, 'slides');
    if (there.tile[0] === '*' && grain !== 's' && grain !== there.tile[1])
      add(grain, 'becomes', [there.tile[1], 'any']);
    const made = there.tile === 'm' && MIXES[there.grain + grain];
    if (made) for (const each of [grain, there.grain]) add(each, 'becomes', [made, 'any']);
  }
  rows.forEach((row, y) =>
    row.forEach((square, x) => {
      const { grain } = square;
      if (!grain) return;
      add(grain, 'is at', namesOf(cells, [x, y]));
      if (moves.length === 0) add(grain, 'stops at', namesOf(cells, [x, y]));
      if (held(square) || falls([x, y])) return;
      const below = [x + BELOW[gravity][0], y + BELOW[gravity][1]];
      const under = rows[below[1]]?.[below[0]];
      if (under?.grain) add(grain, 'lands on', [under.grain, 'any']);
      // A sink's letter would mean a grain here, and broken glass is no pane.
      const isGone = (name: string) => /^[A-Z]$/.test(name) || (['%', 'glass'].includes(name) && under.tile !== '%');
      add(
        grain,
        'lands on',
        namesOf(cells, below).filter((name) => !isGone(name)),
      );
      const openSides = SIDES[gravity].filter((side) => isOpen([x, y], side)).length;
      if (openSides === 2) add(grain, 'balances');
      if (openSides === 1 && !moves.some(({ from }) => `${from}` === `${x},${y}`)) add(grain, 'jams');
    }),
  );
  return events;
}

function breaking(cells: string[][], { rows, gravity }: State): Set<string> {
  const events = new Set<string>();
  rows.forEach((row, y) =>
    row.forEach(({ grain }, x) => {
      const below = [x + BELOW[gravity][0], y + BELOW[gravity][1]];
      if (grain && rows[below[1]]?.[below[0]]?.tile === '%') adder(events)(grain, 'breaks', namesOf(cells, below));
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
      games.push({
        moves: moves + letter,
        state: next.state,
        passes: [...passes, breaking(cells, state), ...next.passes],
      });
    }
  }
  return games.filter(({ state }) => state.outcome === 'won');
}

export function keeps(passes: Passes, claim: string): boolean {
  const first = (event: string) =>
    passes.findIndex((pass) => event.split(' while ').every((part) => pass.has(part))) + 1 || Infinity;
  if (claim.startsWith('never ')) return first(claim.slice('never '.length)) === Infinity;
  const firsts = claim.split(' before ').map(first);
  return firsts.length === 1 ? firsts[0] < Infinity : firsts.slice(1).every((later, index) => firsts[index] < later);
}
