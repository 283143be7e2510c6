import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { MOVE_TABLE, type Move } from '../../src/core/moves';
import { capitalised } from '../../src/core/words';
import { usePart } from '../host/context';
import { MOVE_KEYS } from '../player/controls';
import { MoveArrow } from '../player/MoveArrow';
import { keepBoardFocused } from '../ui/controls';
import { Dialog } from '../ui/Dialog';
import { PackPlayer } from './pack-player';

const SWIPES: Readonly<Record<Move, () => string>> = {
  L: () => l10n.t('Swipe left'),
  F: () => l10n.t('Swipe up or down'),
  R: () => l10n.t('Swipe right'),
};

export function goalWords(): string {
  return l10n.t('You cannot touch the sand. Turn the chamber until every coloured grain is in a sink of its colour.');
}

interface MoveLegendProps {
  /** The move that is being made. */
  readonly shown?: string;
  readonly onPick: (move: Move) => void;
}

export function MoveLegend({ shown, onPick }: MoveLegendProps): JSX.Element {
  return (
    <div class="legend" role="group" aria-label={l10n.t('Moves')}>
      {MOVE_KEYS.map(({ move, sign }) => (
        <button
          key={move}
          type="button"
          class={shown === move ? 'shown' : ''}
          onMouseDown={keepBoardFocused}
          onClick={() => onPick(move)}
        >
          <MoveArrow move={move} />
          {capitalised(MOVE_TABLE[move].name())}
          <kbd aria-hidden="true">{sign()}</kbd>
        </button>
      ))}
    </div>
  );
}

export function Help(): JSX.Element | null {
  const { helpOpen } = usePart(PackPlayer);
  if (!helpOpen.value) return null;
  const keys = {
    Z: l10n.t('Undo'),
    R: l10n.t('Restart'),
    H: l10n.t('Hint'),
    M: l10n.t('Mute'),
    Enter: l10n.t('Next level'),
    Escape: l10n.t('Levels'),
  };
  return (
    <Dialog title={l10n.t('How to play')} onClose={() => (helpOpen.value = false)}>
      <p>{goalWords()}</p>
      <ul class="move-help">
        {MOVE_KEYS.map(({ move, sign }) => (
          <li key={move}>
            <MoveArrow move={move} />
            <b>{capitalised(MOVE_TABLE[move].name())}</b>
            <span>{SWIPES[move]()}</span>
            <kbd>{sign()}</kbd>
          </li>
        ))}
      </ul>
      <p>
        {l10n.t(
          'The button of each move shows where it would leave the sand. Win in the fewest moves for three stars.',
        )}
      </p>
      <ul class="key-help">
        {Object.entries(keys).map(([key, does]) => (
          <li key={key}>
            <kbd>{key}</kbd> {does}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
