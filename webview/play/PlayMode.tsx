import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { counted } from '../../src/core/words';
import { endingWords } from '../../src/engine/ending';
import { diagnosticMarks } from '../../src/scene/marks';
import { momentShapes } from '../../src/scene/sand';
import type { Shape } from '../../src/scene/shapes';
import { reachShade } from '../../src/scene/trails';
import type { View } from '../../src/scene/view';
import { remembered } from '../host';
import { analysis } from '../level/analysis';
import { board, file } from '../level/document';
import { VerdictPanel } from '../level/VerdictPanel';
import { PositionMap } from '../map/PositionMap';
import { Button, ButtonGroup, Icon } from '../ui/controls';
import { Checkbox } from '../ui/fields';
import { isTextField } from '../ui/focus';
import type { KeyGroup } from '../ui/keys';
import { Tabs } from '../ui/Tabs';
import { Workspace } from '../Workspace';
import { advice, askForHint, followAdvice, hinted, playedRatings } from './advice';
import { moveBindings, undoBindings } from './controls';
import { Counters } from './Counters';
import { Deck } from './Deck';
import { canPin, MovesTab, pinMoves, playTyped } from './MovesTab';
import { MoveStrip } from './MoveStrip';
import { followDocument, movePreviews, noSpoilers, player, previews, speed, tab } from './session';
import { followPlaybacks, playback } from './playbacks';
import { TakeBackButtons } from './TakeBackButtons';
import { Transport, transportKeys } from './Transport';
import { WatchTab } from './WatchTab';
import { pointAtNextGrain, WHY_POINTER, whyShapes, WhyTip } from './why';

const mapOpen = remembered('mapOpen', false);

const KEYS: readonly KeyGroup[] = [
  {
    title: 'Play',
    bindings: [
      ...moveBindings(player),
      ...undoBindings((action) => player.act(action)),
      { keys: ['H'], does: 'Hint', run: askForHint },
      { keys: ['G'], does: 'Why does the next grain do what it does?', run: pointAtNextGrain },
      {
        keys: ['M'],
        does: 'Map of positions; in it, arrows move and Enter goes there',
        run: () => (mapOpen.value = !mapOpen.value),
      },
      { keys: ['Ctrl+V'], does: 'Play the moves on the clipboard' },
    ],
  },
  {
    title: 'Timeline',
    bindings: [
      ...transportKeys(player.playhead, 'pass'),
      {
        keys: ['PageUp', 'PageDown'],
        does: 'One move back or on',
        run: (key) => player.stepMove(key === 'PageUp' ? -1 : 1),
      },
    ],
  },
];

const OPEN_TABS = { Moves: () => <MovesTab /> };
const ALL_TABS = { Watch: () => <WatchTab />, Verdict: () => <VerdictPanel />, ...OPEN_TABS };

/** The usual limit is par + 3, so it would give par away. */
const limit = computed(
  () => file.value?.header.limit ?? (noSpoilers.value ? undefined : (analysis.value?.limit ?? undefined)),
);

function scene(view: View): Shape[] {
  if (!board.value.cells.length) return [];
  const played = player.game.value.board;
  const { reach, left } = playback.value ?? {};
  const atEnd = player.playhead.beat.value === player.playhead.length();
  return [
    ...momentShapes(played, player.moment.value, view, reach && [reachShade(played, reach, view)]),
    ...diagnosticMarks(atEnd && left ? [{ severity: 'warning', cells: left }] : [], view),
    ...movePreviews.shapes(view),
    ...whyShapes(view),
  ];
}

function place(): string {
  const { turnIndex, passes, phase, turn } = player.moment.value;
  const name = turnIndex ? `Move ${turnIndex}` : 'Opening';
  if (player.isAtRest.value) return `${name}: ${turn.outcome === 'playing' ? 'at rest' : turn.outcome}`;
  return phase === 'turning' ? `${name}: turning` : `${name}, pass ${passes}`;
}

function Ending(): JSX.Element {
  const outcome = player.outcome.value;
  const moves = player.moveNumber.value;
  const par = noSpoilers.value ? undefined : analysis.value?.par;
  const standing =
    moves > (limit.value ?? Infinity) ? ', past the limit' : moves === par ? ': par' : par ? `; par is ${par}` : '';
  return (
    <span class={`ending ${outcome}`} role="status">
      {outcome === 'won' && (
        <>
          <Icon name="pass-filled" /> Won {moves ? `in ${counted(moves, 'move')}${standing}` : 'by the opening settle'}
          {canPin() && <Button look="link" icon="pin" label="Pin as intended" onClick={pinMoves} />}
        </>
      )}
      {outcome === 'lost' && (
        <>
          <Icon name="error" /> Lost: the game {endingWords(player.seen.value)}
        </>
      )}
    </span>
  );
}

function Tools(): JSX.Element {
  return (
    <>
      <ButtonGroup label="Game">
        <TakeBackButtons canUndo={player.canUndo.value} takeBack={(action) => player.act(action)} hint={askForHint} />
        <Button
          icon="map"
          label="Map of positions"
          shortcut="M"
          pressed={mapOpen.value}
          disabled={noSpoilers.value}
          onClick={() => (mapOpen.value = !mapOpen.value)}
        />
      </ButtonGroup>
      <Checkbox
        label="No spoilers"
        help="Hides all that the solver knows."
        checked={noSpoilers.value}
        onChange={(on) => (noSpoilers.value = on)}
      />
    </>
  );
}

function goToPosition(moves: string): void {
  const game = player.game.value;
  player.replace(game.moves.startsWith(moves) ? game : game.rewind(0).play(moves), moves.length);
}

function UnderBoard(): JSX.Element {
  const showsMap = mapOpen.value && !noSpoilers.value;
  const ratings = noSpoilers.value ? undefined : (advice.value?.next ?? []);
  return (
    <>
      <Deck
        player={player}
        movePreviews={movePreviews}
        previews={previews.value && !showsMap}
        ratings={ratings}
        hinted={hinted.value}
      />
      {showsMap && (
        <div class="map-pane">
          <PositionMap moves={player.moves.value} onGoTo={goToPosition} />
        </div>
      )}
    </>
  );
}

function Footer(): JSX.Element {
  return (
    <div class="timeline">
      <MoveStrip
        label="Moves on the timeline"
        moves={player.game.value.moves}
        present={player.moveNumber.value}
        safe={playback.value?.safe}
        ratings={noSpoilers.value ? undefined : playedRatings.value}
        onPick={(moveNumber) => player.jumpToMove(moveNumber)}
      />
      <Transport playhead={player.playhead} speed={speed} unit="pass" place={place} />
    </div>
  );
}

function playPasted(event: ClipboardEvent): void {
  if (!isTextField(document.activeElement) && event.clipboardData) playTyped(event.clipboardData.getData('text/plain'));
}

export function PlayMode(): JSX.Element {
  useLayoutEffect(() => {
    const stops = [...followDocument(), ...followAdvice(), ...followPlaybacks()];
    document.addEventListener('paste', playPasted);
    return () => {
      for (const stop of stops) stop();
      document.removeEventListener('paste', playPasted);
    };
  }, []);
  return (
    <Workspace
      keys={KEYS}
      camera={player.camera}
      scene={scene}
      pointer={WHY_POINTER}
      label="The chamber. The left and right arrows turn it, and Space flips it."
      tools={<Tools />}
      above={
        <Counters player={player} limit={limit.value}>
          <Ending />
        </Counters>
      }
      overlay={<WhyTip />}
      below={<UnderBoard />}
      inspector={<Tabs label="Inspector" selected={tab} tabs={noSpoilers.value ? OPEN_TABS : ALL_TABS} />}
      footer={<Footer />}
    />
  );
}
