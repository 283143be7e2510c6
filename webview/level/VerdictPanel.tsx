import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Analysis, Check, Finding, Verdict } from '../../src/analysis/verdict/types';
import { amount } from '../../src/core/amounts';
import { pointName } from '../../src/core/geometry';
import { figure } from '../../src/core/words';
import { usePart } from '../host/context';
import { Button, Icon } from '../ui/controls';
import { ClaimRows } from './ClaimRows';
import { LevelDocument } from './document';
import { GridPage } from './grid-page';
import { Layout } from './layout';
import { NotUnderstoodList } from './NotUnderstood';
import { OldSolution } from './old-solution';
import { TrickChange } from './TrickChange';
import { Verdicts } from './verdicts';

const VERDICT_ICONS: Readonly<Record<Verdict, string>> = {
  puzzle: 'pass-filled',
  weak: 'warning',
  unsolvable: 'error',
  trivial: 'warning',
  unknown: 'question',
  invalid: 'circle-slash',
};

const CHECK_STATES: Readonly<Record<Check['state'], { icon: string; words: () => string }>> = {
  pass: { icon: 'check', words: () => l10n.t({ message: 'passes', comment: ['A level passes a filter'] }) },
  fail: { icon: 'close', words: () => l10n.t({ message: 'fails', comment: ['A level fails a filter'] }) },
  open: { icon: 'ellipsis', words: () => l10n.t('not known yet') },
  skipped: { icon: 'dash', words: () => l10n.t('does not apply') },
};

/** The old verdict stays, dimmed, until the new search has ended or has found a win or something to warn of. */
function shownAnalysis(verdicts: Verdicts): { shown: Analysis | undefined; stale: boolean } {
  const present = verdicts.analysis.value;
  const isNews =
    present &&
    (!verdicts.solving.value ||
      present.findings.some(({ severity, code }) => severity === 'warning' || code === 'best-win'));
  return isNews ? { shown: present, stale: false } : { shown: verdicts.lastAnalysis.value, stale: true };
}

/** A check's figure, with what it was before the last stroke: "par 7 → 11", "2 of 6 → 1 of 6". */
function changeIn(check: Check, shown: Analysis, earlier: Analysis | undefined): string {
  const before = earlier?.checks.find(({ filter }) => filter === check.filter);
  if (!before?.figure || !check.figure || before.figure === check.figure) return check.figure;
  const bothWin = check.filter === 'solvable' && before.state === 'pass' && check.state === 'pass';
  return bothWin && earlier?.par && shown.par
    ? l10n.t('par {0} → {1}', figure(earlier.par), figure(shown.par))
    : `${before.figure} → ${check.figure}`;
}

function FindingItem({ finding }: { readonly finding: Finding }): JSX.Element {
  const layout = usePart(Layout);
  const level = usePart(LevelDocument);
  const { message, moves, playback, cells, severity, remedy } = finding;
  return (
    <li class={`finding ${severity}`}>
      <p>{message}</p>
      {remedy && (
        <Button
          once
          look="secondary"
          label={remedy.label}
          disabled={level.whyLocked.value !== undefined}
          onClick={() => level.edit({ kind: 'header', key: remedy.key, value: remedy.value })}
        />
      )}
      {(playback ?? moves) !== undefined && (
        <Button
          look="link"
          icon="play"
          label={l10n.t('Watch')}
          onClick={() =>
            layout.goTo(
              playback === undefined ? { kind: 'watchMoves', moves: moves ?? '' } : { kind: 'watch', playback },
            )
          }
        />
      )}
      {cells?.[0] && (
        <Button
          look="link"
          icon="target"
          label={l10n.t({ message: 'Show {0}', comment: ['A cell, such as 3,1'], args: [pointName(cells[0])] })}
          onClick={() => layout.goTo({ kind: 'revealCell', cell: cells[0] })}
        />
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
  const isExcused = shown.isExcused && check.state === 'fail';
  const { icon, words } = CHECK_STATES[check.state];
  return (
    <li class={`check ${isExcused ? 'skipped' : check.state}`} data-filter={check.filter}>
      <div class="check-line">
        <Icon name={isExcused ? 'info' : icon} label={words()} />
        <span class="check-label">{check.label}</span>
        <span class="check-figure">{changeIn(check, shown, earlier)}</span>
      </div>
      <Findings findings={shown.findings.filter(({ filter }) => filter === check.filter)} />
    </li>
  );
}

function OldSolutionFinding(): JSX.Element | null {
  const layout = usePart(Layout);
  const old = usePart(OldSolution);
  const moves = old.moves.value;
  if (old.whatWentWrong.value === undefined || moves === undefined) return null;
  return (
    <div class="finding old-solution">
      <p>{old.whatWentWrong.value}</p>
      <Button
        look="link"
        icon="play"
        label={l10n.t('Watch the old solution')}
        onClick={() => layout.goTo({ kind: 'watchMoves', moves })}
      />
    </div>
  );
}

function SearchState(): JSX.Element | null {
  const verdicts = usePart(Verdicts);
  const page = usePart(GridPage);
  if (verdicts.whyStopped.value !== undefined) {
    return (
      <p class="search-state">
        {verdicts.whyStopped.value}{' '}
        <Button look="link" label={l10n.t('Solve again')} onClick={() => verdicts.restartAnalysis()} />
      </p>
    );
  }
  if (verdicts.analysis.value?.search === 'spent') {
    return (
      <p class="search-state">
        <Button
          look="link"
          icon="search"
          label={l10n.t('Search further')}
          onClick={() => page.post({ type: 'searchFurther' })}
        />
      </p>
    );
  }
  if (!verdicts.solving.value) return null;
  return (
    <div class="search-state solving">
      <progress aria-label={l10n.t('Solving')} />
      <span>
        {verdicts.analysis.value
          ? l10n.t('Solving… {0}', amount.positions(verdicts.analysis.value.positions))
          : l10n.t('Solving…')}
      </span>
      <Button look="link" label={l10n.t('Cancel')} onClick={() => page.post({ type: 'cancelAnalysis' })} />
    </div>
  );
}

function headlineWords(shown: Analysis | undefined, isStopped: boolean): string {
  const isOpen = !shown || (shown.search === 'searching' && shown.verdict === 'unknown');
  if (isStopped && isOpen) return l10n.t('No verdict');
  return shown?.headline ?? l10n.t('Solving…');
}

export function Headline(): JSX.Element {
  const verdicts = usePart(Verdicts);
  const level = usePart(LevelDocument);
  const { shown, stale } = shownAnalysis(verdicts);
  return (
    <span class={`headline ${shown?.isExcused ? 'puzzle' : (shown?.verdict ?? 'unknown')} ${stale ? 'stale' : ''}`}>
      <Icon name={shown?.isExcused ? 'mortar-board' : VERDICT_ICONS[shown?.verdict ?? 'unknown']} />
      {level.file.value?.state === 'empty'
        ? l10n.t('No board yet')
        : headlineWords(shown, verdicts.whyStopped.value !== undefined)}
    </span>
  );
}

export function VerdictPanel(): JSX.Element {
  const layout = usePart(Layout);
  const verdicts = usePart(Verdicts);
  const level = usePart(LevelDocument);
  const { shown, stale } = shownAnalysis(verdicts);
  const earlier = shown === verdicts.lastAnalysis.value ? verdicts.earlierAnalysis.value : verdicts.lastAnalysis.value;
  const solution = shown?.solution;
  return (
    <div
      class="verdict"
      aria-busy={verdicts.solving.value}
      data-verdict={verdicts.solving.value ? undefined : shown?.verdict}
    >
      <h2 aria-live="polite">
        <Headline />
      </h2>
      <NotUnderstoodList />
      <OldSolutionFinding />
      {shown && (
        <div class={stale ? 'stale' : ''}>
          <ul class="checks">
            {shown.checks.map((check) => (
              <CheckRow key={check.filter} check={check} shown={shown} earlier={earlier} />
            ))}
            <ClaimRows shown={shown} earlier={earlier} />
          </ul>
          <Findings
            findings={[
              ...shown.findings.filter(({ filter, claim }) => !filter && claim === undefined),
              ...(level.file.value?.notes ?? []),
            ]}
          />
          <TrickChange />
          {solution && (
            <Button
              look="primary"
              icon="play"
              label={l10n.t('Watch the solution')}
              onClick={() => layout.goTo({ kind: 'watch', playback: 'solution' })}
            />
          )}
        </div>
      )}
      <SearchState />
    </div>
  );
}
