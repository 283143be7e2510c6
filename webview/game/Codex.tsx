import { effect, signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { CODEX, demonstrationOf } from '../../src/game/codex';
import { CellPicture } from '../board/Picture';
import { usePart } from '../host/context';
import { GamePicture } from '../player/GamePicture';
import { MoveStrip } from '../player/MoveStrip';
import { Player } from '../player/player';
import { Button, ButtonGroup, Icon } from '../ui/controls';
import { Game } from './game';

const DEMONSTRATION_SPEED = 0.5;
const MILLISECONDS_BETWEEN_LOOPS = 1400;

function Screen({ player }: { readonly player: Player }): JSX.Element {
  const game = usePart(Game);
  return (
    <GamePicture game={player.game.value} moment={player.moment.value} size={game.display.isNarrow.value ? 220 : 340} />
  );
}

function Demonstration({ text }: { readonly text: string }): JSX.Element {
  const game = usePart(Game);
  const { player, looping } = useMemo(
    () => ({
      player: new Player(game, demonstrationOf(text), () => DEMONSTRATION_SPEED),
      looping: signal(!game.display.reducedMotion.peek()),
    }),
    [text],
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

export function Codex(): JSX.Element {
  const game = usePart(Game);
  const page = CODEX.find(({ id }) => id === game.codexPage.value) ?? CODEX[0];
  const text = game.demonstrations.value[page.id];
  useLayoutEffect(() => game.post({ type: 'readCodex', page: page.id }), [page]);
  return (
    <div class="codex">
      <ButtonGroup label={l10n.t('Pages')} class="codex-pages">
        {CODEX.map(({ id, title, tile }) => (
          <Button key={id} label={title()} pressed={id === page.id} onClick={() => (game.codexPage.value = id)}>
            {tile === undefined ? <Icon name="book" /> : <CellPicture cell={tile} size={20} />} {title()}
          </Button>
        ))}
      </ButtonGroup>
      <article>
        <h2>{page.title()}</h2>
        <p>{page.rule()}</p>
        {text !== undefined && <Demonstration text={text} />}
        <p class="quiet">{page.watch()}</p>
      </article>
    </div>
  );
}
