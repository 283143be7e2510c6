import * as l10n from '@vscode/l10n';
import { amount } from '../core/amounts';
import { filledBoard, MAX_GRAINS, MAX_SIDE, type Board } from '../core/board';
import { grainIn } from '../core/cells';
import { NO_BOARD } from '../core/edits';
import { NO_GRAIN } from '../core/grains';
import { FLOOR } from '../core/tiles';
import { figure } from '../core/words';
import { badCellCause, hashComment, readsAsWords, wordsCause } from './causes';
import { placed, replacement, type ProblemList } from './problems';
import { BAD_CELL, RowScanner } from './scan';
import { PADDED, rewriteRow, spacingOf, splitRow } from './spacing';
import { commentStart, quoted, rangeOn, trimmedSpan } from './text';
import type { Problem, TextRange } from './types';

interface Row {
  readonly line: number;
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly cells: Uint16Array;
  readonly badCount: number;
  readonly spaced: boolean;
  readonly wordy: boolean;
}

export interface Rows {
  readonly board: Board;
  /** The line of each row of the board. */
  readonly rowLines: readonly number[];
  /** Set where a limit was passed. */
  readonly refusal?: Problem;
}

const scanner = new RowScanner();

function refused(code: string, message: string, range: TextRange): Rows {
  return { board: NO_BOARD, rowLines: [], refusal: { code, severity: 'error', message, range } };
}

function rangeOfRow({ line, start, end }: Row): TextRange {
  return rangeOn(line, start, end);
}

function rangeInRow({ line, text }: Row, x: number): TextRange {
  scanner.scan(text);
  return rangeOn(line, scanner.starts[x], scanner.ends[x]);
}

/** The commonest length among the rows that can best be trusted; in a tie, the one that comes first. */
function commonWidth(rows: readonly Row[], anySpaced: boolean): number {
  const clean = rows.filter((row) => !row.badCount && !(row.wordy && anySpaced));
  const counts = new Map<number, number>();
  for (const { cells } of clean.length ? clean : rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].reduce((best, each) => (each[1] > best[1] ? each : best), [0, 0])[0];
}

function raggedRow(row: Row, width: number): Omit<Problem, 'severity'> {
  const { length } = row.cells;
  const text = splitRow(row.text.slice(row.start, row.end));
  const cells = new Uint16Array(width).fill(FLOOR);
  cells.set(row.cells.subarray(0, width));
  const title =
    length < width ? l10n.t('Pad the row with floor') : l10n.t('Cut the last {0}', amount.cells(length - width));
  const range = rangeOfRow(row);
  return {
    code: 'ragged-row',
    message: l10n.t('This row has {0}, where the others have {1}.', amount.cells(length), figure(width)),
    range,
    fixes: [
      replacement(
        title,
        range,
        rewriteRow(text, cells, spacingOf(text) ?? PADDED, (x) => x),
      ),
    ],
  };
}

/** Reports what is no cell, and gives the row with floor in its place. */
function mended(row: Row, problems: ProblemList): Row {
  const { line, text, cells } = row;
  const { starts, ends } = scanner.scan(text);
  const firstBad = starts[cells.indexOf(BAD_CELL)];
  const hash = text.lastIndexOf('#', firstBad);
  const comment = text.slice(hash, row.end);
  if (hash > row.start && /\s/.test(text[hash - 1]) && /^#\s*\p{L}\p{L}/u.test(comment) && readsAsWords(comment)) {
    problems.add('error', () => placed(hashComment(comment), rangeOn(line, hash, row.end)));
    return { ...row, cells: cells.subarray(0, starts.indexOf(hash)) };
  }
  for (let x = 0; x < cells.length; x++) {
    if (cells[x] !== BAD_CELL) continue;
    problems.add('error', () =>
      placed(badCellCause(text.slice(starts[x], ends[x])), rangeOn(line, starts[x], ends[x])),
    );
    cells[x] = FLOOR;
  }
  return row;
}

function boardOf(rows: readonly Row[]): Rows {
  const width = Math.max(0, ...rows.map((row) => row.cells.length));
  const board = filledBoard({ width, height: rows.length });
  let grains = 0;
  for (const [y, row] of rows.entries()) {
    const { cells } = row;
    board.cells.set(cells, y * width);
    for (let x = 0; x < cells.length; x++) {
      if (grainIn(cells[x]) !== NO_GRAIN && ++grains > MAX_GRAINS) {
        return refused(
          'too-many-grains',
          l10n.t('This grain is past the limit of {0} grains.', figure(MAX_GRAINS)),
          rangeInRow(row, x),
        );
      }
    }
  }
  return { board: rows.length ? board : NO_BOARD, rowLines: rows.map((row) => row.line) };
}

/** Reads the lines that are neither blank, comment nor header. */
export function readRows(
  lines: readonly string[],
  candidates: readonly number[],
  hasTitle: boolean,
  problems: ProblemList,
): Rows {
  const reportWords = (line: number, start: number, end: number): void =>
    problems.add('error', () => placed(wordsCause(lines[line].slice(start, end), hasTitle), rangeOn(line, start, end)));

  const scanned: Row[] = [];
  for (const line of candidates) {
    const text = lines[line];
    const [start, end] = trimmedSpan(text, 0, commentStart(text));
    const { count, badCount, spaced } = scanner.scan(text);
    const content = text.slice(start, end);
    // Cells with a comment after them are a row, however many words the comment has.
    const wordy = readsAsWords(content) && /^[^\p{L}.]{0,4}(?:\p{L}['\s]?)?\p{L}\p{L}|^\p{L}\p{L}/u.test(content);
    if (wordy && badCount > 1) reportWords(line, start, end);
    else if (count > MAX_SIDE) {
      const range = rangeOn(line, scanner.starts[MAX_SIDE], end);
      return refused('too-wide', l10n.t('This row is past the limit of {0} cells a side.', MAX_SIDE), range);
    } else if (scanned.length === MAX_SIDE) {
      return refused(
        'too-tall',
        l10n.t('This row is past the limit of {0} cells a side.', MAX_SIDE),
        rangeOn(line, start, end),
      );
    } else scanned.push({ line, text, start, end, cells: scanner.cells.slice(0, count), badCount, spaced, wordy });
  }

  const anySpaced = scanned.some((row) => row.spaced && !row.wordy);
  const width = commonWidth(scanned, anySpaced);
  const rows: Row[] = [];
  for (const row of scanned) {
    const fits = row.cells.length === width;
    const isWords = row.badCount ? anySpaced || !fits : !fits && (anySpaced || /^(#+ |[A-Z][a-z]{2})/.test(row.text));
    if (row.wordy && isWords) reportWords(row.line, row.start, row.end);
    else if (row.badCount) rows.push(mended(row, problems));
    else {
      if (!fits) problems.add('error', () => raggedRow(row, width));
      rows.push(row);
    }
  }

  const [first, ...rest] = rows;
  const word = first?.wordy && !first.badCount ? first.text.slice(first.start, first.end) : '';
  if (/^(#\s*)?\p{L}{3}[\p{L} ]*$/u.test(word) && rest.length && rest.every((row) => row.spaced)) {
    const message = l10n.t('{0} reads as a word, but is taken as the first row of cells.', quoted(word));
    problems.add('warning', () =>
      placed({ ...wordsCause(word, hasTitle), code: 'word-row', message }, rangeOfRow(first)),
    );
  }
  return boardOf(rows);
}
