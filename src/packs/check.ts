import { analyse, invalidAnalysis } from '../analysis/verdict/analyse';
import type { Analysis, Budget } from '../analysis/verdict/types';
import type { Work } from '../core/work';
import type { ParsedLevel } from '../format/parse';
import { diagnose, type PlacedDiagnostic } from '../language/diagnostics';

export interface Checked {
  readonly title?: string;
  readonly analysis: Analysis;
  readonly diagnostics: readonly PlacedDiagnostic[];
}

export function checked(parsed: ParsedLevel, analysis = invalidAnalysis(parsed.state === 'empty')): Checked {
  return { title: parsed.level.title, analysis, diagnostics: diagnose(parsed, analysis) };
}

/** A file's verdict and problems. */
export function* check(parsed: ParsedLevel, budget: Budget): Work<Checked, Analysis> {
  return checked(parsed, parsed.valid ? yield* analyse(parsed.level, budget) : undefined);
}
