import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useCallback, useLayoutEffect } from 'preact/hooks';
import { lossWords } from '../../src/analysis/play/ending-words';
import { amount } from '../../src/core/amounts';
import { diagnosticMarks } from '../../src/scene/marks';
import { momentShapes } from '../../src/scene/sand';
import type { Shape } from '../../src/scene/shapes';
import { reachShade } from '../../src/scene/trails';
import type { View } from '../../src/scene/view';
import { usePart } from '../host/context';
import { isTextField } from '../host/focus';
import { LevelDocument } from '../level/document';
import { Layout } from '../level/layout';
import { VerdictPanel } from '../level/VerdictPanel';
import { Verdicts } from '../level/verdicts';
import { Workspace, type ModeProps } from '../level/Workspace';
import { PositionMap } from '../map/PositionMap';
import { Counters } from '../player/Counters';
import { Deck } from '../player/Deck';
import { MoveStrip } from '../player/MoveStrip';
import { TakeBackButtons } from '../player/TakeBackButtons';
import { Transport } from '../player/Transport';
import { Button, ButtonGroup, Icon } from '../ui/controls';
import { Checkbox } from '../ui/fields';
import { Tabs } from '../ui/Tabs';
import { Adviser } from './advice';
import { Explainer } from './explainer';
import { MovesTab } from './MovesTab';
import { Playbacks } from './playbacks';
import { Players } from './players';
import { PlayersTab } from './PlayersTab';
import { PlaySession } from './session';
import { WatchTab } from './WatchTab';
import { WhyTip } from './WhyTip';

const OPEN_TABS = {
  moves: {
    label: () => l10n.t({ message: 'Moves', comment: ['The moves themselves, not their number'] }),
    panel: () => <MovesTab />,
  },
};
const ALL_TABS = {
  watch: { label: () => l10n.t('Watch'), panel: () => <WatchTab /> },
  verdict: { label: () => l10n.t('Verdict'), panel: () => <VerdictPanel /> },
  ...OPEN_TABS,
};

const TESTED_TABS = { ...ALL_TABS, players: { label: () => l10n.t('Players'), panel: () => <PlayersTab /> } };

/** The usual limit is par + 3, so it would give par away. */
function useLimit(): number | undefined {
  const { file } = usePart(LevelDocument);
  const { analysis } = usePart(Verdicts);
  const { noSpoilers } = usePart(PlaySession);
  return file.value?.header.limit ?? (noSpoilers.value ? undefined : (analysis.value?.limit ?? undefined));
}

function playShapes(session: PlaySession, playbacks: Playbacks, view: View): Shape[] {
  const played = session.player.game.value.board;
  const { reach, left } = playbacks.playback.value ?? {};
  const atEnd = session.player.playhead.beat.value === session.player.playhead.length();
  return [
    ...momentShapes(played, session.player.moment.value, view, reach && [reachShade(played, reach, view)]),
    ...diagnosticMarks(atEnd && left ? [{ severity: 'warning', cells: left }] : [], view),
    ...session.movePreviews.shapes(view),
  ];
}

function place(session: PlaySession): string {
  const { turnIndex, passes, phase, turn } = session.player.moment.value;
  if (session.player.isAtRest.value) {
    return {
      playing: turnIndex ? l10n.t('Move {0}: at rest', turnIndex) : l10n.t('Opening: at rest'),
      won: turnIndex ? l10n.t('Move {0}: won', turnIndex) : l10n.t('Opening: won'),
      lost: turnIndex ? l10n.t('Move {0}: lost', turnIndex) : l10n.t('Opening: lost'),
    }[turn.outcome];
  }
  if (!turnIndex) return l10n.t('Opening, pass {0}', passes);
  return phase === 'turning' ? l10n.t('Move {0}: turning', turnIndex) : l10n.t('Move {0}, pass {1}', turnIndex, passes);
}

function winWords(count: number, limit: number | undefined, par: number | null | undefined): string {
  const moves = amount.moves(count);
  if (!count) return l10n.t('Won by the opening settle');
  if (count > (limit ?? Infinity)) return l10n.t('Won in {0}, past the limit', moves);
  if (count === par) return l10n.t('Won in {0}: par', moves);
  return par ? l10n.t('Won in {0}; par is {1}', moves, par) : l10n.t('Won in {0}', moves);
}

function Ending(): JSX.Element {
  const session = usePart(PlaySession);
  const verdicts = usePart(Verdicts);
  const limit = useLimit();
  const outcome = session.player.outcome.value;
  const moves = session.player.moveNumber.value;
  const par = session.noSpoilers.value ? undefined : verdicts.analysis.value?.par;
  return (
    <span class={`ending ${outcome}`} role="status">
      {outcome === 'won' && (
        <>
          <Icon name="pass-filled" /> {winWords(moves, limit, par)}
          {session.whyNotPin.value === undefined && (
            <Button look="link" icon="pin" label={l10n.t('Pin as intended')} onClick={() => session.pinMoves()} />
          )}
        </>
      )}
      {outcome === 'lost' && (
        <>
          <Icon name="error" /> {lossWords(session.player.seen.value)}
        </>
      )}
    </span>
  );
}

/** The Watch tab has the caption too, but a small window folds the inspector away. */
function Caption(): JSX.Element | null {
  const { playback, givenCaption } = usePart(Playbacks);
  const { inspectorOpen } = usePart(Layout);
  const { tab } = usePart(PlaySession);
  const watched = usePart(Players).caption.value ?? givenCaption.value;
  if (watched) return <p class="caption">{watched}</p>;
  if (!playback.value || (inspectorOpen.value && tab.value === 'watch')) return null;
  return <p class="caption">{playback.value.caption}</p>;
}

function Tools(): JSX.Element {
  const session = usePart(PlaySession);
  const adviser = usePart(Adviser);
  return (
    <>
      <ButtonGroup label={l10n.t('Game')}>
        <TakeBackButtons
          canUndo={session.player.canUndo.value}
          takeBack={(action) => session.player.act(action)}
          hint={() => adviser.askForHint()}
        />
        <Button
          icon="map"
          label={l10n.t('Map of positions')}
          shortcut="M"
          pressed={session.mapOpen.value}
          disabled={session.noSpoilers.value}
          onClick={() => (session.mapOpen.value = !session.mapOpen.value)}
        />
      </ButtonGroup>
      <Checkbox
        label={l10n.t('No spoilers')}
        help={l10n.t('Hides all that the solver knows.')}
        checked={session.noSpoilers.value}
        onChange={(on) => (session.noSpoilers.value = on)}
      />
    </>
  );
}

function UnderBoard(): JSX.Element {
  const session = usePart(PlaySession);
  const adviser = usePart(Adviser);
  const players = usePart(Players);
  const showsMap = session.mapOpen.value && !session.noSpoilers.value;
  const ratings = session.noSpoilers.value ? undefined : (adviser.advice.value?.next ?? []);
  return (
    <>
      <Deck
        player={session.player}
        movePreviews={session.movePreviews}
        previews={session.previews.value && !showsMap}
        ratings={ratings}
        hinted={adviser.hinted.value}
      />
      {showsMap && (
        <div class="map-pane">
          <PositionMap
            moves={session.player.moves.value}
            crowd={players.crowd.value}
            pointedWay={players.pointed.value}
            onGoTo={(moves) => session.goToPosition(moves)}
          />
        </div>
      )}
    </>
  );
}

function Footer(): JSX.Element {
  const session = usePart(PlaySession);
  const playbacks = usePart(Playbacks);
  const adviser = usePart(Adviser);
  return (
    <div class="timeline">
      <MoveStrip
        label={l10n.t('Moves on the timeline')}
        moves={session.player.game.value.moves}
        present={session.player.moveNumber.value}
        safe={playbacks.playback.value?.safe}
        ratings={session.noSpoilers.value ? undefined : adviser.playedRatings.value}
        onPick={(moveNumber) => session.player.jumpToMove(moveNumber)}
      />
      <Transport playhead={session.player.playhead} speed={session.speed} unit="pass" place={() => place(session)} />
    </div>
  );
}

export function PlayMode({ keys }: ModeProps): JSX.Element {
  const { board } = usePart(LevelDocument);
  const session = usePart(PlaySession);
  const playbacks = usePart(Playbacks);
  const explainer = usePart(Explainer);
  const players = usePart(Players);
  const limit = useLimit();
  const scene = useCallback(
    (view: View) =>
      board.value.cells.length ? [...playShapes(session, playbacks, view), ...explainer.shapes(view)] : [],
    [session],
  );
  useLayoutEffect(() => {
    const playPasted = ({ clipboardData }: ClipboardEvent): void => {
      if (!isTextField(document.activeElement) && clipboardData) session.playTyped(clipboardData.getData('text/plain'));
    };
    document.addEventListener('paste', playPasted);
    return () => document.removeEventListener('paste', playPasted);
  }, [session]);
  return (
    <Workspace
      keys={keys}
      camera={session.player.camera}
      scene={scene}
      pointer={explainer.pointer}
      label={l10n.t('The chamber. The left and right arrows turn it, and Space flips it.')}
      tools={<Tools />}
      above={
        <>
          <Counters player={session.player} limit={limit}>
            <Ending />
          </Counters>
          <Caption />
        </>
      }
      overlay={<WhyTip />}
      below={<UnderBoard />}
      pane={{
        isOpen: session.mapOpen.value && !session.noSpoilers.value,
        close: () => (session.mapOpen.value = false),
      }}
      inspector={
        <Tabs
          label={l10n.t('Inspector')}
          selected={session.tab}
          tabs={session.noSpoilers.value ? OPEN_TABS : players.exist.value ? TESTED_TABS : ALL_TABS}
        />
      }
      footer={<Footer />}
    />
  );
}
