import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Trouble } from '../../src/analysis/players/types';
import { playerCount, tryCount } from '../../src/analysis/players/words';
import { amount } from '../../src/core/amounts';
import { figure } from '../../src/core/words';
import type { PlayerView, TryView } from '../../src/protocol/playtests';
import { usePart } from '../host/context';
import { Button, Icon } from '../ui/controls';
import { Fold } from '../ui/Fold';
import { MOST_NAMED, Players } from './players';

const TRY_TITLES: Readonly<Record<TryView['outcome'], (number: number, moves: string) => string>> = {
  won: (number, moves) => l10n.t('Try {0}: won in {1}', number, moves),
  lost: (number, moves) => l10n.t('Try {0}: on a spike after {1}', number, moves),
  outOfMoves: (number, moves) => l10n.t('Try {0}: out of moves after {1}', number, moves),
  playing: (number, moves) => l10n.t('Try {0}: left after {1}', number, moves),
};

function Place({ place, number }: { readonly place: Trouble; readonly number?: number }): JSX.Element {
  const players = usePart(Players);
  const words = players.describe(place);
  const point = (): unknown => (players.pointed.value = place.way);
  const leave = (): unknown => (players.pointed.value = undefined);
  return (
    <li onPointerEnter={point} onPointerLeave={leave} onFocusIn={point} onFocusOut={leave}>
      {number && <span class="place-number">{number}</span>}
      <div role="group" aria-label={words}>
        <p>{words}</p>
        {place.example && (
          <Button look="link" icon="play" label={l10n.t('Watch')} onClick={() => players.watch(place.example, words)} />
        )}
        <Button look="link" icon="map" label={l10n.t('Show on the map')} onClick={() => players.showOnMap(place)} />
      </div>
    </li>
  );
}

function Places(): JSX.Element {
  const troubles = usePart(Players).troubles.value;
  if (!troubles) return <p class="quiet">{l10n.t('Looking for where the tries went wrong…')}</p>;
  if (troubles === 'failed') return <p>{l10n.t('The tries could not be judged.')}</p>;
  const { places, unproved } = troubles;
  const rest = places.slice(MOST_NAMED);
  return (
    <>
      <ol class="troubles">
        {places.slice(0, MOST_NAMED).map((place, index) => (
          <Place key={index} place={place} number={index + 1} />
        ))}
      </ol>
      {rest.length > 0 && (
        <Fold name="otherPlaces" title={l10n.t('Other places ({0})', figure(rest.length))}>
          {() => (
            <ul class="troubles">
              {rest.map((place, index) => (
                <Place key={index} place={place} />
              ))}
            </ul>
          )}
        </Fold>
      )}
      {unproved > 0 && (
        <p class="quiet">
          {l10n.t(
            'The search budget ran out, so for {0} it is not known where a win was lost, if at all.',
            tryCount(unproved),
          )}
        </p>
      )}
      {places.length + unproved === 0 && <p>{l10n.t('No try met a dead end, a spike or the limit.')}</p>}
    </>
  );
}

function Try({
  played,
  number,
  player,
}: {
  readonly played: TryView;
  readonly number: number;
  readonly player: string;
}): JSX.Element {
  const players = usePart(Players);
  const link = (moves: string, title: string, icon: string): JSX.Element => (
    <Button
      look="link"
      icon={icon}
      label={title}
      onClick={() => players.watch(moves, l10n.t('{0}. {1}.', player, title))}
    />
  );
  const last = played.lines.at(-1) ?? '';
  return (
    <li>
      {link(last, TRY_TITLES[played.outcome](number, amount.moves(last.length)), 'play')}
      {played.lines.length > 1 && (
        <ul>
          {played.lines.slice(0, -1).map((moves, index) => (
            <li key={index}>{link(moves, l10n.t('Turned back after {0}', amount.moves(moves.length)), 'discard')}</li>
          ))}
        </ul>
      )}
    </li>
  );
}

function hasWon({ tries }: PlayerView): boolean {
  return tries.some(({ outcome }) => outcome === 'won');
}

function PlayerTries({ player }: { readonly player: PlayerView }): JSX.Element {
  const { tries } = player;
  const name = l10n.t('Player {0}', player.name);
  if (!tries.length) return <p class="quiet">{l10n.t('{0}: made no move', name)}</p>;
  const count = tryCount(tries.length);
  return (
    <Fold
      name={`tries of ${player.name}`}
      title={hasWon(player) ? l10n.t('{0}: won, {1}', name, count) : l10n.t('{0}: did not win, {1}', name, count)}
    >
      {() => (
        <ul class="tries">
          {tries.map((played, index) => (
            <Try key={index} played={played} number={index + 1} player={name} />
          ))}
        </ul>
      )}
    </Fold>
  );
}

export function PlayersTab(): JSX.Element {
  const players = usePart(Players);
  const [list, tries, outdated] = [players.list.value, players.tries.value.length, players.outdated.value];
  return (
    <div class="players watch-list">
      <h2 class="visually-hidden">{l10n.t('Players')}</h2>
      {list.length > 0 && (
        <p>
          {l10n.t(
            '{0} of {1} won, with {2} in all.',
            figure(list.filter(hasWon).length),
            playerCount(list.length),
            tryCount(tries),
          )}
        </p>
      )}
      {outdated > 0 && (
        <p class="outdated">
          <Icon name="history" />{' '}
          {l10n.t(
            '{0} played this level before its board or limit changed. That play is left out until the level is as it was.',
            playerCount(outdated),
          )}
        </p>
      )}
      {list.length > 0 && <Places />}
      {list.length > 0 && <h3>{l10n.t('Every try')}</h3>}
      {list.map((player) => (
        <PlayerTries key={player.name} player={player} />
      ))}
    </div>
  );
}
