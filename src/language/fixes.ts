import * as l10n from '@vscode/l10n';
import type { Analysis } from '../analysis/verdict/types';
import { RefusedEdit } from '../core/edits';
import { DEFAULT_SPARE_MOVES, MAX_LIMIT, type HeaderKey } from '../core/level';
import { textEditsFor } from '../format/edit';
import type { ParsedLevel } from '../format/parse';
import type { Fix } from '../format/types';
import type { PlacedDiagnostic } from './diagnostics';

const MOST_MOVES_SHOWN = 24;

function setting(parsed: ParsedLevel, title: string, key: HeaderKey, value: string): Fix[] {
  try {
    const edits = textEditsFor(parsed, [{ kind: 'header', key, value }]);
    return edits.length ? [{ title, edits }] : [];
  } catch (error) {
    if (error instanceof RefusedEdit) return [];
    throw error;
  }
}

/** Writes the solver's solution as `intended`, unless the designer's own is there and sound. */
export function pinFixes(parsed: ParsedLevel, analysis: Analysis | undefined): Fix[] {
  if (!analysis?.solution || analysis.verdict === 'unsolvable') return [];
  if (parsed.level.intended && !analysis.findings.some(({ key }) => key === 'intended')) return [];
  const { solution } = analysis;
  const title =
    solution.length > MOST_MOVES_SHOWN
      ? l10n.t('Pin the solution as intended')
      : l10n.t('Pin the solution {0} as intended', solution);
  return setting(parsed, title, 'intended', solution);
}

function limitFixes(parsed: ParsedLevel, code: string, par: number): Fix[] {
  const { limit } = parsed.level;
  const usual = par + DEFAULT_SPARE_MOVES;
  if (limit === undefined || usual > MAX_LIMIT) return [];
  const helps = limit < usual ? ['unsolvable', 'short-limit'] : ['bot-wins', 'random-wins'];
  if (!helps.includes(code)) return [];
  return setting(
    parsed,
    l10n.t('Set the limit to {0} (par + {1})', usual, DEFAULT_SPARE_MOVES),
    'limit',
    String(usual),
  );
}

/** What would mend one diagnostic, the likeliest first. */
export function fixesFor(parsed: ParsedLevel, analysis: Analysis | undefined, found: PlacedDiagnostic): readonly Fix[] {
  const { finding, code } = found;
  if (!finding || !analysis?.par) return found.fixes ?? [];
  if (finding.key === 'intended') return pinFixes(parsed, analysis);
  if (code === 'too-loose')
    return setting(parsed, l10n.t('Waive tight steps, for a teaching level'), 'min-tight', '0%');
  return limitFixes(parsed, code, analysis.par);
}
