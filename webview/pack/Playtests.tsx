import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { figure } from '../../src/core/words';
import { opinionWords } from '../../src/playtests/report-words';
import { usePart } from '../host/context';
import { Button, Icon } from '../ui/controls';
import { Fold, useFold } from '../ui/Fold';
import { Overview } from './overview';
import { clockTime, playerLine, type LevelOutcome } from './results';

const [MOST_ROWS, MOST_MARKS] = [10, 12];

function Row({ place, outcome }: { readonly place: number; readonly outcome: LevelOutcome }): JSX.Element {
  const overview = usePart(Overview);
  const { path, players, won, gaveUp, stopped, medianTries, medianSeconds, outdated } = outcome;
  return (
    <tr>
      <th scope="row">
        <Button
          look="link"
          label={overview.labelOf(place)}
          onClick={() => overview.post({ type: 'openPlaytests', path })}
        />
        {outdated > 0 && <div class="quiet">{l10n.t('Played an earlier board, not counted: {0}', outdated)}</div>}
      </th>
      <td>
        {players.length > 0 && `${won}/${players.length} `}
        {players.length <= MOST_MARKS &&
          players.map((player, index) => (
            <span key={index} class={player.won ? 'won' : player.tries ? 'gave-up' : ''} title={playerLine(player)}>
              <Icon
                name={player.pastLimit ? 'pass' : player.won ? 'pass-filled' : player.tries ? 'error' : 'eye'}
                label={playerLine(player)}
              />
            </span>
          ))}
      </td>
      <td>{medianTries}</td>
      <td>{medianSeconds !== undefined && clockTime(medianSeconds)}</td>
      <td title={players.flatMap((player) => (player.won ? [] : playerLine(player))).join('\n')}>
        {gaveUp > 0 && <span class="badge">{gaveUp}</span>}{' '}
        {stopped > 0 && <span class="quiet">{l10n.t('({0} left the pack here)', stopped)}</span>}
      </td>
    </tr>
  );
}

function Opinions({
  rows,
}: {
  readonly rows: readonly { place: number; outcome: LevelOutcome }[];
}): JSX.Element | null {
  const overview = usePart(Overview);
  const lines = rows.flatMap(({ place, outcome }) =>
    outcome.players.flatMap((player) => opinionWords(player.name, player) ?? []).map((words) => ({ place, words })),
  );
  if (lines.length === 0) return null;
  return (
    <Fold
      name="opinions"
      class="pack-comments"
      title={l10n.t('What players said ({0})', figure(lines.length))}
      reveals={lines.length <= MOST_ROWS}
    >
      <ul>
        {lines.map(({ place, words }, index) => (
          <li key={index}>
            <b>{overview.labelOf(place)}</b> <bdi>{words}</bdi>
          </li>
        ))}
      </ul>
    </Fold>
  );
}

export function Playtests(): JSX.Element {
  const overview = usePart(Overview);
  const [isWhole, setWhole] = useFold('playtests');
  const rows = overview.levels.value.flatMap(({ path }, place) => {
    const outcome = overview.outcomes.value.get(path);
    return outcome ? [{ place, outcome }] : [];
  });
  const notes = overview.playtestNotes.value.map((note) => (
    <p key={note} class="quiet">
      <Icon name="warning" /> {note}
    </p>
  ));
  if (rows.length === 0 && notes.length > 0)
    return (
      <section class="pack-playtests">
        <h2>{l10n.t('Playtests')}</h2>
        {notes}
      </section>
    );
  if (rows.length === 0)
    return (
      <p class="quiet no-playtests">
        {l10n.t('No playtests yet. Publish the pack, and import the codes that its players send back.')}
      </p>
    );
  // A short table keeps the levels where most gave up.
  const worst = rows.toSorted((first, second) => second.outcome.gaveUp - first.outcome.gaveUp).slice(0, MOST_ROWS);
  return (
    <section class="pack-playtests">
      <h2>{l10n.t('Playtests')}</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">{l10n.t('Level')}</th>
            <th scope="col">{l10n.t({ message: 'Won', comment: ['Heads a column: the players who won'] })}</th>
            <th scope="col">{l10n.t('Median tries to win')}</th>
            <th scope="col">{l10n.t('Winners’ median time')}</th>
            <th scope="col">{l10n.t('Gave up')}</th>
          </tr>
        </thead>
        <tbody>
          {(isWhole ? rows : rows.filter((row) => worst.includes(row))).map((row) => (
            <Row key={row.outcome.path} {...row} />
          ))}
        </tbody>
      </table>
      {rows.length > MOST_ROWS && (
        <Button
          look="link"
          label={isWhole ? l10n.t('Show fewer') : l10n.t('Show all {0}', figure(rows.length))}
          onClick={() => setWhole(!isWhole)}
        />
      )}
      <Opinions rows={rows} />
      {notes}
    </section>
  );
}
