// Levels as the plain strings that programs are given.
import type { Board } from '../core/board';
import { headerEntry } from './header';
import { headerLine, rowOf } from './print';
import { SPELLINGS } from './scan';
import { joinCells, PADDED, wordFor } from './spacing';
import { LINE_BREAK, quoted } from './text';

export function textRows(board: Board): string[][] {
  return Array.from({ length: board.height }, (_, y) => Array.from(rowOf(board, y), wordFor));
}

function lineOfEntry([key, value]: [string, string]): string {
  if (headerEntry(`${key}:`, 0)?.key !== key.toLowerCase()) throw new RangeError(`${quoted(key)} is no header key.`);
  if (LINE_BREAK.test(value)) throw new RangeError(`The value of ${key} has more than one line.`);
  return headerLine(key, value);
}

function lineOfRow(row: readonly string[], y: number): string {
  if (row.length === 0) throw new RangeError(`Row ${y} has no cells.`);
  const cells = Uint16Array.from(row, (text, x) => {
    const cell = SPELLINGS.get(text);
    if (cell === undefined) throw new RangeError(`${quoted(text)} at ${x},${y} is no cell.`);
    return cell;
  });
  return joinCells(cells, PADDED);
}

/** Throws a `RangeError` for any string that the file would read as something else. */
export function plainLevelText(header: Readonly<Record<string, string>>, rows: readonly (readonly string[])[]): string {
  const entries = Object.entries(header).map(lineOfEntry);
  return `${[...entries, ...(entries.length > 0 ? [''] : []), ...rows.map(lineOfRow)].join('\n')}\n`;
}
