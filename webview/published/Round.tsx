import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { amount } from '../../src/core/amounts';
import { momentShapes } from '../../src/scene/sand';
import type { View } from '../../src/scene/view';
import { BoardView } from '../board/BoardView';
import { CellPicture } from '../board/Picture';
import { Stars } from '../game/Stars';
import { usePart } from '../host/context';
import { focusBoard } from '../host/focus';
import { moveBindings, undoBindings } from '../player/controls';
import { Counters } from '../player/Counters';
import { Deck } from '../player/Deck';
import { Button, Icon } from '../ui/controls';
import { useKeys, type KeyGroup } from '../ui/keys';
import { Notices } from '../ui/Notices';
import { viewKeys } from '../ui/view-keys';
import { Bar } from './Bar';
import { Confetti } from './Confetti';
import { goalWords } from './Help';
import { commonBindings } from './keys';
import { PublishedGame, type Visit } from './published';
import { Sound } from './sound';
import { swipesOn } from './swipes';

/** The goal tells of these. */
const PLAIN_TILES = ['floor', 'wall', 'sink'];

interface Props {
  readonly visit: Visit;
}

function keysOf(game: PublishedGame, { attempt }: Visit): KeyGroup[] {
  const bindings = [
    ...moveBindings(attempt),
    ...undoBindings((action) => attempt.takeBack(action)),
    { keys: ['H'], does: l10n.t('Hint'), run: () => game.askForHint() },
    { keys: ['Enter'], does: l10n.t('Go on, once the round is over'), run: () => game.goOn() },
    { keys: ['Escape'], does: l10n.t('Levels'), run: () => game.show('levels') },
    ...commonBindings(game),
  ];
  return [{ title: l10n.t('Game'), bindings }, viewKeys(game, attempt.player.camera)];
}

function Chamber({ visit: { attempt } }: Props): JSX.Element {
  const { player, movePreviews, level } = attempt;
  const parts = useMemo(
    () => ({
      scene: (view: View) => [...momentShapes(level.board, player.moment.value, view), ...movePreviews.shapes(view)],
      pointer: swipesOn(player.camera, (move) => attempt.act(move)),
    }),
    [attempt],
  );
  return (
    <BoardView
      camera={player.camera}
      {...parts}
      label={l10n.t('The chamber. The left and right arrows turn it, and Space flips it.')}
    />
  );
}

/** What a newcomer needs here: the goal, tiles not met before, and the designer's hint once it is asked for. */
function Coaching({ visit: { puzzle, attempt } }: Props): JSX.Element {
  const game = usePart(PublishedGame);
  const tiles = puzzle.newTiles.filter(({ id }) => !PLAIN_TILES.includes(id));
  return (
    <div class="coaching">
      <div aria-live="polite">
        {attempt.showsLevelHint.value ? (
          <p class="level-hint">
            <Icon name="lightbulb" /> {puzzle.hint}
          </p>
        ) : (
          puzzle.number === 1 && (
            <p class="quiet">
              {goalWords()} <span class="by-touch">{l10n.t('Swipe sideways to turn, and up or down to flip.')}</span>
            </p>
          )
        )}
      </div>
      <Notices />
      {tiles.map(({ id, title, tile = 0 }) => (
        <Button
          key={id}
          look="secondary"
          label={l10n.t({ message: 'New: {0}', comment: ['A tile'], args: [title()] })}
          onClick={() => game.readCodex(id)}
        >
          <CellPicture cell={tile} size={22} />
        </Button>
      ))}
    </div>
  );
}

function Result({ visit: { attempt, puzzle } }: Props): JSX.Element | null {
  const game = usePart(PublishedGame);
  const result = attempt.result.value;
  // The button that made the last move is out of use, and Enter should go on.
  useLayoutEffect(() => void (result && focusBoard()), [result]);
  if (!result) return null;
  const { won, stars, hasNext } = result;
  const failure = attempt.player.outcome.value === 'lost' ? l10n.t('A grain met a spike') : l10n.t('Out of moves');
  const onward = hasNext ? l10n.t('Next level') : l10n.t('See the ending');
  return (
    <div class={`round-end ${won ? 'won' : ''}`}>
      {won && <Stars count={stars} />}
      <h2>{won ? l10n.t('Won in {0}', amount.moves(attempt.player.moveNumber.value)) : failure}</h2>
      {won && stars < 3 && <p>{l10n.t('Three stars for {0}.', amount.moves(puzzle.solution.length))}</p>}
      <div class="button-row">
        <Button
          look="primary"
          label={won ? onward : l10n.t('Try again')}
          shortcut="Enter"
          onClick={() => game.goOn()}
        />
      </div>
    </div>
  );
}

export function Round({ visit }: Props): JSX.Element {
  const game = usePart(PublishedGame);
  const sound = usePart(Sound);
  const { attempt, puzzle } = visit;
  const { player } = attempt;
  useKeys(useMemo(() => keysOf(game, visit), [visit]));
  useLayoutEffect(() => {
    focusBoard();
    return sound.follow(attempt);
  }, [attempt]);
  const result = attempt.result.value;
  return (
    <div class="screen" data-screen="round">
      <Bar>
        <Button icon="levels" label={l10n.t('Levels')} shortcut="Escape" onClick={() => game.show('levels')} />
        <h1>
          <span class="level-number">{puzzle.number}</span> {puzzle.title}
        </h1>
      </Bar>
      <main class="round">
        <Counters player={player} limit={puzzle.limit} />
        <Coaching visit={visit} />
        <div class="board-area">
          <Chamber visit={visit} />
        </div>
        <div class="under-chamber">
          <Deck
            previews
            player={player}
            movePreviews={attempt.movePreviews}
            hinted={attempt.hinted.value}
            over={!attempt.takesMoves.value}
          />
          <div role="status">
            <Result visit={visit} />
          </div>
        </div>
        <div class="take-backs">
          <Button
            look="secondary"
            icon="discard"
            label={l10n.t('Undo')}
            shortcut="Z"
            disabled={!player.canUndo.value}
            onClick={() => attempt.takeBack('undo')}
          />
          <Button
            look="secondary"
            icon="restart"
            label={l10n.t('Restart')}
            shortcut="R"
            onClick={() => attempt.takeBack('restart')}
          />
          <Button
            look="secondary"
            icon="lightbulb"
            label={l10n.t('Hint')}
            shortcut="H"
            disabled={result !== undefined}
            onClick={() => game.askForHint()}
          />
        </div>
      </main>
      {result?.won && <Confetti grains={24 * result.stars} />}
    </div>
  );
}
