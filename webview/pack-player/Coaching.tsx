import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PackPuzzle } from '../../src/game/puzzles';
import { CellPicture } from '../board/Picture';
import { usePart } from '../host/context';
import { Button, Icon } from '../ui/controls';
import { goalWords } from './Help';
import { PackPlayer, type Visit } from './pack-player';

/** The goal tells of these. */
const PLAIN_TILES = ['floor', 'wall', 'sink'];

interface CoachingProps {
  readonly visit: Visit;
  /** Left out for a level that is in no pack. */
  readonly placed?: PackPuzzle;
}

/** What a player needs here: the goal, tiles not met before, and hints. The latest comes first, and all can be put away. */
export function Coaching({ visit: { attempt, hints }, placed }: CoachingProps): JSX.Element {
  const game = usePart(PackPlayer);
  const box = useRef<HTMLDivElement>(null);
  const words = hints.showsWords.value && attempt.puzzle.level.hint;
  const message = hints.message.value;
  const isHinting = Boolean(words || message);
  const showsGoal = !isHinting && placed?.number === 1;
  const tiles = message ? [] : (placed?.newTiles.filter(({ id }) => !PLAIN_TILES.includes(id)) ?? []);
  const isShown = hints.isShown.value && (isHinting || showsGoal || tiles.length > 0);
  useLayoutEffect(() => box.current?.scrollTo(0, 0), [message, words]);
  return (
    <div class="coaching" aria-live="polite">
      {isShown && (
        <div class="coaching-words" ref={box} tabIndex={0}>
          {message && <p class="move-hint">{message}</p>}
          {words && (
            <p class="level-hint">
              <Icon name="lightbulb" /> {words}
            </p>
          )}
          {showsGoal && (
            <p class="quiet">
              {goalWords()} <span class="by-touch">{l10n.t('Swipe sideways to turn, and up or down to flip.')}</span>
            </p>
          )}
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
      )}
      {isShown && (
        <Button icon="close" label={l10n.t('Put the hints away')} onClick={() => (hints.isShown.value = false)} />
      )}
    </div>
  );
}
