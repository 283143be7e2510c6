import { batch, computed, effect, signal } from '@preact/signals';
import { hasColouredGrain } from '../../src/core/board';
import { runsBetween } from '../../src/core/edits';
import { contains, samePoint, type Point, type Size } from '../../src/core/geometry';
import type { GrainRoutes, LabSearch, SearchSummary } from '../../src/paths/lab-types';
import { DEFAULT_PATH_OPTIONS, type PathOptions } from '../../src/paths/options';
import { SearchCursor } from '../../src/paths/search-cursor';
import { remembered } from '../host';
import { JobFollower } from '../jobs';
import { board } from '../level/document';
import { preview } from '../paint/gesture';
import { Playhead } from '../play/playhead';

export interface Ends {
  readonly from: Point;
  readonly to: Point;
}

export const tab = remembered('pathsTab', 'Search');
export const options = remembered<PathOptions>('pathOptions', DEFAULT_PATH_OPTIONS);
export const speed = remembered('searchSpeed', 1);
/** Null until the user picks some. */
export const pickedEnds = remembered<Ends | null>('labEnds', null);
export const pickedGrain = signal<Point | undefined>(undefined);

export const showsRoutes = computed(() => tab.value === 'Routes');
const showsComparison = computed(() => tab.value === 'Compare');

const answer = signal<{ readonly size: Size; readonly found: LabSearch | { readonly refusal: string } } | undefined>(
  undefined,
);
export const refusal = computed(() =>
  answer.value && 'refusal' in answer.value.found ? answer.value.found.refusal : undefined,
);
/** The last search stays in sight until the next has come, unless the board has changed size under it. */
export const search = computed(() => {
  const { size, found } = answer.value ?? {};
  return found && 'trace' in found && size?.width === board.value.width && size.height === board.value.height
    ? found
    : undefined;
});
export const routes = signal<GrainRoutes | undefined>(undefined);
export const comparison = signal<readonly SearchSummary[]>([]);

/** The chosen grain's, or else the first. */
export const route = computed(
  () => routes.value?.routes.find(({ from }) => samePoint(from, pickedGrain.value)) ?? routes.value?.routes.at(0),
);

export const ends = computed((): Ends | undefined => pickedEnds.value ?? search.value);

const STEP_SECONDS = 0.18;
const LONGEST_SECONDS = 8;

const searchCursor = computed(() => search.value && new SearchCursor(board.peek(), search.value));
const length = (): number => searchCursor.value?.length ?? 0;
export const playhead = new Playhead(length, () => Math.min(STEP_SECONDS, LONGEST_SECONDS / length()) / speed.value);
const wholeBeat = computed(() => Math.floor(playhead.beat.value));

/** The search as far as the playhead. A function, not a signal, since the cursor is moved in place. */
export function presentSearch(): SearchCursor | undefined {
  return searchCursor.value?.seek(wholeBeat.value);
}

/** Whether the next search is played from its start. Otherwise it is shown done, so that the path follows the pointer. */
let playsNext = false;
const asked = signal(0);

export function playNextSearch(): void {
  playsNext = true;
  asked.value++;
}

export function playLab(): void {
  batch(() => {
    tab.value = 'Search';
    playNextSearch();
  });
}

/** The search between the picked cells; with none picked, the grains' routes. */
export function previewPath(): void {
  if (pickedEnds.value || !hasColouredGrain(board.value)) playLab();
  else showRoute();
}

export function showRoute(grain?: Point): void {
  batch(() => {
    tab.value = 'Routes';
    pickedGrain.value = grain;
    playNextSearch();
  });
}

export function moveEnd(end: keyof Ends, cell: Point): void {
  if (!contains(board.value, cell) || (pickedEnds.value && samePoint(pickedEnds.value[end], cell))) return;
  const { from = cell, to = cell } = ends.value ?? {};
  batch(() => {
    pickedEnds.value = { from, to, [end]: cell };
    if (showsRoutes.value) tab.value = 'Search';
  });
}

function show(size: Size, found: LabSearch | { refusal: string }): void {
  batch(() => {
    answer.value = { size, found };
    playhead.jumpTo(playsNext ? 0 : Infinity);
    if (playsNext) playhead.travelTo(Infinity);
    playsNext = false;
  });
}

/** Searches again whenever the board, a stroke under way, the ends or the options change. Returns what stops that. */
export function followPaths(): (() => void)[] {
  const [searches, routeLists, comparisons] = [new JobFollower(), new JobFollower(), new JobFollower()];
  const draft = computed(() => {
    const drawn = preview.value?.board;
    return { size: board.value, runs: drawn && runsBetween(board.value, drawn) };
  });
  const routedGrain = computed(() => route.value && JSON.stringify(route.value.from));
  const comparedEnds = computed(() => ends.value && JSON.stringify({ from: ends.value.from, to: ends.value.to }));
  return [
    effect(() => {
      void asked.value;
      const { size, runs } = draft.value;
      const done = (found: LabSearch | { refusal: string }): void => show(size, found);
      if (!size.cells.length) answer.value = undefined;
      else if (!showsRoutes.value)
        searches.ask(
          { kind: 'searchPath', ends: pickedEnds.value ?? undefined, options: options.value, draft: runs },
          done,
        );
      else if (routedGrain.value)
        searches.ask({ kind: 'searchRoute', grain: JSON.parse(routedGrain.value) as Point, draft: runs }, done);
      else answer.value = undefined;
    }),
    effect(() => {
      if (showsRoutes.value)
        routeLists.ask({ kind: 'grainRoutes', draft: draft.value.runs }, (found) => (routes.value = found));
      else routes.value = undefined;
    }),
    effect(() => {
      if (!showsComparison.value || !comparedEnds.value) return;
      const request = {
        kind: 'comparePaths',
        ends: JSON.parse(comparedEnds.value) as Ends,
        options: options.value,
        draft: draft.value.runs,
      } as const;
      comparisons.ask(request, (found) => (comparison.value = found));
    }),
    ...[searches, routeLists, comparisons].map((follower) => () => follower.stop()),
    () => playhead.pause(),
  ];
}
