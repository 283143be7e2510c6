import { batch, computed, effect, signal } from '@preact/signals';
import { runsBetween } from '../../src/core/edits';
import { contains, samePoint, type Point, type Size } from '../../src/core/geometry';
import type { GrainRoutes, LabSearch, SearchSummary } from '../../src/paths/lab-types';
import { DEFAULT_PATH_OPTIONS, type PathSettings } from '../../src/paths/options';
import type { Ends } from '../../src/paths/search';
import { SearchCursor } from '../../src/paths/search-cursor';
import type { LevelDocument } from '../level/document';
import { JobFollower, type GridPage } from '../level/grid-page';
import type { Gestures } from '../paint/gesture';
import { Playhead } from '../player/playhead';

const STEP_SECONDS = 0.18;
const LONGEST_SECONDS = 8;

/** The search that is shown, with its ends and options. */
export class PathLab {
  readonly tab = this.page.remembered('pathsTab', 'search');
  readonly options = this.page.remembered<PathSettings>('pathOptions', DEFAULT_PATH_OPTIONS);
  readonly speed = this.page.remembered('searchSpeed', 1);
  /** Null until the user picks some. */
  readonly pickedEnds = this.page.remembered<Ends | null>('labEnds', null);
  readonly pickedGrain = this.page.remembered<Point | null>('labGrain', null);

  readonly showsRoutes = computed(() => this.tab.value === 'routes');
  private readonly showsComparison = computed(() => this.tab.value === 'compare');

  private readonly answer = signal<
    { readonly size: Size; readonly found: LabSearch | { readonly refusal: string } } | undefined
  >(undefined);
  readonly refusal = computed(() =>
    this.answer.value && 'refusal' in this.answer.value.found ? this.answer.value.found.refusal : undefined,
  );
  /** The last search stays in sight until the next has come, unless the board has changed size under it. */
  readonly search = computed(() => {
    const { size, found } = this.answer.value ?? {};
    return found &&
      'trace' in found &&
      size?.width === this.level.board.value.width &&
      size.height === this.level.board.value.height
      ? found
      : undefined;
  });
  readonly routes = signal<GrainRoutes | undefined>(undefined);
  readonly comparison = signal<readonly SearchSummary[]>([]);

  /** The chosen grain's, or else the first. */
  readonly route = computed(
    () =>
      this.routes.value?.routes.find(({ from }) => samePoint(from, this.pickedGrain.value ?? undefined)) ??
      this.routes.value?.routes.at(0),
  );

  readonly ends = computed((): Ends | undefined => this.pickedEnds.value ?? this.search.value);

  private readonly searchCursor = computed(
    () => this.search.value && new SearchCursor(this.level.board.peek(), this.search.value),
  );
  private readonly length = (): number => this.searchCursor.value?.length ?? 0;
  readonly playhead = new Playhead(
    this.page.display,
    () => this.length(),
    () => Math.min(STEP_SECONDS, LONGEST_SECONDS / this.length()) / this.speed.value,
  );
  private readonly wholeBeat = computed(() => Math.floor(this.playhead.beat.value));

  /** How often a search was asked to play from its start. Any other is shown done, so that the path follows the pointer. */
  private readonly asked = signal(0);
  private played = 0;

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
    private readonly gestures: Gestures,
  ) {
    const { pickedEnds, pickedGrain } = this;
    level.marks.add('pathEnds', {
      get: () => (pickedEnds.value ? [pickedEnds.value.from, pickedEnds.value.to] : []),
      set: (cells) => (pickedEnds.value = cells.length ? { from: cells[0], to: cells[1] } : null),
    });
    level.marks.add('routedGrain', {
      get: () => (pickedGrain.value ? [pickedGrain.value] : []),
      set: (cells) => (pickedGrain.value = cells.at(0) ?? null),
    });
  }

  /** The search as far as the playhead. A function, not a signal, since the cursor is moved in place. */
  presentSearch(): SearchCursor | undefined {
    return this.searchCursor.value?.seek(this.wholeBeat.value);
  }

  /** One request for both, or the answer to a second would end the playing of the first. */
  playWith(changes: Partial<PathSettings>): void {
    batch(() => {
      this.setOptions(changes);
      this.asked.value++;
    });
  }

  setOptions(changes: Partial<PathSettings>): void {
    this.options.value = { ...this.options.value, ...changes };
  }

  playLab(): void {
    batch(() => {
      this.tab.value = 'search';
      this.asked.value++;
    });
  }

  showRoute(grain?: Point): void {
    batch(() => {
      this.tab.value = 'routes';
      this.pickedGrain.value = grain ?? null;
      this.asked.value++;
    });
  }

  moveEnd(end: keyof Ends, cell: Point): void {
    if (
      !contains(this.level.board.value, cell) ||
      (this.pickedEnds.value && samePoint(this.pickedEnds.value[end], cell))
    )
      return;
    const { from = cell, to = cell } = this.ends.value ?? {};
    batch(() => {
      this.pickedEnds.value = { from, to, [end]: cell };
      if (this.showsRoutes.value) this.tab.value = 'search';
    });
  }

  private show(size: Size, found: LabSearch | { refusal: string }, asked: number): void {
    const plays = asked > this.played;
    this.played = asked;
    batch(() => {
      this.answer.value = { size, found };
      this.playhead.jumpTo(plays ? 0 : Infinity);
      if (plays) this.playhead.travelTo(Infinity);
    });
  }

  /** Searches again whenever the board, a stroke under way, the ends or the options change. Returns what stops that. */
  follow(): (() => void)[] {
    const [searches, routeLists, comparisons] = [
      new JobFollower(this.page),
      new JobFollower(this.page),
      new JobFollower(this.page),
    ];
    const draft = computed(() => {
      const drawn = this.gestures.preview.value?.board;
      return { size: this.level.board.value, runs: drawn && runsBetween(this.level.board.value, drawn) };
    });
    const routedGrain = computed(() => this.route.value && JSON.stringify(this.route.value.from));
    const comparedEnds = computed(
      () => this.ends.value && JSON.stringify({ from: this.ends.value.from, to: this.ends.value.to }),
    );
    return [
      effect(() => {
        const asked = this.asked.value;
        const { size, runs } = draft.value;
        const done = (found: LabSearch | { refusal: string }): void => this.show(size, found, asked);
        if (!size.cells.length) this.answer.value = undefined;
        else if (!this.showsRoutes.value)
          searches.ask(
            { kind: 'searchPath', ends: this.pickedEnds.value ?? undefined, options: this.options.value, draft: runs },
            done,
          );
        else if (routedGrain.value)
          searches.ask({ kind: 'searchRoute', grain: JSON.parse(routedGrain.value) as Point, draft: runs }, done);
        else this.answer.value = undefined;
      }),
      effect(() => {
        if (this.showsRoutes.value)
          routeLists.ask({ kind: 'grainRoutes', draft: draft.value.runs }, (found) => (this.routes.value = found));
        else this.routes.value = undefined;
      }),
      effect(() => {
        if (!this.showsComparison.value || !comparedEnds.value) return;
        const request = {
          kind: 'comparePaths',
          ends: JSON.parse(comparedEnds.value) as Ends,
          options: this.options.value,
          draft: draft.value.runs,
        } as const;
        comparisons.ask(request, (found) => (this.comparison.value = found));
      }),
      ...[searches, routeLists, comparisons].map((follower) => () => follower.stop()),
      () => this.playhead.pause(),
    ];
  }
}
