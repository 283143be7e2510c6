import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { groupPlaybacks } from '../../src/analysis/playback/groups';
import type { Playback } from '../../src/analysis/playback/types';
import { amount } from '../../src/core/amounts';
import { MOVE_TABLE, movesOf } from '../../src/core/moves';
import { playthrough } from '../../src/engine/playthrough';
import { Timeline } from '../../src/scene/timeline';
import { isQuickToPlay } from '../../src/scene/trails';
import { usePart } from '../host/context';
import { LevelDocument } from '../level/document';
import { GamePicture } from '../player/GamePicture';
import { MoveArrow } from '../player/MoveArrow';
import { MoveStrip } from '../player/MoveStrip';
import { Button, Icon } from '../ui/controls';
import { Fold } from '../ui/Fold';
import { LuckChart } from './LuckChart';
import { Playbacks } from './playbacks';
import { PlaySession } from './session';

/** Steps past this many are on the timeline, but get no pictures. */
const MOST_PICTURED_STEPS = 40;

/** The shorter solution, playing move for move beside the chamber. */
function Rival({ moves }: { readonly moves: string }): JSX.Element {
  const level = usePart(LevelDocument);
  const session = usePart(PlaySession);
  const timeline = useMemo(() => new Timeline(playthrough(level.board.value, moves)), [level.board.value, moves]);
  const turn = session.player.moveNumber.value;
  const spanOf = ({ ends }: Timeline): [number, number] => [ends[turn - 1] ?? 0, ends[turn]];
  const [[start, end], [rivalStart, rivalEnd]] = [spanOf(session.player.timeline.value), spanOf(timeline)];
  const share = (session.player.playhead.beat.value - start) / (end - start);
  const moment =
    turn < timeline.ends.length
      ? timeline.momentAt(rivalStart + share * (rivalEnd - rivalStart))
      : timeline.finalMoment();
  return (
    <div class="rival">
      <h3>{l10n.t('The shorter one: {0}', amount.moves(moves.length))}</h3>
      <GamePicture game={timeline.game} size={200} moment={moment} />
      <MoveStrip
        label={l10n.t('The shorter solution')}
        moves={moves}
        present={turn}
        onPick={(played) => session.goTo(moves, played)}
      />
    </div>
  );
}

/** Each step of a route, with where each of its safe moves leaves the sand. */
function SafeMoves({
  moves,
  safe,
}: {
  readonly moves: string;
  readonly safe: readonly (string | null)[];
}): JSX.Element {
  const level = usePart(LevelDocument);
  const session = usePart(PlaySession);
  const game = playthrough(level.board.value, moves);
  return (
    <ol class="safe-moves">
      {safe.slice(0, MOST_PICTURED_STEPS).map((choices, step) => (
        <li key={step}>
          <span>
            {choices === null
              ? l10n.t('Move {0}: not known', step + 1)
              : choices.length === 1
                ? l10n.t('Move {0}: tight', step + 1)
                : l10n.t('Move {0}: {1} safe moves', step + 1, choices.length)}
          </span>
          <div>
            {choices !== null &&
              choices.length > 1 &&
              movesOf(choices).map((move) => (
                <Button
                  key={move}
                  label={
                    move === moves[step]
                      ? l10n.t('Move {0}, {1}, the route', step + 1, MOVE_TABLE[move].name())
                      : l10n.t('Move {0}, {1}, safe too', step + 1, MOVE_TABLE[move].name())
                  }
                  pressed={move === moves[step]}
                  onClick={() => {
                    session.goTo(move === moves[step] ? moves : moves.slice(0, step), step);
                    session.player.act(move);
                  }}
                >
                  {isQuickToPlay(game.board) && <GamePicture game={game.rewind(step).play(move)} size={72} />}
                  <MoveArrow move={move} />
                </Button>
              ))}
          </div>
        </li>
      ))}
    </ol>
  );
}

function Detail({ shown }: { readonly shown: Playback }): JSX.Element {
  const { kind, caption, moves, safe, rival, luck, reach } = shown;
  return (
    <div class="playback" data-playback={shown.id}>
      <p>{caption}</p>
      {luck && <LuckChart {...luck} />}
      {rival !== undefined && <Rival moves={rival} />}
      {kind === 'tight' && safe && <SafeMoves moves={moves} safe={safe} />}
      {kind === 'solution' && safe && (
        <p class="quiet">{l10n.t('A dot on the timeline marks a tight step: only that move is safe.')}</p>
      )}
      {reach && (
        <p class="quiet">
          {reach.complete
            ? l10n.t('Shaded: the cells that sand can ever reach.')
            : l10n.t('Shaded: the cells that sand was seen to reach.')}
        </p>
      )}
    </div>
  );
}

function Entry({ entry }: { readonly entry: Playback }): JSX.Element {
  const playbacks = usePart(Playbacks);
  return (
    <li>
      <Button look="link" label={entry.title} onClick={() => playbacks.watch(entry.id)}>
        <Icon name={entry.fault ? 'warning' : 'play'} label={entry.fault ? l10n.t('Falls short:') : undefined} />
      </Button>
      {playbacks.chosen.value?.id === entry.id && <Detail shown={entry} />}
    </li>
  );
}

function Folded({
  title,
  entries,
}: {
  readonly title: string;
  readonly entries: readonly Playback[];
}): JSX.Element | null {
  const playbacks = usePart(Playbacks);
  if (!entries.length) return null;
  return (
    <Fold
      name={title}
      title={`${title} (${entries.length})`}
      reveals={entries.some(({ id }) => id === playbacks.chosen.value?.id)}
    >
      <ul>
        {entries.map((entry) => (
          <Entry key={entry.id} entry={entry} />
        ))}
      </ul>
    </Fold>
  );
}

export function WatchTab(): JSX.Element {
  const playbacks = usePart(Playbacks);
  const list = playbacks.list.value;
  const { chief, otherSolutions, losingBots } = groupPlaybacks(list);
  return (
    <div class="watch-list">
      <h2 class="visually-hidden">{l10n.t('Watch')}</h2>
      <ul>
        {chief.map((entry) => (
          <Entry key={entry.id} entry={entry} />
        ))}
      </ul>
      <Folded title={l10n.t('Other shortest solutions')} entries={otherSolutions} />
      <Folded title={l10n.t('Bots that do not win')} entries={losingBots} />
      {!playbacks.listIsWhole.value ? (
        <p class="quiet">{l10n.t('Looking for more to watch…')}</p>
      ) : (
        !list.length && <p>{l10n.t('There is nothing to watch yet.')}</p>
      )}
    </div>
  );
}
