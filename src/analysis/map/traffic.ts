import { FOLDED, trailOf, type MapContents } from './types';

/** For each try, the games that it led to. */
export type TriedRoutes = readonly (readonly string[])[];

/** A move on the map, and how many tries made it. */
export interface Flow {
  readonly from: number;
  readonly to: number;
  readonly tries: number;
}

export interface Traffic {
  readonly flows: readonly Flow[];
  /** The most tries on any one move. */
  readonly most: number;
  /** Whether some route leaves the map. */
  readonly isCut: boolean;
}

/** A try counts once on a move, however often it went round. */
export function trafficOf(map: MapContents, routes: TriedRoutes): Traffic {
  const { length } = map.places;
  const counts = new Map<number, number>();
  let isCut = false;
  for (const lines of routes) {
    const edges = new Set<number>();
    for (const trail of lines.map((moves) => trailOf(map, moves))) {
      trail.slice(1).forEach((to, step) => {
        if (to === FOLDED) isCut = true;
        else if (to !== trail[step]) edges.add(trail[step] * length + to);
      });
    }
    for (const edge of edges) counts.set(edge, (counts.get(edge) ?? 0) + 1);
  }
  const flows = [...counts].map(([edge, tries]) => ({ from: Math.floor(edge / length), to: edge % length, tries }));
  return { flows, most: Math.max(0, ...counts.values()), isCut };
}
