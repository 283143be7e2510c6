import { notesOn } from '../analysis/verdict/notes';
import type { Analysis, Finding } from '../analysis/verdict/types';
import type { Point } from '../core/geometry';
import type { ParsedLevel } from '../format/parse';
import { MAX_PROBLEMS, MORE_PROBLEMS, moreProblems } from '../format/problems';
import type { Problem, TextRange } from '../format/types';

export interface PlacedDiagnostic extends Problem {
  /** The cell that it is about, if it is about one. */
  readonly cell?: Point;
  readonly finding?: Finding;
}

function rangeOfFinding(parsed: ParsedLevel, { key, cells, claim }: Finding): TextRange {
  const item = claim === undefined ? undefined : parsed.claimRanges.at(claim);
  if (item) return item;
  const entry = parsed.entries.find((each) => each.key === key);
  if (entry) return { start: entry.keyRange.start, end: entry.valueRange.end };
  if (cells?.length) return parsed.rangeOfCell(cells[0]);
  const lastCell = { x: parsed.level.board.width - 1, y: 0 };
  return { start: parsed.rangeOfCell({ x: 0, y: 0 }).start, end: parsed.rangeOfCell(lastCell).end };
}

/** The parser's problems, then the findings and notes placed in the text: at most 100 in all, and a count of the rest. */
export function diagnose(parsed: ParsedLevel, analysis: Analysis | undefined): PlacedDiagnostic[] {
  const findings: Finding[] = [...(analysis?.findings ?? []), ...(parsed.valid ? notesOn(parsed.level.board) : [])];
  const problems = parsed.problems.filter((problem) => problem.code !== MORE_PROBLEMS);
  const diagnostics: PlacedDiagnostic[] = problems.map((problem) => {
    const cell = parsed.cellAtPosition(problem.range.start);
    return cell ? { ...problem, cell } : problem;
  });
  for (const finding of findings.slice(0, MAX_PROBLEMS - problems.length)) {
    const { code, severity, message, cells } = finding;
    const range = rangeOfFinding(parsed, finding);
    diagnostics.push({ code, severity, message, range, finding, ...(cells?.length ? { cell: cells[0] } : {}) });
  }
  const omitted = parsed.omittedProblems + problems.length + findings.length - diagnostics.length;
  return omitted ? [...diagnostics, moreProblems(omitted, diagnostics[diagnostics.length - 1].range)] : diagnostics;
}
