// Finds the level that a record was played on, when neither its file's name nor its board is left.
import type { Board } from '../core/board';
import { printRows } from '../format/print';
import { digestOf } from '../format/board-id';
import { type LevelRecord } from './playtest';

export const MOST_ROWS_NOTED = 16;

export type Likeness = Pick<LevelRecord, 'titleDigest' | 'rowDigests'>;
type Named = Likeness & Pick<LevelRecord, 'file'>;

/** Rows of one kind of cell are left out, since many levels share them. */
export function likenessOf({ board, title }: { readonly board: Board; readonly title?: string }): Likeness {
  const rows = printRows(board)
    .split('\n')
    .map((row) => row.trim().split(/ +/))
    .filter((cells) => new Set(cells).size > 1)
    .slice(0, MOST_ROWS_NOTED);
  return {
    ...(title && { titleDigest: digestOf(title.normalize()).slice(0, 8) }),
    rowDigests: rows.map((cells) => digestOf(cells.join(' ')).slice(0, 4)).join(''),
  };
}

/** "ch2/03-Long Way.gfl" gives "long way". */
function wordsOf(file: string): string {
  return file
    .normalize()
    .toLowerCase()
    .replace(/^.*\/|\.gfl$/g, '')
    .replace(/^[\d\s._-]+/, '');
}

function sharedRows(one: Likeness, other: Likeness): number {
  const [first, second] = [one, other].map(({ rowDigests = '' }) => new Set(rowDigests.match(/..../g)));
  return [...first].filter((row) => second.has(row)).length / Math.max(first.size, second.size, 1);
}

function scoreOf(record: Named, level: Named): number {
  const rows = sharedRows(record, level);
  const sameTitle = record.titleDigest !== undefined && record.titleDigest === level.titleDigest;
  const sameWords = wordsOf(record.file) !== '' && wordsOf(record.file) === wordsOf(level.file);
  return Number(sameTitle) + Number(sameWords) + (rows >= 0.5 ? rows : 0);
}

/** The one level with the record's title, the words of its name, or half of its rows. A tie gives none. */
export function mostAlike<Level extends Named>(record: Named, levels: readonly Level[]): Level | undefined {
  const scores = levels.map((level) => scoreOf(record, level));
  const best = Math.max(0, ...scores);
  const at = scores.indexOf(best);
  return best > 0 && at === scores.lastIndexOf(best) ? levels[at] : undefined;
}
