// A verdict as programs are given it, by `gfl check` and by the library. Fields may be added, and none changed.
import type { Figures } from '../analysis/verdict/types';
import type { Problem } from '../format/types';

export interface PlainDiagnostic extends Pick<Problem, 'code' | 'severity' | 'message'> {
  readonly line: number;
  readonly column: number;
}

export function plainDiagnostic({ code, severity, message, range: { start } }: Problem): PlainDiagnostic {
  return { code, severity, message, line: start.line + 1, column: start.character + 1 };
}

export function plainReport(
  { verdict, par, limit, solution, shortestSolutions, winningBots, randomWinRate, tightSteps, failed }: Figures,
  problems: readonly Problem[],
): Figures & { readonly diagnostics: readonly PlainDiagnostic[] } {
  const diagnostics = problems.map(plainDiagnostic);
  return {
    verdict,
    par,
    limit,
    solution,
    shortestSolutions,
    winningBots,
    randomWinRate,
    tightSteps,
    failed,
    diagnostics,
  };
}
