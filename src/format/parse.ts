import * as l10n from '@vscode/l10n';
import { NO_BOARD } from '../core/edits';
import type { Point } from '../core/geometry';
import { levelOf, type HeaderKey, type Level } from '../core/level';
import { placeClaims, reportStrayClaims } from './claim-checks';
import { reportColourCodes } from './colour-codes';
import { withoutConflicts } from './conflicts';
import { headerEntry, readHeader, readValue } from './header';
import { strayLocks } from './locked';
import { placed, ProblemList } from './problems';
import { readRows } from './rows';
import { RowScanner } from './scan';
import { commentStart, LINE_BREAK, MAX_FILE_BYTES, rangeOn, trimmedSpan, utf8Length } from './text';
import type { HeaderEntry, Problem, TextPosition, TextRange } from './types';

export type { HeaderEntry };

export interface ParsedLevel {
  /** What could be read. Ragged rows are padded; the board is `NO_BOARD` without rows or past a limit. */
  readonly level: Level;
  /** No problem is an error. */
  readonly valid: boolean;
  /** `empty` where the only error is that there are no rows. */
  readonly state: 'sound' | 'empty' | 'broken';
  readonly newerVersion?: number;
  /** In the order of the text: at most 100, and then a count of the rest. */
  readonly problems: readonly Problem[];
  readonly omittedProblems: number;
  readonly typedHeader: Partial<Record<HeaderKey, string>>;
  /** Every header line, in the order of the text. */
  readonly entries: readonly HeaderEntry[];
  /** Where each claim stands, in the order of `claimsOf`. */
  readonly claimRanges: readonly TextRange[];
  readonly text: string;
  readonly lines: readonly string[];
  /** The line of each row of the board. */
  readonly rowLines: readonly number[];
  /** A cell that its row lacks gets the end of that row, and one in no row the start of the file. */
  rangeOfCell(point: Point): TextRange;
  /** The cell that starts at, holds or ends at this position. */
  cellAtPosition(position: TextPosition): Point | undefined;
}

const scanner = new RowScanner();

function withPlaces(parts: Omit<ParsedLevel, 'valid' | 'rangeOfCell' | 'cellAtPosition'>): ParsedLevel {
  const { lines, rowLines } = parts;
  return {
    valid: parts.state === 'sound',
    rangeOfCell({ x, y }: Point): TextRange {
      const line: number | undefined = rowLines[y];
      if (line === undefined) return rangeOn(0, 0);
      const { count, starts, ends } = scanner.scan(lines[line]);
      return x >= 0 && x < count ? rangeOn(line, starts[x], ends[x]) : rangeOn(line, ends[count - 1]);
    },
    cellAtPosition({ line, character }: TextPosition): Point | undefined {
      const y = rowLines.indexOf(line);
      if (y < 0) return undefined;
      const { count, starts, ends } = scanner.scan(lines[line]);
      const x = starts.subarray(0, count).findLastIndex((start) => start <= character);
      return x >= 0 && x < parts.level.board.width && character <= ends[x] ? { x, y } : undefined;
    },
    // Node 20 is many times slower to add keys after a spread than before one.
    ...parts,
  };
}

/** A file that was not read at all, and the one reason why. */
export function refusedLevel(problem: Problem, text = ''): ParsedLevel {
  const nothing = { omittedProblems: 0, typedHeader: {}, entries: [], claimRanges: [], lines: [], rowLines: [] };
  return withPlaces({ ...nothing, level: levelOf(NO_BOARD), state: 'broken', problems: [problem], text });
}

/** The words of the first error, for a message that has room for only one. */
export function firstError(problems: readonly Problem[]): string | undefined {
  return problems.find(({ severity }) => severity === 'error')?.message;
}

export const FILE_TOO_LARGE: Problem = {
  code: 'too-large',
  severity: 'error',
  get message() {
    return l10n.t('This file is past the limit of 8 MiB.');
  },
  range: rangeOn(0, 0),
};

/** Never throws: whatever is wrong with the text is in `problems`. */
export function parseLevel(text: string): ParsedLevel {
  if (text.length > MAX_FILE_BYTES || (text.length * 3 > MAX_FILE_BYTES && utf8Length(text) > MAX_FILE_BYTES)) {
    return refusedLevel({ ...FILE_TOO_LARGE }, text);
  }
  const lines = text.split(text.includes('\r') ? LINE_BREAK : '\n');
  const problems = new ProblemList();
  const entries: HeaderEntry[] = [];
  const candidates: number[] = [];
  let hasColourCodes = false;
  withoutConflicts(lines, problems).forEach((content, line) => {
    if (!content) return;
    const entry = headerEntry(content, line);
    const [start, end] = trimmedSpan(content, 0, commentStart(content));
    if (entry) entries.push(entry);
    else if (start < end && reportColourCodes(content.slice(0, end), line, problems)) hasColourCodes = true;
    else if (start < end) candidates.push(line);
  });

  const { fields, typed } = readHeader(entries, problems);
  const { board, rowLines, refusal } = readRows(lines, candidates, 'title' in typed, problems);
  const claims = placeClaims(entries, problems);
  const claimRanges = claims.map(({ range }) => range);
  const parts = { level: levelOf(board, fields), typedHeader: typed, entries, claimRanges, text, lines, rowLines };
  const refuse = (problem: Problem, more?: { newerVersion: number }): ParsedLevel =>
    withPlaces({ ...parts, ...more, state: 'broken', problems: [problem], omittedProblems: 0 });

  // What else looks wrong in a newer file may be right in its version.
  const version = entries.find((entry) => entry.key === 'gfl');
  const cause = version && readValue('gfl', version.value);
  if (cause && 'code' in cause && cause.code === 'newer-version') {
    const newerVersion = parseFloat(version.value.normalize('NFKC'));
    return refuse({ ...placed(cause, version.valueRange), severity: 'error' }, { newerVersion });
  }
  if (refusal) return refuse(refusal);

  const locks = entries.find((entry) => entry.key === 'locked');
  const stray = fields.locked && rowLines.length > 0 && strayLocks(board, fields.locked);
  if (locks && stray) problems.add('warning', () => placed(stray, locks.valueRange));
  if (rowLines.length > 0) reportStrayClaims(board, claims, problems);

  const state = problems.hasErrors ? 'broken' : rowLines.length ? 'sound' : 'empty';
  if (!rowLines.length && !hasColourCodes) {
    const range = rangeOn(lines.length - 1, 0, lines[lines.length - 1].length);
    problems.add('error', () => ({ code: 'no-rows', message: l10n.t('This file has no rows of cells yet.'), range }));
  }
  return withPlaces({ state, problems: problems.toArray(), omittedProblems: problems.omitted, ...parts });
}
