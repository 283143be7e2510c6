import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { pointOf, type Point } from '../../src/core/geometry';
import { figure, sentences } from '../../src/core/words';
import { MOST_TREE_NODES, searchTree } from '../../src/paths/search-tree';
import { treeShapes } from '../../src/scene/search';
import type { Shape } from '../../src/scene/shapes';
import type { View } from '../../src/scene/view';
import { BoardView, type BoardViewProps } from '../board/BoardView';
import { Camera } from '../board/camera';
import type { PointerHandlers } from '../board/pointer';
import { usePart } from '../host/context';
import { LevelDocument } from '../level/document';
import { Cursor } from '../paint/cursor';
import { Button } from '../ui/controls';
import { PathLab } from './lab';
import * as l10n from '@vscode/l10n';

type Tree = Required<Pick<BoardViewProps, 'camera' | 'scene' | 'pointer'>>;

function treeOf(lab: PathLab, level: LevelDocument, cursor: Cursor): Tree {
  const tree = computed(() => lab.search.value && searchTree(lab.search.value.trace));
  const camera = new Camera(() => tree.value ?? { width: 1, height: 1 });

  const scene = (view: View): Shape[] => {
    const search = lab.presentSearch();
    return tree.value && search ? treeShapes(tree.value, search, cursor.pointed.value, view) : [];
  };

  function offerAt(place: Point): number {
    const reach = Math.max(0.5, 5 / camera.projection.value.scale);
    const shown = tree.value?.nodes.slice(0, lab.presentSearch()?.offerCount) ?? [];
    return shown.findIndex(({ x, y }) => Math.hypot(x + 0.5 - place.x, y + 0.5 - place.y) < reach);
  }

  function cellOfOffer(offer: number): Point | undefined {
    return offer >= 0 && lab.search.value
      ? pointOf(level.board.value, lab.search.value.trace.offerCell[offer])
      : undefined;
  }

  const pointer: PointerHandlers = {
    hover(pointing) {
      const cell = pointing && cellOfOffer(offerAt(pointing.place));
      cursor.hoverOver(cell);
      return cell ? 'pointer' : 'grab';
    },
    press({ place }) {
      const offer = offerAt(place);
      const cell = cellOfOffer(offer);
      if (cell && tree.value) {
        lab.playhead.jumpTo(tree.value.nodes[offer].step);
        cursor.camera.reveal(cell);
      }
      const move = (to: { place: Point }): void => {
        const { scale } = camera.projection.value;
        camera.pan((to.place.x - place.x) * scale, (to.place.y - place.y) * scale);
      };
      return { move, commit: () => undefined, cancel: () => undefined };
    },
  };

  return { camera, scene, pointer };
}

export function TreePane(): JSX.Element {
  const lab = usePart(PathLab);
  const level = usePart(LevelDocument);
  const cursor = usePart(Cursor);
  const { camera, scene, pointer } = useMemo(() => treeOf(lab, level, cursor), [lab]);
  const choices = lab.search.value?.trace.offerCell.length ?? 0;
  return (
    <div class="map-pane tree-pane">
      <div class="pane-title">
        <span>
          {sentences(
            choices > MOST_TREE_NODES
              ? l10n.t('The first {0} of {1} choices.', figure(MOST_TREE_NODES), figure(choices))
              : l10n.t('Every choice, from the start rightwards.'),
            l10n.t('Point at one to see its cell; click to go to its step.'),
          )}
        </span>
        <Button icon="screen-full" label={l10n.t('Fit the tree')} onClick={() => camera.fitToWindow()} />
      </div>
      <div class="board-area">
        <BoardView name="tree" camera={camera} scene={scene} pointer={pointer} label={l10n.t('The search as a tree')} />
      </div>
    </div>
  );
}
