import type { JSX } from 'preact';
import type { Analysis, Check, Finding, Verdict } from '../../src/analysis/verdict/types';
import { pointName } from '../../src/core/geometry';
import { counted } from '../../src/core/words';
import { post } from '../host';
import { revealCell, watch } from '../navigation';
import { Button, Icon } from '../ui/controls';
import { analysis, earlierAnalysis, lastAnalysis, restartAnalysis, solving, whyStopped } from './analysis';
import { file } from './document';
import { OldSolution } from './OldSolution';

const VERDICT_ICONS: Readonly<Record<Verdict, string>> = {
  puzzle: 'pass-filled',
  weak: 'warning',
  unsolvable: 'error',
  trivial: 'warning',
  unknown: 'question',
  invalid: 'circle-slash',
};

const CHECK_STATES: Readonly<Record<Check['state'], { icon: string; words: string }>> = {
  pass: { icon: 'check', words: 'passes' },
  fail: { icon: 'close', words: 'fails' },
  open: { icon: 'ellipsis', words: 'not known yet' },
  skipped: { icon: 'dash', words: 'does not apply' },
};

/** The old verdict stays, dimmed, until the new search has ended or has proved something to warn of. */
function shownAnalysis(): { shown: Analysis | undefined; stale: boolean } {
  const present = analysis.value;
  const isNews = present && (!solving.value || present.findings.some(({ severity }) => severity === 'warning'));
  return isNews ? { shown: present, stale: false } : { shown: lastAnalysis.value, stale: true };
}

/** "par 7" and "par 11" give "par 7 → 11". */
function changeIn(before: string | undefined, after: string): string {
  if (!before || !after || before === after) return after;
  const sharedStart = /^\D*/.exec(after)?.[0] ?? '';
  return `${before} → ${before.startsWith(sharedStart) && sharedStart !== after ? after.slice(sharedStart.length) : after}`;
}

function FindingItem({ finding }: { readonly finding: Finding }): JSX.Element {
  const { message, moves, playback, cells, severity } = finding;
  return (
    <li class={`finding ${severity}`}>
      <p>{message}</p>
      {(playback ?? moves) !== undefined && (
        <Button look="link" icon="play" label="Watch" onClick={() => watch(finding)} />
      )}
      {cells?.[0] && (
        <Button look="link" icon="target" label={`Show ${pointName(cells[0])}`} onClick={() => revealCell(cells[0])} />
      )}
    </li>
  );
}

function Findings({ findings }: { readonly findings: readonly Finding[] }): JSX.Element | null {
  if (!findings.length) return null;
  return (
    <ul class="findings">
      {findings.map((finding, index) => (
        <FindingItem key={index} finding={finding} />
      ))}
    </ul>
  );
}

function CheckRow({
  check,
  shown,
  earlier,
}: {
  check: Check;
  shown: Analysis;
  earlier: Analysis | undefined;
}): JSX.Element {
  const { icon, words } = CHECK_STATES[check.state];
  const before = earlier?.checks.find(({ filter }) => filter === check.filter)?.figure;
  return (
    <li class={`check ${check.state}`} data-filter={check.filter}>
      <div class="check-line">
        <Icon name={icon} label={words} />
        <span class="check-label">{check.label}</span>
        <span class="check-figure">{changeIn(before, check.figure)}</span>
      </div>
      <Findings findings={shown.findings.filter(({ filter }) => filter === check.filter)} />
    </li>
  );
}

function SearchState(): JSX.Element | null {
  if (whyStopped.value !== undefined) {
    return (
      <p class="search-state">
        {whyStopped.value} <Button look="link" label="Solve again" onClick={restartAnalysis} />
      </p>
    );
  }
  if (analysis.value?.search === 'spent') {
    return (
      <p class="search-state">
        <Button look="link" icon="search" label="Search further" onClick={() => post({ type: 'searchFurther' })} />
      </p>
    );
  }
  if (!solving.value) return null;
  return (
    <div class="search-state solving">
      <progress aria-label="Solving" />
      <span>Solving… {analysis.value && counted(analysis.value.positions, 'position')}</span>
      <Button look="link" label="Cancel" onClick={() => post({ type: 'cancelAnalysis' })} />
    </div>
  );
}

export function Headline(): JSX.Element {
  const { shown, stale } = shownAnalysis();
  return (
    <span class={`headline ${shown?.verdict ?? 'unknown'} ${stale ? 'stale' : ''}`}>
      <Icon name={VERDICT_ICONS[shown?.verdict ?? 'unknown']} />
      {file.value?.state === 'empty' ? 'No board yet' : (shown?.headline ?? 'Solving…')}
    </span>
  );
}

export function VerdictPanel(): JSX.Element {
  const { shown, stale } = shownAnalysis();
  const earlier = shown === lastAnalysis.value ? earlierAnalysis.value : lastAnalysis.value;
  const solution = shown?.solution;
  return (
    <div class="verdict" aria-busy={solving.value} data-verdict={solving.value ? undefined : shown?.verdict}>
      <h2 aria-live="polite">
        <Headline />
      </h2>
      <OldSolution />
      {shown && (
        <div class={stale ? 'stale' : ''}>
          <ul class="checks">
            {shown.checks.map((check) => (
              <CheckRow key={check.filter} check={check} shown={shown} earlier={earlier} />
            ))}
          </ul>
          <Findings findings={[...shown.findings.filter(({ filter }) => !filter), ...(file.value?.notes ?? [])]} />
          {solution && (
            <Button
              look="primary"
              icon="play"
              label="Watch the solution"
              onClick={() => watch({ playback: 'solution' })}
            />
          )}
        </div>
      )}
      <SearchState />
    </div>
  );
}
