import { pointOf, type Point, type Size } from '../core/geometry';
import type { FoundPath, SearchTrace } from './types';

/** For a search that was cut off: its path to the cell nearest the goal as the crow flies, the cheapest of equals. */
export function pathToNearest(size: Size, goal: Point, { offerCell, offerParent, offerG }: SearchTrace): FoundPath {
  // Such a search closes every cell that it opens, so a cell's last offer stands.
  const standing = new Int32Array(size.width * size.height);
  let [nearest, least] = [0, Infinity];
  offerCell.forEach((cell, offer) => {
    standing[cell] = offer;
    const { x, y } = pointOf(size, cell);
    const distance = (x - goal.x) ** 2 + (y - goal.y) ** 2;
    if (distance < least || (distance === least && offerG[offer] < offerG[nearest]))
      [nearest, least] = [offer, distance];
  });
  const end = offerCell[nearest];
  const cells: Point[] = [];
  for (let cell = end; cell >= 0; cell = offerParent[standing[cell]]) cells.push(pointOf(size, cell));
  return { cost: offerG[standing[end]], cells: cells.reverse() };
}
