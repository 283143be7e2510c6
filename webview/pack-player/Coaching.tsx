import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { TRICK_TABLE } from '../../src/core/tricks';
import type { PackPuzzle } from '../../src/game/puzzles';
import { CellPicture } from '../board/Picture';
import { usePart } from '../host/context';
import { Button, Icon } from '../ui/controls';
import { goalWords } from './Help';
import { PackPlayer, type Visit } from './pack-player';
import { Rewind } from './Rewind';
import { setbackWords } from './setback';

/** The goal tells of these. */
const PLAIN_TILES = ['floor', 'wall', 'sink'];

interface CoachingProps {
  readonly visit: Visit;
  /** Left out for a level that is in no pack. */
  readonly placed?: PackPuzzle;
}

/** What a player needs here: the intro or the goal, tiles not met before, and hints. The latest comes first, and all can be put away. */
export function Coaching({ visit, placed }: CoachingProps): JSX.Element {
  const { attempt, hints } = visit;
  const { level, nudge } = attempt.puzzle;
  const game = usePart(PackPlayer);
  const box = useRef<HTMLDivElement>(null);
  const words = hints.showsWords.value && level.hint;
  const trick = hints.showsNudge.value && nudge?.trick;
  // Once the try has ended, its card tells of this.
  const setback = !attempt.result.value && hints.setback.value;
  const message = hints.message.value;
  const isHinting = Boolean(words || trick || message || setback);
  const intro = !isHinting && level.intro;
  const showsGoal = !isHinting && !intro && placed?.number === 1;
  const tiles = isHinting ? [] : (placed?.newTiles.filter(({ id }) => !PLAIN_TILES.includes(id)) ?? []);
  const isShown = hints.isShown.value && (isHinting || Boolean(intro) || showsGoal || tiles.length > 0);
  useLayoutEffect(() => box.current?.scrollTo(0, 0), [message, words, trick, setback]);
  return (
    <div class={`coaching ${isHinting ? '' : 'opening'}`} aria-live="polite">
      {isShown && (
        <div class="coaching-words" ref={box} tabIndex={0}>
          {message && <p class="move-hint">{message}</p>}
          {setback && (
            <p class="move-hint setback">
              {setbackWords(setback)} <Rewind visit={visit} />
            </p>
          )}
          {trick && <p class="nudge">{l10n.t('Look at the lit cell. {0}', TRICK_TABLE[trick].sentence())}</p>}
          {intro && <p class="intro">{intro}</p>}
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
