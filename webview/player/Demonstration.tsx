import { effect, signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Playthrough } from '../../src/engine/types';
import { usePart } from '../host/context';
import { Page } from '../host/page';
import { Button } from '../ui/controls';
import { GamePicture } from './GamePicture';
import { MoveStrip } from './MoveStrip';
import { Player } from './player';

const DEMONSTRATION_SPEED = 0.5;
const MILLISECONDS_BETWEEN_LOOPS = 1400;

function Screen({ player }: { readonly player: Player }): JSX.Element {
  return <GamePicture game={player.game.value} moment={player.moment.value} size={340} />;
}

/** Plays a game again and again. */
export function Demonstration({ game }: { readonly game: Playthrough }): JSX.Element {
  const page = usePart(Page);
  const { player, looping } = useMemo(
    () => ({
      player: new Player(page, game, () => DEMONSTRATION_SPEED),
      looping: signal(!page.display.reducedMotion.peek()),
    }),
    [game],
  );
  useLayoutEffect(() => {
    const { playhead } = player;
    const stop = effect(() => {
      if (!looping.value) return playhead.pause();
      if (playhead.running) return undefined;
      const isOver = playhead.beat.peek() >= playhead.length();
      const timer = setTimeout(() => playhead.toggle(), MILLISECONDS_BETWEEN_LOOPS / (isOver ? 1 : 4));
      return () => clearTimeout(timer);
    });
    return () => {
      stop();
      playhead.jumpTo(0);
    };
  }, [player, looping]);
  return (
    <div class="demonstration">
      <Screen player={player} />
      <div class="button-row">
        <Button
          icon={looping.value ? 'debug-pause' : 'play'}
          label={looping.value ? l10n.t('Pause') : l10n.t('Run')}
          onClick={() => (looping.value = !looping.value)}
        />
        <MoveStrip
          label={l10n.t('Moves')}
          moves={player.game.value.moves}
          present={player.moveNumber.value}
          onPick={(move) => player.jumpToMove(move)}
        />
      </div>
    </div>
  );
}
