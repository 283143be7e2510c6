import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { counted } from '../../src/core/words';
import { momentShapes } from '../../src/scene/sand';
import type { Shape } from '../../src/scene/shapes';
import type { View } from '../../src/scene/view';
import { BoardView } from '../board/BoardView';
import { usePart } from '../host/context';
import { focusBoard } from '../host/focus';
import { moveBindings, undoBindings } from '../player/controls';
import { Counters } from '../player/Counters';
import { Deck } from '../player/Deck';
import { TakeBackButtons } from '../player/TakeBackButtons';
import { Button, ButtonGroup } from '../ui/controls';
import { HelpSheet } from '../ui/HelpSheet';
import { useKeys, type KeyGroup } from '../ui/keys';
import { Notices } from '../ui/Notices';
import { viewKeys } from '../ui/view-keys';
import type { Attempt } from './attempt';
import { Game } from './game';
import { Clocks, Stars } from './Stars';

interface Props {
  readonly attempt: Attempt;
}

/** What Enter does once the round has ended. */
function wayOn(game: Game, attempt: Attempt): { label: string; run: () => void } | undefined {
  const result = attempt.result.value;
  if (attempt.isDemo.value)
    return attempt.isOver.value ? { label: 'Your turn', run: () => attempt.takeBack('restart') } : undefined;
  if (!result) return undefined;
  if (result.hasNext)
    return { label: attempt.isForgiving ? 'Next level' : 'Next floor', run: () => game.start({ type: 'startNext' }) };
  if (result.won) return { label: 'Back to the menu', run: () => game.leave() };
  return attempt.isForgiving
    ? { label: 'Try again', run: () => attempt.takeBack('restart') }
    : { label: 'Climb again', run: () => game.start({ type: 'startTower' }) };
}

function Ending({ attempt }: Props): JSX.Element | null {
  const game = usePart(Game);
  const way = wayOn(game, attempt);
  if (!way) return null;
  const { round, player } = attempt;
  const result = attempt.result.value;
  const failure = player.outcome.value === 'lost' ? 'A grain met a spike' : 'Out of moves';
  const success = player.outcome.value === 'won' ? `Won in ${counted(player.moveNumber.value, 'move')}` : 'Passed';
  return (
    <div class="round-end floating" role="status">
      <h2>{attempt.isDemo.value ? 'That is the solution' : result?.won ? success : failure}</h2>
      {result?.won && attempt.isForgiving && <Stars count={result.stars} />}
      {result?.won && attempt.isForgiving && result.stars < 3 && <p>Three stars for {counted(round.par, 'move')}.</p>}
      {result?.clockEarned && <p>You earned a sand-clock.</p>}
      {result?.news.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <div class="button-row">
        <Button look="primary" label={way.label} shortcut="Enter" onClick={way.run} />
        {result && attempt.isForgiving && !result.won && (
          <Button look="secondary" label="Undo the last move" shortcut="Z" onClick={() => attempt.takeBack('undo')} />
        )}
        {result?.won && attempt.isForgiving && result.stars < 3 && (
          <Button look="secondary" label="Try again" shortcut="R" onClick={() => attempt.takeBack('restart')} />
        )}
      </div>
    </div>
  );
}

function keysOf(game: Game, attempt: Attempt): KeyGroup[] {
  const bindings = [
    ...moveBindings(attempt),
    ...undoBindings((action) => attempt.takeBack(action)),
    { keys: ['H'], does: 'Hint, for a sand-clock', run: () => attempt.askForHint() },
    { keys: ['Enter'], does: 'Go on, once the round is over', run: () => wayOn(game, attempt)?.run() },
    // A slip of the finger should not end a climb.
    ...(attempt.isForgiving ? [{ keys: ['Escape'], does: 'Back to the menu', run: () => game.leave() }] : []),
    { keys: ['Shift, twice'], does: 'The console' },
  ];
  return [{ title: 'Play', bindings }, viewKeys(game, attempt.player.camera)];
}

function Chamber({ attempt: { player, movePreviews, level } }: Props): JSX.Element {
  const scene = useMemo(
    () =>
      (view: View): Shape[] => [...momentShapes(level.board, player.moment.value, view), ...movePreviews.shapes(view)],
    [player],
  );
  return (
    <BoardView
      camera={player.camera}
      scene={scene}
      label="The chamber. The left and right arrows turn it, and Space flips it."
    />
  );
}

export function RoundScreen({ attempt }: Props): JSX.Element {
  const game = usePart(Game);
  const { round, level, player } = attempt;
  const keys = useMemo(() => keysOf(game, attempt), [attempt]);
  useKeys(keys);
  useLayoutEffect(() => {
    focusBoard();
    return attempt.begin();
  }, [attempt]);
  return (
    <div class="game round" data-kind={round.kind}>
      <header class="toolbar">
        <Button
          icon="arrow-left"
          label={attempt.isForgiving ? 'Back to the menu' : 'Leave the tower'}
          onClick={() => game.leave()}
        />
        <h1>
          {round.place}
          {level.title && round.kind === 'campaign' && <span class="quiet"> · {level.title}</span>}
        </h1>
        {attempt.isForgiving && (
          <ButtonGroup label="Game">
            <TakeBackButtons
              canUndo={player.canUndo.value}
              takeBack={(action) => attempt.takeBack(action)}
              hint={() => attempt.askForHint()}
            />
          </ButtonGroup>
        )}
        {attempt.isForgiving && <Clocks />}
        <ButtonGroup label="More" class="view-buttons">
          {attempt.isForgiving && (
            <Button
              look="secondary"
              icon="edit"
              label="Open in editor"
              help="Makes a copy to change."
              onClick={() => game.post({ type: 'openInEditor' })}
            />
          )}
          <Button icon="question" label="Keys and rules" shortcut="?" onClick={() => (game.helpOpen.value = true)} />
        </ButtonGroup>
      </header>
      <main class="stage">
        <Counters player={player} limit={round.limit} />
        {level.hint && <p class="level-hint">{level.hint}</p>}
        <div class="board-area">
          <Chamber attempt={attempt} />
          <Notices />
        </div>
        <div class="under-chamber">
          <Deck
            previews
            player={player}
            movePreviews={attempt.movePreviews}
            hinted={attempt.hinted.value}
            over={!attempt.takesMoves.value}
          />
          <Ending attempt={attempt} />
        </div>
      </main>
      <HelpSheet keys={keys} />
    </div>
  );
}
