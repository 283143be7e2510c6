import { cellText, type Cell } from '../core/cells';
import { RowScanner } from './scan';

/** A row of text taken apart. `gaps[x]` follows `words[x]`; the last cell is followed by `tail`. */
export interface RowText {
  readonly indent: string;
  readonly cells: Uint16Array;
  readonly words: readonly string[];
  readonly gaps: readonly string[];
  readonly tail: string;
}

/** A row's spacing is the gap that follows a cell of one character. This is the formatter's. */
export const PADDED = '  ';

const scanner = new RowScanner();

export function splitRow(line: string): RowText {
  const { count, cells, starts, ends } = scanner.scan(line);
  const words: string[] = [];
  const gaps: string[] = [];
  for (let x = 0; x < count; x++) {
    words.push(line.slice(starts[x], ends[x]));
    if (x > 0) gaps.push(line.slice(ends[x - 1], starts[x]));
  }
  const indent = line.slice(0, starts[0]);
  return { indent, cells: cells.slice(0, count), words, gaps, tail: line.slice(ends[count - 1]) };
}

/** Undefined where the row does not show it: `=r =r .` is both padded and single-spaced. */
export function spacingOf({ words, gaps }: RowText): string | undefined {
  return gaps.find((gap, x) => words[x].length === 1 || gap !== ' ');
}

/** A longer cell eats into a gap of spaces, so that columns stay in line. */
function gapAfter(word: string, spacing: string): string {
  if (word.length === 1 || !spacing.startsWith(PADDED)) return spacing;
  return spacing.slice(0, Math.max(1, spacing.length + 1 - word.length));
}

const cellTexts: string[] = [];

/** One string for each kind of cell, however many millions are printed. */
export function wordFor(cell: Cell): string {
  return (cellTexts[cell] ??= cellText(cell));
}

export function joinCells(cells: Uint16Array, spacing: string): string {
  const last = cells.length - 1;
  return Array.from(cells, (cell, x) => wordFor(cell) + (x < last ? gapAfter(wordFor(cell), spacing) : '')).join('');
}

/** The row with other cells in it. `sourceOf` gives the old column of each; a cell that stays keeps its text and gap. */
export function rewriteRow(row: RowText, cells: Uint16Array, spacing: string, sourceOf: (x: number) => number): string {
  const parts = [row.indent];
  for (let x = 0; x < cells.length; x++) {
    const source = sourceOf(x);
    const word = row.cells[source] === cells[x] ? row.words[source] : wordFor(cells[x]);
    parts.push(word);
    if (x === cells.length - 1) break;
    const gap: string | undefined = row.gaps[source];
    const isRegular = gap === undefined || gap === gapAfter(row.words[source], spacing);
    parts.push(isRegular ? gapAfter(word, spacing) : gap);
  }
  return parts.join('') + row.tail;
}
