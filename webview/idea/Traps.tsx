import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Idea, Trap } from '../../src/analysis/idea/types';
import { trapWords } from '../../src/analysis/idea/words';
import { figure, sentences } from '../../src/core/words';
import { usePart } from '../host/context';
import { Layout } from '../level/layout';
import { Button } from '../ui/controls';
import { Fold } from '../ui/Fold';
import { alikeTraps, IdeaView } from './idea-view';
import { FewRows, IdeaRow } from './IdeaRow';

const KINDS_SHOWN = 2;

function WatchTrap({ trap }: { readonly trap: Trap }): JSX.Element {
  const layout = usePart(Layout);
  const view = usePart(IdeaView);
  return (
    <Button
      look="link"
      icon="play"
      label={l10n.t('Watch')}
      idle={view.isStale.value}
      onClick={() => layout.goTo({ kind: 'watchMoves', moves: trap.moves, caption: trapWords(trap) })}
    />
  );
}

function TrapRow({ alike: [trap, ...others] }: { readonly alike: readonly Trap[] }): JSX.Element {
  const chief = trap.events.at(0);
  return (
    <IdeaRow
      words={trapWords(trap)}
      cells={chief ? [chief.cell] : []}
      claim={chief && { kind: 'trap', event: chief.event }}
    >
      {trap.isLure && (
        <span class="lure" title={l10n.t('A lure is a trap that looks like progress.')}>
          {l10n.t('Lure')}
        </span>
      )}
      <WatchTrap trap={trap} />
      {others.length > 0 && (
        <Fold name={`traps like ${trap.moves}`} class="more" title={l10n.t('{0} more like it', others.length)}>
          {others.map((other) => (
            <p key={other.moves}>
              {trapWords(other)} <WatchTrap trap={other} />
            </p>
          ))}
        </Fold>
      )}
    </IdeaRow>
  );
}

function countWords({ traps, trapCount, lureCount }: Idea): string {
  if (trapCount === null || lureCount === null) return l10n.t('The budget ended before every trap was found.');
  if (trapCount === 0) return l10n.t('None: no move off a shortest solution leaves the player stuck.');
  return sentences(
    l10n.t('Traps: {0}. Lures among them: {1}.', figure(trapCount), figure(lureCount)),
    trapCount > traps.length && l10n.t('The first {0} are listed.', traps.length),
  );
}

export function Traps({ idea }: { readonly idea: Idea }): JSX.Element {
  const rows = alikeTraps(idea.traps).map((alike) => <TrapRow key={alike[0].moves} alike={alike} />);
  return (
    <section class="traps">
      <h3>{l10n.t('Traps')}</h3>
      <FewRows name="moreTraps" lead={KINDS_SHOWN} rows={rows} />
      <p class="quiet">{countWords(idea)}</p>
    </section>
  );
}
