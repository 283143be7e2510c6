import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { amount } from '../../src/core/amounts';
import { withRuns } from '../../src/core/edits';
import { figure, sentences } from '../../src/core/words';
import { lostGrainWords } from '../../src/design/changes';
import { figureWords, proposalNotes } from '../../src/design/figure-words';
import { CHAPTER_NAMES, chapterName } from '../../src/design/generate/mechanisms';
import { unsureWords } from '../../src/design/strip';
import type { Proposal, Proposals, Stripping } from '../../src/design/types';
import { modelCaveat } from '../../src/analysis/idea/words';
import { AID_TABLE, AIDS, type Aid } from '../../src/protocol/aids';
import { chamberShapes } from '../../src/scene/chamber';
import { runOutlines } from '../../src/scene/marks';
import { Picture } from '../board/Picture';
import { usePart } from '../host/context';
import { LevelDocument } from '../level/document';
import { Layout } from '../level/layout';
import { Verdicts } from '../level/verdicts';
import { Locks } from '../paint/locks';
import { Selection } from '../paint/selection';
import { Button, keepBoardFocused } from '../ui/controls';
import { Checkbox, Select } from '../ui/fields';
import { Aids, type AidRun } from './aids';
import { Cancelled } from './Cancelled';
import { Changes, HeaderChanges } from './Changes';
import { HeatMap } from './heat-map';
import { VariationsSection } from './VariationsSection';
import { WatchProposal } from './WatchProposal';

function AidButton({ aid }: { readonly aid: Aid }): JSX.Element {
  const layout = usePart(Layout);
  const level = usePart(LevelDocument);
  return (
    <Button
      look="secondary"
      icon={AID_TABLE[aid].icon}
      label={AID_TABLE[aid].label()}
      help={AID_TABLE[aid].help()}
      disabled={level.whyLocked.value !== undefined}
      onClick={() => layout.goTo({ kind: 'aid', aid })}
    />
  );
}

/** The aids that suit the verdict. */
export function AidButtons(): JSX.Element {
  const verdicts = usePart(Verdicts);
  const analysis = verdicts.analysis.value ?? verdicts.lastAnalysis.value;
  const aids = AIDS.filter((aid) => analysis && AID_TABLE[aid].suits(analysis));
  return (
    <div class="button-row">
      {aids.map((aid) => (
        <AidButton key={aid} aid={aid} />
      ))}
    </div>
  );
}

function ProposalCard({ proposal }: { readonly proposal: Proposal }): JSX.Element {
  const level = usePart(LevelDocument);
  const aids = usePart(Aids);
  const result = withRuns(level.board.value, proposal.runs);
  const consider = (): unknown => (aids.considered.value = proposal);
  const leave = (): unknown => (aids.considered.value = undefined);
  return (
    <li>
      <button
        type="button"
        class="card proposal"
        title={l10n.t('Apply')}
        onMouseDown={keepBoardFocused}
        onClick={() => aids.accept(proposal)}
        onPointerEnter={consider}
        onPointerLeave={leave}
        onFocus={consider}
        onBlur={leave}
      >
        <Picture
          board={result}
          size={96}
          scene={(view) => [...chamberShapes(result, view), ...runOutlines(proposal.runs, view)]}
        />
        <span>
          <b>{proposal.words}</b>
          <Changes of={proposal} />
          <span class="quiet also-sets">{figureWords(proposal.figures)}</span>
          {proposalNotes(proposal).map((note) => (
            <span key={note} class="also-sets">
              {note}
            </span>
          ))}
          <HeaderChanges of={proposal} />
        </span>
      </button>
      <WatchProposal proposal={proposal} take={() => aids.accept(proposal)} />
    </li>
  );
}

function triedWords(tried: number, unknown: number): string {
  const boards = tried === 1 ? l10n.t('1 board') : l10n.t('{0} boards', figure(tried));
  return unknown > 0
    ? l10n.t('Tried {0}; {1} too big to tell.', boards, figure(unknown))
    : l10n.t('Tried {0}.', boards);
}

function ProposalList({ found: { proposals, tried, unknown, refusal } }: { readonly found: Proposals }): JSX.Element {
  return (
    <>
      {refusal && <p>{refusal}</p>}
      <ul>
        {proposals.map((proposal) => (
          <ProposalCard key={JSON.stringify(proposal.runs)} proposal={proposal} />
        ))}
      </ul>
      {tried > 0 && <p class="quiet">{triedWords(tried, unknown)}</p>}
      {proposals.some(({ tries }) => tries) && <p class="quiet">{modelCaveat()}</p>}
    </>
  );
}

function stripWords({ removed, walled }: Stripping): string {
  const [pieces, cells] = [amount.pieces(removed.length), amount.cells(walled.length)];
  if (!walled.length) return l10n.t('Strip would remove {0}.', pieces);
  if (!removed.length) return l10n.t('Strip would wall up {0} that sand never reaches.', cells);
  return l10n.t('Strip would remove {0} and wall up {1} that sand never reaches.', pieces, cells);
}

function StripResult({
  found,
  run: { running, cancelled },
}: {
  readonly found: Stripping;
  readonly run: AidRun;
}): JSX.Element | null {
  const aids = usePart(Aids);
  const board = usePart(LevelDocument).board.value;
  const { removed, walled, refusal } = found;
  if (refusal) return <p>{refusal}</p>;
  const doubt = found.isUnsure && !running && !cancelled && unsureWords();
  if (!removed.length && !walled.length) {
    if (cancelled) return null;
    if (running) return <p>{l10n.t('Nothing can go so far.')}</p>;
    return <p>{doubt || l10n.t('Nothing can go: the level needs all that it has.')}</p>;
  }
  return (
    <>
      <p>
        {sentences(
          stripWords(found),
          lostGrainWords(board, withRuns(board, found.runs)),
          l10n.t('The verdict, par, solution, tight steps and idea stay the same.'),
          doubt,
        )}
      </p>
      <Button look="primary" label={l10n.t('Yes, strip it')} onClick={() => aids.accept(found)} />
    </>
  );
}

function Results({ run }: { readonly run: AidRun }): JSX.Element {
  const { aid, running, cancelled, proposals, stripping } = run;
  const aids = usePart(Aids);
  return (
    <section class="aid-results" aria-busy={running} aria-live="polite">
      <div class="aid-title">
        <h3>{AID_TABLE[aid].label()}</h3>
        {running ? (
          <Button look="link" label={l10n.t('Cancel')} onClick={() => aids.stop()} />
        ) : (
          <Button icon="close" label={l10n.t('Dismiss these results')} onClick={() => aids.close()} />
        )}
      </div>
      {running && <progress aria-label={l10n.t('Searching')} value={(proposals ?? stripping)?.share ?? 0} />}
      {cancelled && <Cancelled onRestart={() => aids.start(aid)} />}
      {proposals && <ProposalList found={proposals} />}
      {stripping && <StripResult found={stripping} run={run} />}
    </section>
  );
}

export function AidsTab(): JSX.Element {
  const heatMap = usePart(HeatMap);
  const aids = usePart(Aids);
  const locks = usePart(Locks);
  const selection = usePart(Selection);
  return (
    <>
      <h2 class="visually-hidden">{l10n.t('Aids')}</h2>
      <Checkbox
        label={l10n.t('What if: a heat map for the piece in hand')}
        checked={heatMap.isOn.value}
        onChange={(on) => (heatMap.isOn.value = on)}
      />
      <AidButtons />
      {aids.run.value && <Results run={aids.run.value} />}
      <VariationsSection />
      <h3>{l10n.t('Locked cells')}</h3>
      <p class="quiet">
        {l10n.t(
          'No aid changes a locked cell, but Find a way in starts its grain elsewhere. Lock and unlock with the lock tool, L.',
        )}
      </p>
      <Select
        label={l10n.t('Chapter to fill in with')}
        value={aids.chapter.value}
        options={[
          [0, l10n.t('No mechanism')] as const,
          ...CHAPTER_NAMES.map((_, index) => [index + 1, `${index + 1} ${chapterName(index + 1)}`] as const),
        ]}
        onChange={(value) => (aids.chosenChapter.value = value)}
      />
      <div class="button-row">
        <AidButton aid="fillIn" />
        <AidButton aid="wayIn" />
        <Button
          look="secondary"
          label={l10n.t('Unlock all')}
          disabled={!locks.mask.value}
          onClick={() => locks.setLocks(selection.wholeBoard(), false)}
        />
      </div>
    </>
  );
}
