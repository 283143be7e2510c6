import { effect, signal, type Signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { demonstrationOf, type CodexPage } from '../../src/game/codex';
import { CellPicture } from '../board/Picture';
import { usePart } from '../host/context';
import { Page } from '../host/page';
import { GamePicture } from '../player/GamePicture';
import { MoveStrip } from '../player/MoveStrip';
import { Player } from '../player/player';
import { Button, ButtonGroup, Icon } from '../ui/controls';
import { DEMONSTRATIONS } from './demonstrations';

const DEMONSTRATION_SPEED = 0.5;
const MILLISECONDS_BETWEEN_LOOPS = 1400;

function Screen({ player }: { readonly player: Player }): JSX.Element {
  return <GamePicture game={player.game.value} moment={player.moment.value} size={340} />;
}

function Demonstration({ text }: { readonly text: string }): JSX.Element {
  const page = usePart(Page);
  const { player, looping } = useMemo(
    () => ({
      player: new Player(page, demonstrationOf(text), () => DEMONSTRATION_SPEED),
      looping: signal(!page.display.reducedMotion.peek()),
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

interface CodexBookProps {
  readonly pages: readonly CodexPage[];
  /** The id of the open page. */
  readonly chosen: Signal<string>;
}

export function CodexBook({ pages, chosen }: CodexBookProps): JSX.Element {
  const page = pages.find(({ id }) => id === chosen.value) ?? pages[0];
  const text = page.text ?? DEMONSTRATIONS[page.id];
  return (
    <div class="codex">
      <ButtonGroup label={l10n.t('Pages')} class="codex-pages">
        {pages.map(({ id, title, tile, text }) => (
          <Button key={id} label={title()} pressed={id === page.id} onClick={() => (chosen.value = id)}>
            {tile === undefined ? <Icon name={text ? 'sparkle' : 'book'} /> : <CellPicture cell={tile} size={20} />}{' '}
            {title()}
          </Button>
        ))}
      </ButtonGroup>
      <article>
        <h2>{page.title()}</h2>
        <p>{page.rule()}</p>
        <Demonstration text={text} />
        <p class="quiet">{page.watch()}</p>
      </article>
    </div>
  );
}
