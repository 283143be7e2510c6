import type { PositionMap } from '../analysis/map/types';
import type { Point } from '../core/geometry';

export type Heading = 'left' | 'right' | 'up' | 'down';

function cheapest(costs: readonly number[]): number | undefined {
  const least = Math.min(...costs);
  return least === Infinity ? undefined : costs.indexOf(least);
}

/** The nearest place, if it is within reach. */
export function placeAt({ places }: PositionMap, at: Point, reach: number): number | undefined {
  const distances = places.map(({ x, y }) => Math.hypot(x - at.x, y - at.y));
  return cheapest(distances.map((distance) => (distance <= reach ? distance : Infinity)));
}

/** Up and down keep to the column. Left and right go to the next one, along a move if there is one. */
export function placeBeside({ places, height }: PositionMap, index: number, heading: Heading): number {
  const from = places[index];
  const costs = places.map((to, other) => {
    const [columns, drop] = [to.way.length - from.way.length, to.y - from.y];
    if (heading === 'up' || heading === 'down')
      return columns === 0 && (heading === 'up' ? drop < 0 : drop > 0) ? Math.abs(drop) : Infinity;
    if (columns !== (heading === 'right' ? 1 : -1)) return Infinity;
    const joined = heading === 'right' ? from.next.includes(other) : to.next.includes(index);
    return Math.abs(drop) + (joined ? 0 : height);
  });
  return cheapest(costs) ?? index;
}
