import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Idea } from '../../src/analysis/idea/types';
import { claimWords, modelCaveat } from '../../src/analysis/idea/words';
import { claimText } from '../../src/core/claims';
import { figure, percent } from '../../src/core/words';
import { PARTS, type Part } from '../../src/scene/parts';
import { MOST_TRIES } from '../../src/solver/players';
import { CellTip } from '../board/CellTip';
import { GlyphPicture } from '../board/Picture';
import { usePart } from '../host/context';
import { LevelDocument } from '../level/document';
import { TrickChange } from '../level/TrickChange';
import { Cursor } from '../paint/cursor';
import { Checkbox } from '../ui/fields';
import { ClaimForm } from './ClaimForm';
import { IdeaView } from './idea-view';
import { FewRows, IdeaRow } from './IdeaRow';
import { Traps } from './Traps';
import { Tricks } from './Tricks';

const FACTS_SHOWN = 2;
/** From this share of the previewer's games on, the level asks for little thought. */
const EASILY_READ = 0.5;

function Facts({ idea: { always } }: { readonly idea: Idea }): JSX.Element | null {
  const rows = (always ?? [])
    .filter(({ isBeside }) => !isBeside)
    .map(({ claim, cells }) => (
      <IdeaRow key={claimText(claim)} words={claimWords(claim)} cells={cells} claim={claim} />
    ));
  if (rows.length === 0) return null;
  return (
    <section class="facts">
      <h3>{l10n.t('In every win')}</h3>
      <FewRows name="moreFacts" lead={FACTS_SHOWN} rows={rows} />
    </section>
  );
}

function Difficulty({ idea: { previewWinRate, tries, search } }: { readonly idea: Idea }): JSX.Element {
  const missing = search === 'searching' ? l10n.t('not known yet') : l10n.t('not proved');
  const triesWords = (count: number): string =>
    count >= MOST_TRIES ? l10n.t('{0} or more', figure(MOST_TRIES)) : figure(count);
  return (
    <section class="difficulty">
      <h3>{l10n.t('How hard it is')}</h3>
      <p class="check-line" title={l10n.t('The previewer reads the three previews, and never looks further ahead.')}>
        {l10n.t('The previewer wins')}
        <span class="check-figure">{previewWinRate === null ? missing : percent(previewWinRate)}</span>
      </p>
      {previewWinRate !== null && previewWinRate >= EASILY_READ && (
        <p class="finding">
          {l10n.t('Just reading the previews wins at least half the time. A lure would make players think ahead.')}
        </p>
      )}
      <p class="check-line">
        {l10n.t("A simulated player's tries")}
        <span class="check-figure">{tries === null ? missing : triesWords(tries)}</span>
      </p>
      <p class="quiet small">{modelCaveat()}</p>
    </section>
  );
}

function Pieces({ idea: { pieces } }: { readonly idea: Idea }): JSX.Element {
  const { showsParts } = usePart(IdeaView);
  const count = (part: Part): number => pieces.filter((piece) => (piece.part ?? 'unproved') === part).length;
  const parts = (Object.keys(PARTS) as Part[]).filter((part) => part !== 'unproved' || count(part) > 0);
  return (
    <section class="parts">
      <Checkbox
        label={l10n.t('Show the part of each piece')}
        help={l10n.t('Point at a piece to see the par without it.')}
        checked={showsParts.value}
        onChange={(on) => (showsParts.value = on)}
      />
      {showsParts.value && (
        <ul class="small">
          {parts.map((part) => (
            <li key={part} class="check-line">
              <GlyphPicture size={18} glyph={PARTS[part].badge} />
              {PARTS[part].words()}
              <span class="check-figure">{figure(count(part))}</span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function IdeaTab(): JSX.Element {
  const view = usePart(IdeaView);
  const level = usePart(LevelDocument);
  const [idea, whyNone, readOnly] = [view.shown.value, view.whyNone.value, level.file.value?.readOnly];
  const isBusy = whyNone === undefined && (view.isStale.value || idea?.search === 'searching');
  return (
    <div class="idea" aria-busy={isBusy}>
      <h2 class="visually-hidden">{l10n.t('Idea')}</h2>
      {whyNone !== undefined && <p>{whyNone}</p>}
      {idea && (
        <div class={view.isStale.value ? 'stale' : ''}>
          <Tricks idea={idea} />
          <TrickChange />
          <Facts idea={idea} />
          <Traps idea={idea} />
          <Difficulty idea={idea} />
          <Pieces idea={idea} />
        </div>
      )}
      {readOnly !== undefined && <p class="quiet">{l10n.t('This level is read-only, so nothing can be pinned.')}</p>}
      {readOnly === undefined && level.file.value?.state === 'sound' && <ClaimForm />}
      {isBusy && <p class="search-state solving">{l10n.t('Working out the idea…')}</p>}
    </div>
  );
}

export function PartTip(): JSX.Element | null {
  const cursor = usePart(Cursor);
  const view = usePart(IdeaView);
  const at = cursor.pointed.value;
  const words = at && view.wordsAt(at);
  if (!at || !words) return null;
  return (
    <CellTip camera={cursor.camera} at={at}>
      {words}
    </CellTip>
  );
}
