// A second reading of the rules, sentence by sentence, on cells as a file writes them. It shares no code with the engine.

export interface Square {
  tile: string;
  grain: string;
  inMud?: boolean;
}

export interface State {
  rows: Square[][];
  gravity: string;
  outcome: 'playing' | 'won' | 'lost';
}

type Place = readonly [x: number, y: number];

const CLOCKWISE = ['down', 'right', 'up', 'left'];
const VECTORS: Record<string, Place> = { down: [0, 1], right: [1, 0], up: [0, -1], left: [-1, 0] };
const ARROWS: Record<string, string> = { v: 'down', '>': 'right', '^': 'up', '<': 'left' };
const MIXES: Record<string, string> = { ry: 'o', yr: 'o', yb: 'g', by: 'g', rb: 'p', br: 'p' };

const turned = (direction: string, quarters: number) => CLOCKWISE[(CLOCKWISE.indexOf(direction) + quarters) % 4];
const towards = ([x, y]: Place, direction: string): Place => [x + VECTORS[direction][0], y + VECTORS[direction][1]];
const at = (rows: Square[][], [x, y]: Place): Square => rows[y]?.[x] ?? { tile: '#', grain: '' };
const isSink = (tile: string) => 'RYBOGP'.includes(tile);

function grainPlaces(rows: Square[][]): Place[] {
  const places: Place[] = [];
  rows.forEach((row, y) => row.forEach(({ grain }, x) => grain && places.push([x, y])));
  return places;
}

export function written(rows: Square[][]): string[][] {
  return rows.map((row) => row.map(({ tile, grain }) => (!grain ? tile : tile === '.' ? grain : `${tile}+${grain}`)));
}

/** Where each grain goes in one pass. */
function decide(state: State): { from: Place; to: Place }[] {
  return deliberate(state).moves;
}

/** The moves of one pass, with the questions that the rules ask on the way. */
export function deliberate({ rows, gravity }: State) {
  const places = grainPlaces(rows);
  const admits = (place: Place, grain: string, direction: string) => {
    const { tile } = at(rows, place);
    if (tile === '#' || tile === '%') return false;
    if (isSink(tile)) return tile.toLowerCase() === grain;
    if (tile[0] === '=') return tile[1] === grain;
    if (tile[0] === '|') return places.some((other) => at(rows, other).tile === `_${tile[1]}`);
    return !(tile in ARROWS) || ARROWS[tile] === direction;
  };
  const hasRoom = (place: Place, grain: string) => {
    const square = at(rows, place);
    return !square.grain || (square.tile === 'm' && square.grain + grain in MIXES);
  };
  const held = ({ tile, grain, inMud }: Square) => inMud || (tile === 'm' && 'ryb'.includes(grain));
  const falls = (place: Place): boolean => {
    const square = at(rows, place);
    const below = towards(place, gravity);
    return !held(square) && admits(below, square.grain, gravity) && (hasRoom(below, square.grain) || falls(below));
  };
  const isOpen = (place: Place, direction: string) => {
    const { grain } = at(rows, place);
    const side = towards(place, direction);
    const { tile, grain: blocker } = at(rows, side);
    const diagonal = towards(side, gravity);
    const brushes = !blocker && !isSink(tile) && tile !== 'x' && admits(side, grain, direction);
    return brushes && admits(diagonal, grain, gravity) && hasRoom(diagonal, grain);
  };

  const fallers = places.filter(falls).map((from) => ({ from, to: towards(from, gravity) }));
  const sliders = places
    .filter((place) => !held(at(rows, place)) && !falls(place))
    .flatMap((from) => {
      const sides = [turned(gravity, 1), turned(gravity, 3)].filter((side) => isOpen(from, side));
      return sides.length === 1 ? [{ from, to: towards(towards(from, sides[0]), gravity) }] : [];
    });
  const unopposed = sliders.filter(({ to }) => sliders.filter((other) => `${other.to}` === `${to}`).length === 1);
  return { moves: [...fallers, ...unopposed], held, falls, isOpen };
}

type Watcher = (rows: Square[][]) => void;

function settle(state: State, afterPass?: Watcher, beforePasses?: Watcher): State {
  const { rows } = state;
  beforePasses?.(rows);
  let lost = false;
  for (let moves = decide(state); moves.length > 0; moves = decide(state)) {
    const grains = moves.map(({ from }) => at(rows, from).grain);
    for (const { from } of moves) at(rows, from).grain = '';
    moves.forEach(({ to }, index) => {
      const square = at(rows, to);
      const grain = grains[index];
      if (square.tile === 'x') lost ||= grain !== 's';
      else if (square.tile === 'm' && square.grain) square.grain = MIXES[square.grain + grain];
      else if (square.tile[0] === '*' && grain !== 's') square.grain = square.tile[1];
      else if (!isSink(square.tile)) square.grain = grain;
      square.inMud = square.tile === '~';
    });
    afterPass?.(rows);
  }
  const coloured = grainPlaces(rows).some((place) => at(rows, place).grain !== 's');
  return { ...state, outcome: lost ? 'lost' : coloured ? 'playing' : 'won' };
}

export function open(cells: string[][], afterPass?: Watcher, beforePasses?: Watcher): State {
  const rows = cells.map((row) =>
    row.map((text) => {
      const [tile, grain = ''] = 'rybogps'.includes(text) ? ['.', text] : text.split('+');
      return { tile, grain };
    }),
  );
  return settle({ rows, gravity: 'down', outcome: 'playing' }, afterPass, beforePasses);
}

export function move(before: State, letter: string, afterPass?: Watcher, beforePasses?: Watcher): State {
  const rows = before.rows.map((row) => row.map(({ tile, grain }) => ({ tile, grain })));
  for (const place of grainPlaces(rows)) {
    const below = at(rows, towards(place, before.gravity));
    if (below.tile === '%') below.tile = '.';
  }
  return settle({ ...before, rows, gravity: turned(before.gravity, ' RFL'.indexOf(letter)) }, afterPass, beforePasses);
}
