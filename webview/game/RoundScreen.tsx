import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { amount } from '../../src/core/amounts';
import { builtInWords } from '../../src/game/level-words';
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
    return attempt.isOver.value ? { label: l10n.t('Your turn'), run: () => attempt.takeBack('restart') } : undefined;
  if (!result) return undefined;
  if (result.hasNext)
    return {
      label: attempt.isForgiving ? l10n.t('Next level') : l10n.t('Next floor'),
      run: () => game.start({ type: 'startNext' }),
    };
  if (result.won) return { label: l10n.t('Back to the menu'), run: () => game.leave() };
  return attempt.isForgiving
    ? { label: l10n.t('Try again'), run: () => attempt.takeBack('restart') }
    : { label: l10n.t('Climb again'), run: () => game.start({ type: 'startTower' }) };
}

function Ending({ attempt }: Props): JSX.Element | null {
  const game = usePart(Game);
  const way = wayOn(game, attempt);
  if (!way) return null;
  const { round, player } = attempt;
  const result = attempt.result.value;
  const failure = player.outcome.value === 'lost' ? l10n.t('A grain met a spike') : l10n.t('Out of moves');
  const success =
    player.outcome.value === 'won'
      ? l10n.t('Won in {0}', amount.moves(player.moveNumber.value))
      : l10n.t({ message: 'Passed', comment: ['A level that was skipped'] });
  return (
    <div class="round-end floating" role="status">
      <h2>{attempt.isDemo.value ? l10n.t('That is the solution') : result?.won ? success : failure}</h2>
      {result?.won && attempt.isForgiving && <Stars count={result.stars} />}
      {result?.won && attempt.isForgiving && result.stars < 3 && (
        <p>{l10n.t('Three stars for {0}.', amount.moves(round.par))}</p>
      )}
      {result?.clockEarned && <p>{l10n.t('You earned a sand-clock.')}</p>}
      {result?.news.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <div class="button-row">
        <Button look="primary" label={way.label} shortcut="Enter" onClick={way.run} />
        {result && attempt.isForgiving && !result.won && (
          <Button
            look="secondary"
            label={l10n.t('Undo the last move')}
            shortcut="Z"
            onClick={() => attempt.takeBack('undo')}
          />
        )}
        {result?.won && attempt.isForgiving && result.stars < 3 && (
          <Button
            look="secondary"
            label={l10n.t('Try again')}
            shortcut="R"
            onClick={() => attempt.takeBack('restart')}
          />
        )}
      </div>
    </div>
  );
}

function keysOf(game: Game, attempt: Attempt): KeyGroup[] {
  const bindings = [
    ...moveBindings(attempt),
    ...undoBindings((action) => attempt.takeBack(action)),
    {
      keys: ['H'],
      does: attempt.round.kind === 'pack' ? l10n.t('Hint') : l10n.t('Hint, for a sand-clock'),
      run: () => attempt.askForHint(),
    },
    { keys: ['Enter'], does: l10n.t('Go on, once the round is over'), run: () => wayOn(game, attempt)?.run() },
    // A slip of the finger should not end a climb.
    ...(attempt.isForgiving ? [{ keys: ['Escape'], does: l10n.t('Back to the menu'), run: () => game.leave() }] : []),
    { keys: ['Shift'], shownAs: l10n.t('Shift, twice'), does: l10n.t('The console') },
  ];
  return [
    { title: l10n.t({ message: 'Play', comment: ['The keys for playing the game'] }), bindings },
    viewKeys(game, attempt.player.camera),
  ];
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
      label={l10n.t('The chamber. The left and right arrows turn it, and Space flips it.')}
    />
  );
}

export function RoundScreen({ attempt }: Props): JSX.Element {
  const game = usePart(Game);
  const { round, level, player } = attempt;
  const keys = useMemo(() => keysOf(game, attempt), [attempt]);
  const isPack = round.kind === 'pack';
  const worded = (field: 'title' | 'hint', text: string): string => (isPack ? text : builtInWords(field, text));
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
          label={attempt.isForgiving ? l10n.t('Back to the menu') : l10n.t('Leave the tower')}
          onClick={() => game.leave()}
        />
        <h1>
          {round.place}
          {level.title && (isPack || round.kind === 'campaign') && (
            <span class="quiet"> · {worded('title', level.title)}</span>
          )}
        </h1>
        {attempt.isForgiving && (
          <ButtonGroup label={l10n.t('Game')}>
            <TakeBackButtons
              canUndo={player.canUndo.value}
              takeBack={(action) => attempt.takeBack(action)}
              hint={() => attempt.askForHint()}
            />
          </ButtonGroup>
        )}
        {attempt.isForgiving && !isPack && <Clocks />}
        <ButtonGroup label={l10n.t('More')} class="view-buttons">
          {attempt.isForgiving && (
            <Button
              look="secondary"
              icon="edit"
              label={l10n.t('Open in editor')}
              help={isPack ? undefined : l10n.t('Makes a copy to change.')}
              onClick={() => game.post({ type: 'openInEditor' })}
            />
          )}
          <Button
            icon="question"
            label={l10n.t('Keys and rules')}
            shortcut="?"
            onClick={() => (game.helpOpen.value = true)}
          />
        </ButtonGroup>
      </header>
      <main class="stage">
        <Counters player={player} limit={round.limit} />
        <div aria-live="polite">
          {level.hint && attempt.showsLevelHint.value && <p class="level-hint">{worded('hint', level.hint)}</p>}
        </div>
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
