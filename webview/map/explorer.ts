import { batch, computed, signal } from '@preact/signals';
import { trafficOf, type TriedRoutes } from '../../src/analysis/map/traffic';
import { FOLDED, trailOf, type PositionMap } from '../../src/analysis/map/types';
import type { Board } from '../../src/core/board';
import { inRect } from '../../src/core/geometry';
import { playthrough } from '../../src/engine/playthrough';
import type { Playthrough } from '../../src/engine/types';
import { mapShapes } from '../../src/scene/map';
import { momentShapes } from '../../src/scene/sand';
import { group, type Shape } from '../../src/scene/shapes';
import { Timeline, type Moment } from '../../src/scene/timeline';
import { RIM, toScreen, type View } from '../../src/scene/view';
import { Camera } from '../board/camera';
import type { GridPage } from '../level/grid-page';

/** Pictures are played out on the page's thread. On a larger board only the place pointed at has one. */
const MOST_CELLS_PICTURED = 64 * 64;

/** What playtests add to a map. */
export interface Crowd {
  readonly routes: TriedRoutes;
  /** The ways to the places that are numbered. */
  readonly numbered: readonly string[];
}

/** A map with the board that it is of. */
export class Chart {
  private readonly games = new Map<string, Playthrough>();

  constructor(
    readonly board: Board,
    readonly map: PositionMap,
    readonly routes?: TriedRoutes,
  ) {}

  /** `FOLDED` if that is off the map. */
  placeAfter(moves: string): number {
    return trailOf(this.map, moves).at(-1) ?? FOLDED;
  }

  /** The chamber at rest in a place. */
  momentAt(index: number): Moment {
    return new Timeline(this.gameAfter(this.map.places[index].way)).momentAt(Infinity);
  }

  picture(index: number, pixels: number, { palette }: View): Shape {
    const { width, height } = this.board;
    const side = Math.max(width, height) + 2 * RIM;
    const moment = this.momentAt(index);
    const view = { cells: { x: 0, y: 0, width, height }, scale: pixels / side, palette };
    return group({ scale: 1 / side, rotate: moment.angle }, [
      group({ x: -width / 2, y: -height / 2 }, momentShapes(this.board, moment, view)),
    ]);
  }

  private gameAfter(way: string): Playthrough {
    const game =
      this.games.get(way) ?? (way ? this.gameAfter(way.slice(0, -1)).play(way.slice(-1)) : playthrough(this.board));
    this.games.set(way, game);
    return game;
  }
}

/** The state of one map pane. It keeps its map for as long as the player stays on it. */
export class Explorer {
  readonly chart = signal<Chart | undefined>(undefined);
  readonly status = signal<'working' | 'ready' | 'failed'>('working');
  readonly pointed = signal<number | undefined>(undefined);
  private readonly moves = signal('');
  readonly trail = computed(() => (this.chart.value ? trailOf(this.chart.value.map, this.moves.value) : []));
  readonly numbered = signal<readonly string[]>([]);
  readonly traffic = computed(() => {
    const chart = this.chart.value;
    return chart?.routes && trafficOf(chart.map, chart.routes);
  });
  readonly camera = new Camera(() => this.chart.value?.map ?? { width: 1, height: 1 });

  constructor(readonly page: GridPage) {}

  /** Undefined while the player is off the map. */
  get present(): number | undefined {
    const last = this.trail.value.at(-1);
    return last === FOLDED ? undefined : last;
  }

  readonly scene = (view: View): Shape[] => {
    const chart = this.chart.value;
    if (!chart) return [];
    const picture =
      chart.board.cells.length <= MOST_CELLS_PICTURED
        ? (index: number, pixels: number): Shape => chart.picture(index, pixels, view)
        : undefined;
    const [trail, pointed, traffic] = [this.trail.value, this.pointed.value, this.traffic.value];
    const numbered = traffic && this.numbered.value.map((way) => chart.placeAfter(way));
    return mapShapes(chart.map, { trail, pointed, picture, traffic, numbered }, view);
  };

  /** Asks for a new map only if this one will not do. Returns a function that withdraws the request. */
  follow(board: Board, moves: string, routes?: TriedRoutes): (() => void) | undefined {
    this.moves.value = moves;
    if (this.chart.value?.board === board && this.chart.value.routes === routes && this.present !== undefined) {
      this.status.value = 'ready';
      this.reveal(this.present);
      return undefined;
    }
    this.status.value = 'working';
    return this.page.startJob(
      { kind: 'positionMap', moves, tried: routes },
      { done: (map) => this.show(new Chart(board, map, routes)), failed: () => (this.status.value = 'failed') },
    );
  }

  /** About the place pointed at or else the present one, unless that is out of sight: a map's middle may be empty. */
  zoom(factor: number): void {
    const place = this.chart.value?.map.places[this.pointed.value ?? this.present ?? 0];
    const projection = this.camera.projection.value;
    const pixel = place && toScreen(projection, place);
    this.camera.zoom(factor, pixel && inRect({ x: 0, y: 0, ...projection.screen }, pixel) ? pixel : undefined);
  }

  pointAfter(way: string | undefined): void {
    const index = way === undefined ? undefined : this.chart.value?.placeAfter(way);
    this.pointed.value = index === FOLDED ? undefined : index;
    this.reveal(this.pointed.value);
  }

  reveal(index: number | undefined): void {
    const place = index === undefined ? undefined : this.chart.value?.map.places[index];
    if (place) this.camera.reveal({ x: place.x - 0.5, y: place.y - 0.5 });
  }

  private show(chart: Chart): void {
    batch(() => {
      this.pointed.value = undefined;
      this.chart.value = chart;
      this.status.value = 'ready';
      this.reveal(this.present);
    });
  }
}
