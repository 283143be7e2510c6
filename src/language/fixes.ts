import * as l10n from '@vscode/l10n';
import type { Analysis } from '../analysis/verdict/types';
import { isClaimKey } from '../core/claims';
import { RefusedEdit, type LevelEdit } from '../core/edits';
import { DEFAULT_SPARE_MOVES, MAX_LIMIT, type HeaderKey } from '../core/level';
import { withItem, withoutItem } from '../format/claim-edits';
import { readClaim } from '../format/claims';
import { textEditsFor } from '../format/edit';
import type { ParsedLevel } from '../format/parse';
import type { Fix } from '../format/types';
import type { PlacedDiagnostic } from './diagnostics';

const MOST_MOVES_SHOWN = 24;

function editing(parsed: ParsedLevel, title: string, changes: readonly LevelEdit[]): Fix[] {
  try {
    const edits = textEditsFor(parsed, changes);
    return edits.length ? [{ title, edits }] : [];
  } catch (error) {
    if (error instanceof RefusedEdit) return [];
    throw error;
  }
}

function setting(parsed: ParsedLevel, title: string, key: HeaderKey, value: string): Fix[] {
  return editing(parsed, title, [{ kind: 'header', key, value }]);
}

/** For a diagnostic that stands on items of `must` or `trap`. Undefined for any other. */
function claimFixes(parsed: ParsedLevel, { code, range, fixes = [] }: PlacedDiagnostic): Fix[] | undefined {
  const entry = parsed.entries.find(({ keyRange }) => keyRange.start.line === range.start.line);
  if (!entry || !isClaimKey(entry.key)) return undefined;
  const [start, end] = [range.start, range.end].map(({ character }) => character - entry.valueRange.start.character);
  if (start < 0 || start === end) return undefined;
  const removal = { kind: 'header', key: entry.key, value: withoutItem(entry.value, [start, end]) } as const;
  const item = entry.value.slice(start, end);
  const addition = { kind: 'header', key: 'must', value: withItem(parsed.typedHeader.must, item) } as const;
  const belongsInMust = code === 'claim-in-trap' && readClaim('must', item);
  const title = code === 'too-many-claims' ? l10n.t('Remove these claims') : l10n.t('Remove this claim');
  return [
    ...fixes,
    ...(belongsInMust ? editing(parsed, l10n.t('Move it to "must"'), [addition, removal]) : []),
    ...editing(parsed, title, [removal]),
  ];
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
  const forClaim = claimFixes(parsed, found);
  if (forClaim) return forClaim;
  if (!finding || !analysis?.par) return found.fixes ?? [];
  if (finding.key === 'intended') return pinFixes(parsed, analysis);
  if (code === 'too-loose')
    return setting(parsed, l10n.t('Waive tight steps, for a teaching level'), 'min-tight', '0%');
  return limitFixes(parsed, code, analysis.par);
}
