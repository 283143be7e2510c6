import { MAX_SIDE } from '../core/board';
import { ALL_CELLS, cellOf, cellText, type Cell } from '../core/cells';
import { GRAIN_TABLE, GRAINS } from '../core/grains';
import { FLOOR } from '../core/tiles';
import { commentStart, isSpace, SPACES } from './text';

/** Stands in a scanned row for text that is no cell. */
export const BAD_CELL = 0xffff;

/** Every way to write a cell. A letter may take the other case wherever that is not another cell. */
export const SPELLINGS: ReadonlyMap<string, Cell> = ((): Map<string, Cell> => {
  const exact = new Map(ALL_CELLS.map((cell) => [cellText(cell), cell]));
  for (const grain of GRAINS) exact.set(`${cellText(FLOOR)}+${GRAIN_TABLE[grain].letter}`, cellOf(FLOOR, grain));
  const all = new Map(exact);
  for (const [text, cell] of exact) {
    let forms = [''];
    for (const letter of text) forms = forms.flatMap((form) => [form + letter, form + letter.toUpperCase()]);
    for (const form of forms) if (!all.has(form)) all.set(form, cell);
  }
  return all;
})();

// The spellings as a trie over ASCII: NEXT[state * 128 + code] is the next state, or 0 where no spelling goes on.
const prefixes = new Map([['', 0]]);
for (const text of SPELLINGS.keys()) {
  for (let length = 1; length <= text.length; length++) {
    if (!prefixes.has(text.slice(0, length))) prefixes.set(text.slice(0, length), prefixes.size);
  }
}
const NEXT = new Uint16Array(prefixes.size * 128);
const CELL_OF_STATE = new Uint16Array(prefixes.size);
for (const [prefix, state] of prefixes) {
  CELL_OF_STATE[state] = SPELLINGS.get(prefix) ?? BAD_CELL;
  if (prefix) NEXT[(prefixes.get(prefix.slice(0, -1)) ?? 0) * 128 + prefix.charCodeAt(prefix.length - 1)] = state;
}

/** What was probably meant as one cell, so that one slip gives one error. */
const GAP = `[${SPACES}]{0,3}`;
const ATTEMPT = new RegExp(`(?:[=*](?:[a-z]|${GAP}[a-z])|[_|]${GAP}\\d+|[^])(?:${GAP}\\+(?:${GAP}[a-z])?)?`, 'iuy');

/** Reads one row at a time into arrays that the next row reuses. It stops one cell past the widest board. */
export class RowScanner {
  count = 0;
  badCount = 0;
  readonly cells = new Uint16Array(MAX_SIDE + 1);
  readonly starts = new Int32Array(MAX_SIDE + 1);
  readonly ends = new Int32Array(MAX_SIDE + 1);

  /** Whether white space parts the first two cells. */
  get spaced(): boolean {
    return this.count > 1 && this.starts[1] > this.ends[0];
  }

  scan(line: string): this {
    const { cells, starts, ends } = this;
    const end = commentStart(line);
    let count = 0;
    let at = 0;
    this.badCount = 0;
    while (at < end && count <= MAX_SIDE) {
      let code = line.charCodeAt(at);
      if (code === 32 || code === 9) {
        at++;
        continue;
      }
      let start = at;
      let state = 0;
      while (code < 128 && NEXT[state * 128 + code] !== 0) {
        state = NEXT[state * 128 + code];
        if (++at === end) break;
        code = line.charCodeAt(at);
      }
      const cell = CELL_OF_STATE[state];
      if (cell === BAD_CELL) {
        if (isSpace(line[start])) {
          at++;
          continue;
        }
        // A stray `+` or digit may be the rest of the cell before it, as in `#+r` and `_10`.
        const follows = count > 0 && cells[count - 1] !== BAD_CELL && /[+\d]/.test(line[start]);
        if (follows && attemptEnd(line, starts[count - 1]) > start) start = starts[--count];
        at = attemptEnd(line, start);
        this.badCount++;
      }
      cells[count] = cell;
      starts[count] = start;
      ends[count++] = at;
    }
    this.count = count;
    return this;
  }
}

function attemptEnd(line: string, start: number): number {
  ATTEMPT.lastIndex = start;
  ATTEMPT.test(line);
  return ATTEMPT.lastIndex;
}
