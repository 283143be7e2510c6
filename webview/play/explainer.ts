import { computed, signal } from '@preact/signals';
import { reasonWords } from '../../src/analysis/play/reason-words';
import { contains, indexOf, pointName, pointOf, samePoint, type Point } from '../../src/core/geometry';
import { grainName } from '../../src/core/grains';
import { capitalised } from '../../src/core/words';
import { cellRect, outlineOf } from '../../src/scene/marks';
import type { Shape } from '../../src/scene/shapes';
import type { View } from '../../src/scene/view';
import type { PointerHandlers } from '../board/pointer';
import type { GridPage } from '../level/grid-page';
import type { Player } from '../player/player';
import * as l10n from '@vscode/l10n';

interface Explanation {
  readonly at: Point;
  readonly name: string;
  readonly lines: readonly string[];
  readonly cells: readonly Point[];
}

/** Says why a grain does what it does. */
export class Explainer {
  private readonly pointed = signal<Point | undefined>(undefined);

  /** Why the grain that is pointed at did what it did in the pass just seen, and what it does in the next. */
  readonly explanation = computed((): Explanation | undefined => {
    const at = this.pointed.value;
    if (!at || this.player.playhead.running) return undefined;
    const { board } = this.player.game.value;
    const { turn, phase, passes, frame } = this.player.moment.value;
    const placed = contains(board, at) ? frame.grains.find(({ cell }) => cell === indexOf(board, at)) : undefined;
    if (!placed || phase === 'turning') return undefined;
    const wordsFor = (pass: number): string | undefined => {
      const reason = pass < 0 ? undefined : turn.reasons(pass).get(placed.id);
      return reason && reasonWords(board, turn.frame(pass), reason);
    };
    const [last, next] = [wordsFor(passes - 1), wordsFor(passes)];
    return {
      at,
      name: capitalised(l10n.t('{0} at {1}', grainName(placed.grain), pointName(at))),
      lines: [
        ...(last && last !== next ? [l10n.t('Pass {0}: {1}', passes, last)] : []),
        phase === 'resting' ? capitalised(next ?? '') : l10n.t('Pass {0}: {1}', passes + 1, next ?? ''),
      ],
      cells:
        turn
          .reasons(passes)
          .get(placed.id)
          ?.cells.map((cell) => pointOf(board, cell)) ?? [],
    };
  });

  readonly pointer: PointerHandlers = {
    hover: (pointing) => {
      if (!samePoint(pointing?.cell, this.pointed.value)) this.pointed.value = pointing?.cell;
      return this.explanation.value && 'help';
    },
  };

  constructor(
    private readonly page: GridPage,
    readonly player: Player,
  ) {}

  forget(): void {
    this.pointed.value = undefined;
  }

  /** The keyboard's way to point at a grain. */
  pointAtNextGrain(): void {
    const { board } = this.player.game.value;
    const cells = this.player.moment.value.frame.grains.map(({ cell }) => pointOf(board, cell));
    this.pointed.value = cells.at(cells.findIndex((cell) => samePoint(cell, this.pointed.value)) + 1);
    this.page.announce(
      this.explanation.value
        ? [this.explanation.value.name, ...this.explanation.value.lines].join('. ')
        : l10n.t('No grain'),
    );
  }

  shapes(view: View): Shape[] {
    if (!this.explanation.value) return [];
    return [
      ...this.explanation.value.cells.flatMap((cell) => outlineOf(cellRect(cell), view.palette.warning, view, true)),
      ...outlineOf(cellRect(this.explanation.value.at), view.palette.accent, view),
    ];
  }
}
