import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { builtInWords } from '../../src/game/level-words';
import { chamberShapes } from '../../src/scene/chamber';
import { Picture } from '../board/Picture';
import { Stars } from '../game/Stars';
import { usePart } from '../host/context';
import { Button, Icon, moveWithArrows } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { Bar, SmallPrint, StarTally } from './Bar';
import { commonBindings } from './keys';
import { PublishedGame } from './published';
import type { PackPuzzle } from './pack-puzzles';

function Card({ puzzle }: { readonly puzzle: PackPuzzle }): JSX.Element {
  const game = usePart(PublishedGame);
  const { board } = puzzle.level;
  return (
    <button
      type="button"
      class={`level-card ${puzzle === game.firstUnwon.value ? 'next' : ''}`}
      disabled={!game.isOpen(puzzle)}
      data-level={puzzle.path}
      onClick={() => game.open(puzzle)}
    >
      <span class="level-number">{puzzle.number}</span>
      <Picture board={board} size={160} scene={(view) => chamberShapes(board, view)} />
      <span class="level-title">{puzzle.title}</span>
      <Stars count={game.progress.starsOf(puzzle.path)} />
    </button>
  );
}

function Chapter({ index }: { readonly index: number }): JSX.Element {
  const game = usePart(PublishedGame);
  const { title, intro } = game.pack.chapters[index];
  const needed = game.winsNeeded(index);
  return (
    <section class="chapter">
      {title && <h2>{builtInWords('title', title, 'chapter')}</h2>}
      {intro && <p class="story">{builtInWords('intro', intro, 'chapter')}</p>}
      {needed > 0 && (
        <p class="tally quiet">
          <Icon name="lock" />
          {needed === 1
            ? l10n.t('Win 1 more level of the chapter before.')
            : l10n.t('Win {0} more levels of the chapter before.', needed)}
        </p>
      )}
      <div class="level-cards">
        {game.puzzles.map((puzzle) => puzzle.chapter === index && <Card key={puzzle.path} puzzle={puzzle} />)}
      </div>
    </section>
  );
}

export function Levels(): JSX.Element {
  const game = usePart(PublishedGame);
  const back = { keys: ['Escape'], does: l10n.t('Back to the title'), run: () => game.show('title') };
  useKeys([{ title: l10n.t('Levels'), bindings: [back, ...commonBindings(game)] }]);
  useLayoutEffect(() => {
    const { number } = game.lastOpened ?? game.firstUnwon.peek() ?? game.puzzles[0];
    document.querySelectorAll<HTMLElement>('.level-card')[number - 1].focus();
  }, [game]);
  return (
    <div class="screen" data-screen="levels">
      <Bar>
        <Button icon="arrow-left" label={back.does} shortcut="Escape" onClick={back.run} />
        <h1>{game.pack.title}</h1>
        <StarTally />
      </Bar>
      <main class="scrolls" onKeyDown={moveWithArrows}>
        {game.pack.chapters.map((_, index) => (
          <Chapter key={index} index={index} />
        ))}
        {!game.firstUnwon.value && (
          <div class="button-row">
            <Button look="secondary" label={l10n.t('See the ending')} onClick={() => game.show('ending')} />
          </div>
        )}
        <SmallPrint />
      </main>
    </div>
  );
}
