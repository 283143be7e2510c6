import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { pointOf, type Point } from '../../src/core/geometry';
import { figure } from '../../src/core/words';
import { MOST_TREE_NODES, searchTree } from '../../src/paths/search-tree';
import { treeShapes } from '../../src/scene/search';
import type { Shape } from '../../src/scene/shapes';
import type { View } from '../../src/scene/view';
import { BoardView } from '../board/BoardView';
import { Camera } from '../board/camera';
import type { PointerHandlers } from '../board/pointer';
import { board } from '../level/document';
import { camera as gridCamera, hoverOver, pointed } from '../paint/cursor';
import { Button } from '../ui/controls';
import { playhead, presentSearch, search } from './state';

const tree = computed(() => search.value && searchTree(search.value.trace));
const camera = new Camera(() => tree.value ?? { width: 1, height: 1 });

function scene(view: View): Shape[] {
  const cursor = presentSearch();
  return tree.value && cursor ? treeShapes(tree.value, cursor, pointed.value, view) : [];
}

function offerAt(place: Point): number {
  const reach = Math.max(0.5, 5 / camera.projection.value.scale);
  const shown = tree.value?.nodes.slice(0, presentSearch()?.offerCount) ?? [];
  return shown.findIndex(({ x, y }) => Math.hypot(x + 0.5 - place.x, y + 0.5 - place.y) < reach);
}

function cellOfOffer(offer: number): Point | undefined {
  return offer >= 0 && search.value ? pointOf(board.value, search.value.trace.offerCell[offer]) : undefined;
}

const POINTER: PointerHandlers = {
  hover(pointing) {
    const cell = pointing && cellOfOffer(offerAt(pointing.place));
    hoverOver(cell);
    return cell ? 'pointer' : 'grab';
  },
  press({ place }) {
    const offer = offerAt(place);
    const cell = cellOfOffer(offer);
    if (cell && tree.value) {
      playhead.jumpTo(tree.value.nodes[offer].step);
      gridCamera.reveal(cell);
    }
    const move = (to: { place: Point }): void => {
      const { scale } = camera.projection.value;
      camera.pan((to.place.x - place.x) * scale, (to.place.y - place.y) * scale);
    };
    return { move, commit: () => undefined, cancel: () => undefined };
  },
};

export function TreePane(): JSX.Element {
  const choices = search.value?.trace.offerCell.length ?? 0;
  return (
    <div class="map-pane tree-pane">
      <div class="pane-title">
        <span>
          {choices > MOST_TREE_NODES
            ? `The first ${figure(MOST_TREE_NODES)} of ${figure(choices)} choices.`
            : 'Every choice, from the start rightwards.'}{' '}
          Point at one to see its cell; click to go to its step.
        </span>
        <Button icon="screen-full" label="Fit the tree" onClick={() => camera.fitToWindow()} />
      </div>
      <div class="board-area">
        <BoardView name="tree" camera={camera} scene={scene} pointer={POINTER} label="The search as a tree" />
      </div>
    </div>
  );
}
