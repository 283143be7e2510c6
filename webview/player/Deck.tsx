import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { RatedMove, Rating } from '../../src/analysis/playback/types';
import { amount } from '../../src/core/amounts';
import { MOVE_TABLE, type Move } from '../../src/core/moves';
import { capitalised } from '../../src/core/words';
import { usePart } from '../host/context';
import { Page } from '../host/page';
import { Icon, keepBoardFocused } from '../ui/controls';
import { MOVE_KEYS, type MovePreviews } from './controls';
import { GamePicture } from './GamePicture';
import { MoveArrow } from './MoveArrow';
import type { Player } from './player';

export const RATINGS: Readonly<Record<Rating, { words: () => string; icon: string }>> = {
  best: { words: () => l10n.t('Best'), icon: 'star-full' },
  wasteful: { words: () => l10n.t('Wasteful'), icon: 'history' },
  slow: { words: () => l10n.t('Too slow'), icon: 'watch' },
  fatal: { words: () => l10n.t('Fatal'), icon: 'error' },
  unknown: { words: () => l10n.t('Not known'), icon: 'question' },
};

interface DeckProps {
  readonly player: Player;
  readonly movePreviews: MovePreviews;
  readonly previews: boolean;
  /** Left out where the solver's knowledge is hidden; empty while it is on its way. */
  readonly ratings?: readonly RatedMove[];
  readonly hinted?: Move;
  readonly over?: boolean;
}

function RatingLine({ rated }: { readonly rated: RatedMove | undefined }): JSX.Element {
  if (!rated) return <span class="rating" />;
  const { words, icon } = RATINGS[rated.rating];
  return (
    <span
      class={`rating ${rated.rating}`}
      title={rated.movesToWin === null ? undefined : l10n.t('Wins in {0} at best', amount.moves(rated.movesToWin))}
    >
      <Icon name={icon} /> {words()}
    </span>
  );
}

/** A button for each move, showing where it would leave the sand. */
export function Deck({
  player,
  movePreviews,
  previews,
  ratings,
  hinted,
  over = player.outcome.value !== 'playing',
}: DeckProps): JSX.Element {
  const page = usePart(Page);
  const size = page.display.isNarrow.value ? 72 : 112;
  const resting = player.isAtRest.value;
  const games = previews ? movePreviews.games.value : undefined;
  // A button that goes, or is disabled, gets no event of leaving.
  useLayoutEffect(() => () => void (movePreviews.pointed.value = undefined), [movePreviews, over]);
  return (
    <div class={`deck ${resting ? '' : 'moving'}`} role="group" aria-label={l10n.t('Moves')}>
      {MOVE_KEYS.map(({ move, sign }) => {
        const point = (): Move => (movePreviews.pointed.value = move);
        const leave = (): undefined => (movePreviews.pointed.value = undefined);
        return (
          <button
            key={move}
            type="button"
            class={`move-card ${hinted === move ? 'hinted' : ''}`}
            data-move={move}
            title={l10n.t({
              message: '{0} ({1})',
              comment: ['A move and its key'],
              args: [capitalised(MOVE_TABLE[move].name()), sign()],
            })}
            disabled={over}
            onMouseDown={keepBoardFocused}
            onClick={() => player.act(move)}
            onPointerMove={point}
            onPointerLeave={leave}
            onFocus={point}
            onBlur={leave}
          >
            {previews && (
              <span class="move-preview" style={{ width: `${size}px`, height: `${size}px` }}>
                {games ? (
                  <GamePicture game={games[move]} size={size} />
                ) : (
                  player.seen.value.outcome === 'playing' && l10n.t('Too large to preview')
                )}
              </span>
            )}
            <span class="move-name">
              <MoveArrow move={move} />
              <span class="visually-hidden">{capitalised(MOVE_TABLE[move].name())}</span>
              <kbd aria-hidden="true">{sign()}</kbd>
            </span>
            {ratings && <RatingLine rated={resting ? ratings.find((rated) => rated.move === move) : undefined} />}
          </button>
        );
      })}
    </div>
  );
}
