import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Idea, ToldTrick } from '../../src/analysis/idea/types';
import { trickWords } from '../../src/analysis/tricks/words';
import { isRare, trickName } from '../../src/core/tricks';
import { usePart } from '../host/context';
import { Layout } from '../level/layout';
import { IdeaView } from './idea-view';
import { FewRows, IdeaRow } from './IdeaRow';

/** Basic tricks are folded away once there are so many rows. */
const TRICKS_SHOWN = 3;

function TrickRow({ told }: { readonly told: ToldTrick }): JSX.Element {
  const [layout, view] = [usePart(Layout), usePart(IdeaView)];
  const { trick, cells, claim, moves, move } = told;
  const words = trickWords(told);
  const watch = (): void => {
    if (!view.isStale.value) layout.goTo({ kind: 'watchMoves', moves, after: Math.max(move - 1, 0), caption: words });
  };
  return (
    <IdeaRow words={words} cells={cells} claim={claim} onWatch={watch}>
      <span class={isRare(trick) ? 'trick rare' : 'trick'}>{trickName(trick)}</span>
    </IdeaRow>
  );
}

export function Tricks({ idea: { tricks, told, always, search } }: { readonly idea: Idea }): JSX.Element {
  const rareCount = told.filter(({ trick }) => isRare(trick)).length;
  return (
    <section class="tricks">
      <h3>{l10n.t('Tricks')}</h3>
      <FewRows
        name="moreTricks"
        lead={Math.max(TRICKS_SHOWN, rareCount)}
        rows={told.map((each, index) => (
          <TrickRow key={index} told={each} />
        ))}
      />
      {tricks?.length === 0 && <p class="quiet">{l10n.t('It needs no trick: walls and sinks do it all.')}</p>}
      {search === 'spent' && !(tricks && always) && (
        <p class="quiet">{l10n.t('Not proved: the budget ended first, so there may be more.')}</p>
      )}
    </section>
  );
}
