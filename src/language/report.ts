// A verdict as programs are given it, by `gfl check`, `gfl explain` and the library. Fields may be added, and none changed.
import type { Explained } from '../analysis/idea/explain';
import type { Analysis, ClaimCheck, Figures } from '../analysis/verdict/types';
import { cellText } from '../core/cells';
import { claimText } from '../core/claims';
import type { Problem } from '../format/types';
import { isNotUnderstood } from '../format/understood';

export interface PlainDiagnostic extends Pick<Problem, 'code' | 'severity' | 'message'> {
  readonly line: number;
  readonly column: number;
}

interface PlainClaim extends Pick<ClaimCheck, 'holds' | 'counterexample'> {
  readonly claim: string;
}

interface PlainPiece {
  readonly x: number;
  readonly y: number;
  readonly piece: string;
  readonly parWithout: number | null;
  readonly proved?: false;
}

interface PlainExplanation extends Pick<Figures, 'verdict' | 'par'> {
  readonly tricks: readonly string[] | null;
  readonly always: readonly string[] | null;
  readonly claims: readonly PlainClaim[];
  readonly traps: number | null;
  readonly lures: number | null;
  readonly previewWinRate: number | null;
  readonly tries: number | null;
  readonly pieces: readonly PlainPiece[];
  readonly understood: boolean;
  readonly diagnostics: readonly PlainDiagnostic[];
}

function plainClaim({ claim, holds, counterexample }: ClaimCheck): PlainClaim {
  return { claim: claimText(claim), holds, counterexample };
}

export function plainDiagnostic({ code, severity, message, range: { start } }: Problem): PlainDiagnostic {
  return { code, severity, message, line: start.line + 1, column: start.character + 1 };
}

function isUnderstood(problems: readonly Problem[]): boolean {
  return !problems.some((problem) => problem.severity === 'error' || isNotUnderstood(problem));
}

export function plainReport(
  {
    verdict,
    par,
    limit,
    solution,
    shortestSolutions,
    winningBots,
    randomWinRate,
    tightSteps,
    failed,
    bestWin,
    claims,
  }: Analysis,
  problems: readonly Problem[],
): Figures &
  Pick<Analysis, 'bestWin'> & {
    readonly claims: readonly PlainClaim[];
    readonly understood: boolean;
    readonly diagnostics: readonly PlainDiagnostic[];
  } {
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
    bestWin,
    claims: claims.map(plainClaim),
    understood: isUnderstood(problems),
    diagnostics,
  };
}

export function plainExplanation({ analysis, idea }: Explained, problems: readonly Problem[]): PlainExplanation {
  return {
    verdict: analysis.verdict,
    par: analysis.par,
    tricks: idea.tricks,
    always: idea.always?.map(({ claim }) => claimText(claim)) ?? null,
    claims: analysis.claims.map(plainClaim),
    traps: idea.trapCount,
    lures: idea.lureCount,
    previewWinRate: idea.previewWinRate,
    tries: idea.tries,
    pieces: idea.pieces.map(({ x, y, piece, parWithout, part }) => ({
      x,
      y,
      piece: cellText(piece),
      parWithout,
      ...(part === null && { proved: false }),
    })),
    understood: isUnderstood(problems),
    diagnostics: problems.map(plainDiagnostic),
  };
}
