import { computed, effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { endingWords } from '../../src/engine/ending';
import { playthrough } from '../../src/engine/playthrough';
import { isQuickToPlay } from '../../src/scene/trails';
import { watch } from '../navigation';
import { Button } from '../ui/controls';
import { analysis, lastAnalysis } from './analysis';
import { board } from './document';

/** The solution of the last board that had one, before the board as it is now. */
const oldSolution = signal<string | undefined>(undefined);
let newestSolution: string | undefined;

effect(() => {
  void board.value;
  oldSolution.value = newestSolution;
});
effect(() => {
  const { solution, verdict } = lastAnalysis.value ?? {};
  if (verdict === 'invalid') newestSolution = undefined;
  else if (solution) newestSolution = solution;
});

/** What has become of that solution, if it no longer wins. */
const whatWentWrong = computed(() => {
  const moves = oldSolution.value;
  if (
    moves === undefined ||
    analysis.value?.verdict === 'invalid' ||
    !board.value.cells.length ||
    !isQuickToPlay(board.value)
  )
    return undefined;
  const game = playthrough(board.value, moves);
  return game.outcome === 'won' ? undefined : `The old solution now ${endingWords(game)}`;
});

export function OldSolution(): JSX.Element | null {
  const moves = oldSolution.value;
  if (whatWentWrong.value === undefined || moves === undefined) return null;
  return (
    <div class="finding old-solution">
      <p>{whatWentWrong.value}</p>
      <Button look="link" icon="play" label="Watch the old solution" onClick={() => watch({ moves })} />
    </div>
  );
}
