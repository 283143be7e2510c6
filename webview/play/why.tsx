import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { contains, indexOf, pointName, pointOf, samePoint, type Point } from '../../src/core/geometry';
import { grainName } from '../../src/core/grains';
import { capitalised } from '../../src/core/words';
import { reasonWords } from '../../src/engine/reasons';
import { cellRect, outlineOf } from '../../src/scene/marks';
import type { Shape } from '../../src/scene/shapes';
import type { View } from '../../src/scene/view';
import { CellTip } from '../board/CellTip';
import type { PointerHandlers } from '../board/pointer';
import { announce } from '../ui/notices';
import { player } from './session';

interface Explanation {
  readonly at: Point;
  readonly name: string;
  readonly lines: readonly string[];
  readonly cells: readonly Point[];
}

const pointed = signal<Point | undefined>(undefined);

/** Why the grain that is pointed at did what it did in the pass just seen, and what it does in the next. */
const explanation = computed((): Explanation | undefined => {
  const at = pointed.value;
  if (!at || player.playhead.running) return undefined;
  const { board } = player.game.value;
  const { turn, phase, passes, frame } = player.moment.value;
  const placed = contains(board, at) ? frame.grains.find(({ cell }) => cell === indexOf(board, at)) : undefined;
  if (!placed || phase === 'turning') return undefined;
  const wordsFor = (pass: number): string | undefined => {
    const reason = pass < 0 ? undefined : turn.reasons(pass).get(placed.id);
    return reason && reasonWords(board, turn.frame(pass), reason);
  };
  const [last, next] = [wordsFor(passes - 1), wordsFor(passes)];
  return {
    at,
    name: `${capitalised(grainName(placed.grain))} at ${pointName(at)}`,
    lines: [
      ...(last && last !== next ? [`Pass ${passes}: ${last}`] : []),
      phase === 'resting' ? capitalised(next ?? '') : `Pass ${passes + 1}: ${next}`,
    ],
    cells:
      turn
        .reasons(passes)
        .get(placed.id)
        ?.cells.map((cell) => pointOf(board, cell)) ?? [],
  };
});

export const WHY_POINTER: PointerHandlers = {
  hover(pointing) {
    if (!samePoint(pointing?.cell, pointed.value)) pointed.value = pointing?.cell;
    return explanation.value && 'help';
  },
};

/** The keyboard's way to point at a grain. */
export function pointAtNextGrain(): void {
  const { board } = player.game.value;
  const cells = player.moment.value.frame.grains.map(({ cell }) => pointOf(board, cell));
  pointed.value = cells.at(cells.findIndex((cell) => samePoint(cell, pointed.value)) + 1);
  announce(explanation.value ? [explanation.value.name, ...explanation.value.lines].join('. ') : 'No grain');
}

export function whyShapes(view: View): Shape[] {
  if (!explanation.value) return [];
  return [
    ...explanation.value.cells.flatMap((cell) => outlineOf(cellRect(cell), view.palette.warning, view, true)),
    ...outlineOf(cellRect(explanation.value.at), view.palette.accent, view),
  ];
}

export function WhyTip(): JSX.Element | null {
  if (!explanation.value) return null;
  const { at, name, lines } = explanation.value;
  return (
    <CellTip camera={player.camera} at={at}>
      <b>{name}</b>
      {lines.map((line) => (
        <div key={line}>{line}</div>
      ))}
    </CellTip>
  );
}
