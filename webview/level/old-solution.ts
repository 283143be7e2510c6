import { computed, effect, signal } from '@preact/signals';
import { oldSolutionWords } from '../../src/analysis/play/ending-words';
import { playthrough } from '../../src/engine/playthrough';
import { isQuickToPlay } from '../../src/scene/trails';
import type { LevelDocument } from './document';
import type { Verdicts } from './verdicts';

/** The solution of the last board that had one, before the board as it is now. */
export class OldSolution {
  readonly moves = signal<string | undefined>(undefined);

  /** What has become of it, if it no longer wins. */
  readonly whatWentWrong = computed(() => {
    const [moves, board] = [this.moves.value, this.level.board.value];
    if (
      moves === undefined ||
      this.verdicts.analysis.value?.verdict === 'invalid' ||
      !board.cells.length ||
      !isQuickToPlay(board)
    )
      return undefined;
    return oldSolutionWords(playthrough(board, moves));
  });

  constructor(
    private readonly level: LevelDocument,
    private readonly verdicts: Verdicts,
  ) {
    let newest: string | undefined;
    effect(() => {
      void level.board.value;
      this.moves.value = newest;
    });
    effect(() => {
      const { solution, verdict } = verdicts.lastAnalysis.value ?? {};
      if (verdict === 'invalid') newest = undefined;
      else if (solution) newest = solution;
    });
  }
}
