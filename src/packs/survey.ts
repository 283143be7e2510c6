import type { Analysis, Budget } from '../analysis/verdict/types';
import type { Board } from '../core/board';
import type { Work } from '../core/work';
import { isPiece, MECHANISMS } from '../design/generate/mechanisms';
import { parseLevel, refusedLevel } from '../format/parse';
import type { Problem } from '../format/types';
import { check, checked, type Checked } from './check';
import { boardFingerprint } from './fingerprint';
import type { Survey } from './types';

const THUMBNAIL_SIDE = 64;
const TITLE_LENGTH = 120;

export interface SurveyRequest {
  readonly text: string;
  readonly budget: Budget;
  /** The text's verdict, where it is known already. */
  readonly analysis?: Analysis;
  /** The search is given up after so many of its pauses. */
  readonly patience?: number;
}

function thumbnailOf(board: Board): Board {
  const step = Math.ceil(Math.max(board.width, board.height) / THUMBNAIL_SIDE);
  const [width, height] = [Math.ceil(board.width / step), Math.ceil(board.height / step)];
  const cells = new Uint16Array(width * height).map(
    (_, index) => board.cells[step * (Math.floor(index / width) * board.width + (index % width))],
  );
  return { width, height, cells };
}

function withoutBoard({ title, analysis: { verdict, headline, par }, diagnostics }: Checked): Survey {
  return {
    title: title && title.length > TITLE_LENGTH ? `${title.slice(0, TITLE_LENGTH)}…` : title,
    verdict,
    headline,
    par: par !== null && (verdict === 'puzzle' || verdict === 'weak') ? par : undefined,
    mechanisms: [],
    diagnostics,
  };
}

/** Of a file that could not be read. */
export function refusedSurvey(problem: Problem): Survey {
  return withoutBoard(checked(refusedLevel(problem)));
}

function* within<Result>(patience: number, work: Work<Result, unknown>): Work<Result | undefined> {
  for (let pauses = 0; pauses <= patience; pauses++) {
    const step = work.next();
    if (step.done) return step.value;
    yield;
  }
  return undefined;
}

/** Undefined only where patience ran out. */
export function* survey({ text, budget, analysis, patience = Infinity }: SurveyRequest): Work<Survey | undefined> {
  const parsed = parseLevel(text);
  const result = analysis ? checked(parsed, analysis) : yield* within(patience, check(parsed, budget));
  if (!result || !parsed.valid) return result && withoutBoard(result);
  yield;
  const { board } = parsed.level;
  const cells = [...new Set(board.cells)];
  return {
    ...withoutBoard(result),
    mechanisms: MECHANISMS.filter((mechanism) => cells.some((cell) => isPiece(cell, mechanism))),
    fingerprint: yield* boardFingerprint(board),
    thumbnail: thumbnailOf(board),
  };
}
