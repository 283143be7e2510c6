import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Chapter, PackPuzzle } from '../../src/game/puzzles';
import { chamberShapes } from '../../src/scene/chamber';
import { tintedPalette } from '../../src/scene/palette';
import { Picture } from '../board/Picture';
import { usePart } from '../host/context';
import { Button, Icon, moveWithArrows } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { Bar, SmallPrint } from './Bar';
import { Fitted } from './Fitted';
import { commonBindings } from './keys';
import { PackPlayer } from './pack-player';
import { Stars, StarTally } from './Stars';

/** For the styles: the colour, and the same as a faint glow. */
export function tintStyle(tint: string): Record<string, string> {
  return { '--gf-tint': tint, '--gf-glow': `${tint}47` };
}

function Card({ puzzle, tint }: { readonly puzzle: PackPuzzle; readonly tint: string }): JSX.Element {
  const game = usePart(PackPlayer);
  const { session } = game;
  const { board, role } = puzzle.level;
  return (
    <button
      type="button"
      class={`level-card ${puzzle === session.firstUnwon ? 'next' : ''}`}
      disabled={!session.isOpen(puzzle)}
      data-level={puzzle.path}
      onClick={() => game.open(puzzle)}
    >
      <span class="level-number">{puzzle.number}</span>
      <Picture
        board={board}
        size={160}
        scene={(view) => chamberShapes(board, { ...view, palette: tintedPalette(view.palette, tint) })}
      />
      <span class="level-title">
        <Fitted>{puzzle.title}</Fitted>
      </span>
      {role && <span class="role">{role === 'bonus' ? l10n.t('Bonus') : l10n.t('Lesson')}</span>}
      {session.isWon(puzzle) && !session.starsOf(puzzle) ? (
        <span class="role">{l10n.t('Finished, with no star')}</span>
      ) : (
        <Stars count={session.starsOf(puzzle)} />
      )}
    </button>
  );
}

function ChapterCards({ chapter, needed }: { readonly chapter: Chapter; readonly needed: number }): JSX.Element {
  const { title, intro, tint, puzzles } = chapter;
  return (
    <section class="chapter" style={tintStyle(tint)}>
      {title && (
        <h2>
          <Fitted>{title}</Fitted>
        </h2>
      )}
      {intro && <p class="story">{intro}</p>}
      {needed > 0 && (
        <p class="tally quiet">
          <Icon name="lock" />
          {needed === 1
            ? l10n.t('Win 1 more level of the chapter before.')
            : l10n.t('Win {0} more levels of the chapter before.', needed)}
        </p>
      )}
      <div class="level-cards">
        {puzzles.map((puzzle) => (
          <Card key={puzzle.path} puzzle={puzzle} tint={tint} />
        ))}
      </div>
    </section>
  );
}

/** Every level, with the keyboard on the one to play. */
export function LevelList(): JSX.Element {
  const game = usePart(PackPlayer);
  const { session } = game;
  useLayoutEffect(() => {
    if (document.activeElement?.matches('[role=tab]')) return;
    const { number } = game.lastOpened ?? session.firstUnwon ?? session.puzzles[0];
    document.querySelectorAll<HTMLElement>('.level-card')[number - 1]?.focus();
  }, [game]);
  return (
    <div onKeyDown={moveWithArrows}>
      {!session.puzzles.every((puzzle) => session.isOpen(puzzle)) && session.pack.openLevels && (
        <p class="quiet">{l10n.t('Each level that you win opens another.')}</p>
      )}
      {session.chapters.map((chapter, index) => (
        <ChapterCards key={index} chapter={chapter} needed={session.winsNeeded(index)} />
      ))}
      {!session.firstUnwon && (
        <div class="button-row centred">
          <Button look="secondary" label={l10n.t('See the ending')} onClick={() => game.show('ending')} />
        </div>
      )}
    </div>
  );
}

export function Levels(): JSX.Element {
  const game = usePart(PackPlayer);
  const back = { keys: ['Escape'], does: l10n.t('Back to the title'), run: () => game.show('title') };
  useKeys([{ title: l10n.t('Levels'), bindings: [back, ...commonBindings(game)] }]);
  return (
    <div class="screen" data-screen="levels">
      <Bar>
        <Button icon="arrow-left" label={back.does} shortcut="Escape" onClick={back.run} />
        <h1>
          <Fitted>{game.session.pack.title}</Fitted>
        </h1>
        <StarTally />
      </Bar>
      <main class="scrolls">
        <LevelList />
        <SmallPrint />
      </main>
    </div>
  );
}
