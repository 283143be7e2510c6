import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { playthrough } from '../../src/engine/playthrough';
import { parseLevel } from '../../src/format/parse';
import { builtInWords } from '../../src/game/level-words';
import { usePart } from '../host/context';
import { moveBindings } from '../player/controls';
import { GamePicture } from '../player/GamePicture';
import { Player } from '../player/player';
import { Button } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { Bar, SmallPrint } from './Bar';
import { Fitted } from './Fitted';
import { MoveLegend } from './Help';
import { commonBindings } from './keys';
import { PackPlayer } from './pack-player';
import { StarTally } from './Stars';

/** It has no sink, so it can be turned for ever, and gives away no level. */
const TOY = `
# r y b g o #
. . p r y . .
. # . b . # .
. . . . . . .
. # . # . # .
. . . . . . .
# . . . . . #`;
const OPENING_MOVES = 'RFL';
const OPENING_SPEED = 0.7;

function ToyPicture({ player }: { readonly player: Player }): JSX.Element {
  return <GamePicture game={player.game.value} moment={player.moment.value} size={400} />;
}

/** A chamber that shows each move once, and is then the player's to turn. */
function Toy({ player }: { readonly player: Player }): JSX.Element {
  const { game, moveNumber, isAtRest } = player;
  return (
    <div class="toy">
      <ToyPicture player={player} />
      <MoveLegend
        shown={isAtRest.value ? undefined : game.value.moves[moveNumber.value - 1]}
        onPick={(move) => player.act(player.outcome.value === 'playing' ? move : 'restart')}
      />
    </div>
  );
}

export function Title(): JSX.Element {
  const game = usePart(PackPlayer);
  const { session } = game;
  const { title, author, intro, isCampaign } = session.pack;
  const cover = session.puzzles.find(({ path }) => path === session.pack.cover);
  const player = useMemo(
    () => new Player(game, playthrough((cover ?? parseLevel(TOY)).level.board), () => OPENING_SPEED),
    [game, cover],
  );
  useLayoutEffect(() => {
    if (game.display.reducedMotion.peek()) player.jumpToMove(0);
    else player.show(player.game.peek().play(cover?.solution ?? OPENING_MOVES));
    return () => player.playhead.jumpTo(0);
  }, [player]);
  const next = session.firstUnwon;
  const hasBegun = session.puzzles.some((puzzle) => session.isWon(puzzle));
  const begin = next
    ? hasBegun
      ? l10n.t('Continue: {0}', next.title)
      : l10n.t({ message: 'Play', comment: ['The button that starts a published game'] })
    : l10n.t('Play again');
  const start = (): void => game.open(next ?? session.puzzles[0]);
  const bindings = [{ keys: ['Enter'], does: begin, run: start }, ...moveBindings(player), ...commonBindings(game)];
  useKeys([{ title, bindings }]);
  return (
    <div class="screen" data-screen="title">
      <Bar>{hasBegun && <StarTally />}</Bar>
      <main class="scrolls cover">
        <div class="cover-words">
          <h1>
            <Fitted>{title}</Fitted>
          </h1>
          {author && (
            <p class="author">{l10n.t({ message: 'by {0}', comment: ['The author of a pack'], args: [author] })}</p>
          )}
          <div class="button-row">
            <Button look="primary" icon="play" label={begin} shortcut="Enter" onClick={start} />
            <Button look="secondary" icon="table" label={l10n.t('Levels')} onClick={() => game.show('levels')} />
          </div>
          {intro && <p class="story">{isCampaign ? builtInWords('intro', intro, 'chapter') : intro}</p>}
        </div>
        <Toy player={player} />
        <SmallPrint />
      </main>
    </div>
  );
}
