import * as l10n from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { amount } from '../../src/core/amounts';
import { tintedPalette } from '../../src/scene/palette';
import { litShapes } from '../../src/scene/parts';
import { momentShapes } from '../../src/scene/sand';
import type { View } from '../../src/scene/view';
import { BoardView } from '../board/BoardView';
import { usePart } from '../host/context';
import { focusBoard } from '../host/focus';
import { moveBindings, undoBindings } from '../player/controls';
import { Counters } from '../player/Counters';
import { Deck } from '../player/Deck';
import { Button } from '../ui/controls';
import { filled } from '../ui/filled';
import { useKeys, type KeyGroup } from '../ui/keys';
import { viewKeys } from '../ui/view-keys';
import { Bar } from './Bar';
import { Coaching } from './Coaching';
import { Confetti } from './Confetti';
import { Fitted } from './Fitted';
import { commonBindings } from './keys';
import { tintStyle } from './Levels';
import { PackPlayer, type Visit } from './pack-player';
import { Rewind } from './Rewind';
import { setbackWords } from './setback';
import { Sound } from './sound';
import { Stars } from './Stars';
import { swipesOn } from './swipes';

interface Props {
  readonly visit: Visit;
}

function keysOf(game: PackPlayer, visit: Visit): KeyGroup[] {
  const { attempt, hints } = visit;
  const bindings = [
    ...moveBindings(attempt),
    ...undoBindings((action) => attempt.takeBack(action)),
    { keys: ['H'], does: l10n.t('Hint'), run: () => hints.ask() },
    { keys: ['Enter'], does: l10n.t('Go on, once the round is over'), run: () => game.wayOn(visit)?.run() },
    // A slip of the finger should not end a climb.
    { keys: attempt.isForgiving ? ['Escape'] : [], does: l10n.t('Levels'), run: () => game.show('levels') },
    ...commonBindings(game),
  ];
  return [{ title: l10n.t('Game'), bindings }, viewKeys(game, attempt.player.camera)];
}

function Chamber({ visit: { attempt, hints }, tint }: Props & { readonly tint: string }): JSX.Element {
  const { player, movePreviews, puzzle } = attempt;
  const palette = usePart(PackPlayer).display.palette.value;
  const parts = useMemo(() => {
    const tinted = tintedPalette(palette, tint);
    return {
      scene: (view: View) => [
        ...momentShapes(puzzle.level.board, player.moment.value, { ...view, palette: tinted }),
        ...movePreviews.shapes(view),
        ...litShapes((hints.showsNudge.value && hints.isShown.value && puzzle.nudge?.cells) || [], view),
      ],
      pointer: swipesOn(player.camera, (move) => attempt.act(move)),
    };
  }, [attempt, palette]);
  return (
    <BoardView
      camera={player.camera}
      {...parts}
      label={l10n.t('The chamber. The left and right arrows turn it, and Space flips it.')}
    />
  );
}

function headline({ attempt: { isDemo, result, player } }: Visit): string {
  if (isDemo.value) return l10n.t('That is the solution');
  if (player.outcome.value === 'won') return l10n.t('Won in {0}', amount.moves(player.moveNumber.value));
  if (result.value?.won) return l10n.t({ message: 'Passed', comment: ['A level that was skipped'] });
  return player.outcome.value === 'lost' ? l10n.t('A grain met a spike') : l10n.t('Out of moves');
}

function Result({ visit }: Props): JSX.Element | null {
  const way = usePart(PackPlayer).wayOn(visit);
  const { attempt } = visit;
  const { result, isForgiving, puzzle } = attempt;
  const setback = visit.hints.setback.value;
  // The button that made the last move is out of use, and Enter should go on.
  useLayoutEffect(() => void (result.value && focusBoard()), [result.value]);
  if (!way) return null;
  const { won = false, stars = 0, news = [] } = result.value ?? {};
  return (
    <div class={`round-end ${won ? 'won' : ''}`}>
      {won && isForgiving && <Stars count={stars} />}
      <h2>{headline(visit)}</h2>
      {won && isForgiving && stars < 3 && <p>{l10n.t('Three stars for {0}.', amount.moves(puzzle.solution.length))}</p>}
      {won && puzzle.level.outro && <p class="outro">{puzzle.level.outro}</p>}
      {setback && <p class="setback">{setbackWords(setback)}</p>}
      {news.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <div class="button-row">
        <Rewind visit={visit} />
        {attempt.mayPlayOn && setback?.kind !== 'fatal' && (
          <Button look="secondary" label={l10n.t('Play on, for no star')} onClick={() => attempt.playOn()} />
        )}
        <Button look="primary" label={way.label} shortcut="Enter" onClick={way.run} />
      </div>
    </div>
  );
}

function TakeBacks({ visit: { attempt, hints } }: Props): JSX.Element {
  return (
    <div class="take-backs">
      <Button
        look="secondary"
        icon="discard"
        label={l10n.t('Undo')}
        shortcut="Z"
        disabled={!attempt.player.canUndo.value}
        onClick={() => attempt.takeBack('undo')}
      />
      <Button
        look="secondary"
        icon="debug-restart"
        label={l10n.t('Restart')}
        shortcut="R"
        onClick={() => attempt.takeBack('restart')}
      />
      <Button look="secondary" icon="lightbulb" label={l10n.t('Hint')} shortcut="H" onClick={() => hints.ask()} />
    </div>
  );
}

/** `children` go in the bar. */
export function Round({ visit, children }: Props & { readonly children?: ComponentChildren }): JSX.Element {
  const game = usePart(PackPlayer);
  const sound = usePart(Sound);
  const { attempt, hints } = visit;
  const { player, puzzle, isForgiving } = attempt;
  useKeys(useMemo(() => keysOf(game, visit), [visit]));
  useLayoutEffect(() => {
    focusBoard();
    return sound.follow(attempt);
  }, [attempt]);
  const placed = game.session.puzzles.find((each) => each === puzzle);
  const { tint } = game.session.chapters[placed?.chapter ?? 0];
  const result = attempt.result.value;
  return (
    <div class="screen" data-screen="round" style={tintStyle(tint)}>
      <Bar>
        <Button
          icon={isForgiving ? 'table' : 'arrow-left'}
          label={isForgiving ? l10n.t('Levels') : l10n.t('Leave the tower')}
          shortcut={isForgiving ? 'Escape' : undefined}
          onClick={() => game.show('levels')}
        />
        <h1>
          <Fitted>
            {placed && <span class="level-number">{placed.number}</span>} {puzzle.title}
          </Fitted>
        </h1>
        {children}
      </Bar>
      <main class={`round ${game.wayOn(visit) ? 'ended' : ''}`}>
        <Counters isBrief player={player} limit={puzzle.limit}>
          {isForgiving && (
            <span data-counter="par">
              {filled(
                l10n.t({ message: '{0} in {1}', comment: ['Three stars, and the moves that earn them'] }),
                <Stars count={3} />,
                amount.moves(puzzle.solution.length),
              )}
            </span>
          )}
        </Counters>
        <Coaching visit={visit} placed={placed} />
        <div class="board-area">
          <Chamber visit={visit} tint={tint} />
        </div>
        <div class="under-chamber">
          <Deck
            previews
            player={player}
            movePreviews={attempt.movePreviews}
            hinted={hints.move.value}
            over={!attempt.takesMoves.value}
          />
          <div role="status">
            <Result visit={visit} />
          </div>
        </div>
        {isForgiving && <TakeBacks visit={visit} />}
      </main>
      {result?.won && <Confetti grains={24 * result.stars} />}
    </div>
  );
}
