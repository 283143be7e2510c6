import { hierarchy, tree } from 'd3-hierarchy';
import type { Point, Size } from '../core/geometry';
import type { SearchTrace } from './types';

/** More would be too small to see, and too slow to draw on every step. */
export const MOST_TREE_NODES = 1500;
const LEAST_GAP = 1.5;
/** A bushy tree is stretched to the shape of the pane that shows it. */
const WIDENESS = 3;

export interface TreeNode extends Point {
  /** The offer that its parent cell had when this one was made; -1 for the start. */
  readonly parent: number;
  /** The step after which it is there. */
  readonly step: number;
}

/** A search as the tree of its choices: a node for each offer, in their order, with depth running to the right. */
export interface SearchTree extends Size {
  readonly nodes: readonly TreeNode[];
}

export function searchTree({ offerCell, offerParent, firstOffer }: SearchTrace): SearchTree {
  const count = Math.min(offerCell.length, MOST_TREE_NODES);
  const standing = new Map<number, number>();
  const children = Array.from({ length: count }, (): number[] => []);
  const links: { parent: number; step: number }[] = [];
  for (let offer = 0, step = 0; offer < count; offer++) {
    while (firstOffer[step] <= offer) step++;
    const parent = standing.get(offerParent[offer]) ?? -1;
    if (parent >= 0) children[parent].push(offer);
    links.push({ parent, step });
    standing.set(offerCell[offer], offer);
  }
  const layOut = tree<number>()
    .nodeSize([1, 1])
    .separation(() => 1);
  const placed = layOut(hierarchy(0, (offer) => children[offer]))
    .descendants()
    .sort((first, second) => first.data - second.data);
  const across = placed.map(({ x }) => x);
  const top = Math.min(...across);
  const height = Math.max(...across) - top + 1;
  const depth = Math.max(...placed.map(({ y }) => y), 1);
  const gap = Math.max(LEAST_GAP, (height * WIDENESS) / (depth + 1));
  const nodes = placed.map(({ x, y, data }) => ({ ...links[data], x: y * gap, y: x - top }));
  return { nodes, width: depth * gap + 1, height };
}
