import * as l10n from '@vscode/l10n';

export const ALGORITHM_NAMES = {
  astar: () => 'A*',
  dijkstra: () => 'Dijkstra',
  greedy: () => l10n.t('Greedy best-first'),
  'breadth-first': () => l10n.t('Breadth-first'),
  'depth-first': () => l10n.t('Depth-first'),
} as const;
export type Algorithm = keyof typeof ALGORITHM_NAMES;
export const ALGORITHMS = Object.keys(ALGORITHM_NAMES) as readonly Algorithm[];

export const HEURISTICS = ['manhattan', 'euclidean', 'octile', 'chebyshev'] as const;
export type Heuristic = (typeof HEURISTICS)[number];

export const TIES = ['newest', 'oldest'] as const;

export interface PathSettings {
  readonly algorithm: Algorithm;
  readonly neighbours: 4 | 8;
  /** Left out, it is Manhattan for 4 neighbours and octile for 8. */
  readonly heuristic?: Heuristic;
  /** What the heuristic is multiplied by. */
  readonly weight: number;
  readonly diagonalCost: number;
  /** How many times dearer a step into mud is. */
  readonly mudCost: number;
  /** Lets a diagonal pass a blocked cell on one side of it. */
  readonly cutCorners: boolean;
  /** Which of two open cells that rank the same is taken first. */
  readonly ties: (typeof TIES)[number];
}

export const DEFAULT_PATH_OPTIONS: PathSettings = {
  algorithm: 'astar',
  neighbours: 4,
  weight: 1,
  diagonalCost: Math.SQRT2,
  mudCost: 3,
  cutCorners: false,
  ties: 'newest',
};

export const OPTION_RANGES = {
  weight: { lowest: 0, highest: 100 },
  diagonalCost: { lowest: 1, highest: 100 },
  mudCost: { lowest: 1, highest: 100 },
} as const;
