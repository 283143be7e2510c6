import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Rating } from '../../src/analysis/playback/types';
import { MOVE_TABLE, movesOf } from '../../src/core/moves';
import { commaList } from '../../src/core/words';
import { Button, ButtonGroup } from '../ui/controls';
import { RATINGS } from './Deck';
import { MoveArrow } from './MoveArrow';

interface MoveStripProps {
  readonly label: string;
  readonly moves: string;
  /** The move on screen. */
  readonly present?: number;
  /** The safe moves at each step: where there is only one, the step is marked as tight. */
  readonly safe?: readonly (string | null)[];
  readonly ratings?: readonly Rating[];
  readonly onPick: (moveNumber: number) => void;
}

function keepInView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

export function MoveStrip({
  label,
  moves,
  present = Infinity,
  safe,
  ratings,
  onPick,
}: MoveStripProps): JSX.Element | null {
  if (!moves) return null;
  return (
    <ButtonGroup label={label} class="move-strip">
      {movesOf(moves).map((move, index) => {
        const tight = safe?.at(index)?.length === 1;
        const rating = ratings?.at(index);
        const words = [
          MOVE_TABLE[move].name(),
          tight && l10n.t('tight step'),
          rating && RATINGS[rating].words().toLowerCase(),
        ];
        const isPresent = index + 1 === present;
        return (
          <Button
            key={index}
            label={l10n.t('Move {0}: {1}', index + 1, commaList(words.filter((word) => typeof word === 'string')))}
            pressed={isPresent}
            onClick={() => onPick(index + 1)}
          >
            <span
              class={`chip ${rating ?? ''} ${tight ? 'tight' : ''} ${index >= present ? 'ahead' : ''}`}
              ref={isPresent ? keepInView : undefined}
            >
              <MoveArrow move={move} />
            </span>
          </Button>
        );
      })}
    </ButtonGroup>
  );
}
