import type { JSX } from 'preact';
import { withRuns } from '../../src/core/edits';
import { counted, listed } from '../../src/core/words';
import { figureWords } from '../../src/design/figure-words';
import { CHAPTER_NAMES } from '../../src/design/generate/mechanisms';
import type { Proposal, Proposals, Stripping } from '../../src/design/types';
import type { Aid } from '../../src/protocol/to-webview';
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
import { HeatMap } from './heat-map';

const AIDS: Readonly<Record<Aid, { label: string; icon: string; help: string }>> = {
  repair: {
    label: 'Repair',
    icon: 'tools',
    help: 'The smallest edits that make a weak or unsolvable level a real puzzle.',
  },
  harder: { label: 'Make harder', icon: 'arrow-up', help: 'The smallest edits that give a real puzzle a longer par.' },
  strip: { label: 'Strip', icon: 'fold', help: 'Takes from a real puzzle all that it does not need.' },
  fillIn: { label: 'Fill in', icon: 'wand', help: 'Generates a puzzle around the locked cells.' },
};

function AidButton({ aid }: { readonly aid: Aid }): JSX.Element {
  const layout = usePart(Layout);
  const level = usePart(LevelDocument);
  return (
    <Button
      look="secondary"
      {...AIDS[aid]}
      disabled={level.whyLocked.value !== undefined}
      onClick={() => layout.goTo({ kind: 'aid', aid })}
    />
  );
}

/** The aids that suit the verdict. */
export function AidButtons(): JSX.Element {
  const verdicts = usePart(Verdicts);
  const verdict = (verdicts.analysis.value ?? verdicts.lastAnalysis.value)?.verdict;
  const aids: Aid[] =
    verdict === 'puzzle' ? ['harder', 'strip'] : verdict === undefined || verdict === 'invalid' ? [] : ['repair'];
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
        title="Apply"
        onMouseDown={keepBoardFocused}
        onClick={() => aids.accept(proposal)}
        onPointerEnter={consider}
        onPointerLeave={leave}
        onFocus={consider}
        onBlur={leave}
      >
        <Picture
          board={result}
          size={112}
          scene={(view) => [...chamberShapes(result, view), ...runOutlines(proposal.runs, view)]}
        />
        <span>
          <b>{proposal.words}</b>
          <br />
          {figureWords(proposal.figures)}
          {proposal.header?.map(({ key, value }) => (
            <span key={key} class="quiet also-sets">{`Also sets ${key} to ${value}.`}</span>
          ))}
        </span>
      </button>
    </li>
  );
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
      {tried > 0 && (
        <p class="quiet">
          Tried {counted(tried, 'board')}
          {unknown > 0 && `; ${unknown} too big to tell`}.
        </p>
      )}
    </>
  );
}

function StripResult({ found, running }: { readonly found: Stripping; readonly running: boolean }): JSX.Element {
  const aids = usePart(Aids);
  const { removed, walled, refusal } = found;
  if (refusal) return <p>{refusal}</p>;
  const changes = [
    ...(removed.length ? [`remove ${counted(removed.length, 'piece')}`] : []),
    ...(walled.length ? [`wall up ${counted(walled.length, 'cell')} that sand never reaches`] : []),
  ];
  if (!changes.length)
    return <p>{running ? 'Nothing can go so far.' : 'Nothing can go: the level needs all that it has.'}</p>;
  return (
    <>
      <p>Strip would {listed(changes)}. The verdict, par, solution and tight steps stay the same.</p>
      <Button look="primary" label="Yes, strip it" onClick={() => aids.accept(found)} />
    </>
  );
}

function Results({ run: { aid, running, proposals, stripping } }: { readonly run: AidRun }): JSX.Element {
  const aids = usePart(Aids);
  return (
    <section class="aid-results" aria-busy={running} aria-live="polite">
      <div class="aid-title">
        <h3>{AIDS[aid].label}</h3>
        {running ? (
          <Button look="link" label="Cancel" onClick={() => aids.stop()} />
        ) : (
          <Button icon="close" label="Dismiss these results" onClick={() => aids.close()} />
        )}
      </div>
      {running && <progress aria-label="Searching" value={(proposals ?? stripping)?.share ?? 0} />}
      {proposals && <ProposalList found={proposals} />}
      {stripping && <StripResult found={stripping} running={running} />}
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
      <h2 class="visually-hidden">Aids</h2>
      <Checkbox
        label="What if: a heat map for the piece in hand"
        checked={heatMap.isOn.value}
        onChange={(on) => (heatMap.isOn.value = on)}
      />
      <AidButtons />
      {aids.run.value && <Results run={aids.run.value} />}
      <h3>Locked cells</h3>
      <p class="quiet">No aid changes a locked cell. Lock and unlock with the lock tool, L.</p>
      <Select
        label="Chapter to fill in with"
        value={aids.chapter.value}
        options={CHAPTER_NAMES.map((name, index) => [index + 1, `${index + 1} ${name}`] as const)}
        onChange={(value) => (aids.chapter.value = value)}
      />
      <div class="button-row">
        <AidButton aid="fillIn" />
        <Button
          look="secondary"
          label="Unlock all"
          disabled={!locks.mask.value}
          onClick={() => locks.setLocks(selection.wholeBoard(), false)}
        />
      </div>
    </>
  );
}
