import type { Point } from '../core/geometry';
import type { Colour } from '../core/grains';
import type { Algorithm, PathSettings } from './options';
import type { FoundPath, RecordedSearch } from './types';

export interface SearchSummary {
  readonly algorithm: Algorithm;
  /** Null where there is no path. */
  readonly cost: number | null;
  readonly expanded: number;
  readonly largestOpenSet: number;
  /** How much dearer its path is than the cheapest; 0 if it is the cheapest. */
  readonly missedBy: number;
  /** Why this choice can miss the cheapest path, as a sentence; left out if it cannot. */
  readonly risk?: string;
}

export interface LabSearch extends RecordedSearch {
  readonly options: PathSettings;
  readonly summary: SearchSummary;
}

/** Why a grain has no route. The lists are of names, ready for a sentence. */
export type Obstacle =
  | { readonly kind: 'noSink'; readonly colours: string }
  | { readonly kind: 'shutIn'; readonly barriers: string }
  | { readonly kind: 'wrongColour' };

/** The shortest way that one grain could take to a sink, if gravity always pointed where it needed. */
export interface GrainRoute {
  readonly from: Point;
  readonly colour: Colour;
  /** Null proves the level unsolvable. */
  readonly path: FoundPath | null;
  /** The grain's colour in each cell of the path. */
  readonly colours: readonly Colour[];
  /** With no path, the cells that shut it in, other than plain walls first. */
  readonly barriers: readonly Point[];
  readonly obstacle?: Obstacle;
  /** The caption of its row: "reaches the green sink at 3,4 in 9 steps, dyed green at 0,4", or what shuts it in. */
  readonly words: string;
}

export interface GrainRoutes {
  /** Those with no path first. */
  readonly routes: readonly GrainRoute[];
  /** All coloured grains; on a crowded board there are more of them than routes. */
  readonly grainCount: number;
}
