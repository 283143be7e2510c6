import * as l10n from '@vscode/l10n';
import { describePlace } from '../../src/analysis/map/words';
import type { Point } from '../../src/core/geometry';
import { MOVE_TABLE, movesOf } from '../../src/core/moves';
import { commaList, sentences } from '../../src/core/words';
import { placeAt, placeBeside, type Heading } from '../../src/scene/map-navigation';
import { toScreen } from '../../src/scene/view';
import { ZOOM_STEP } from '../board/camera';
import type { PointerHandlers } from '../board/pointer';
import { focusBoard } from '../host/focus';
import type { Explorer } from './explorer';

const REACH_PIXELS = 12;
/** A press that travels further than this pans, and is no click. */
const CLICK_PIXELS = 4;

type GoTo = (moves: string) => void;

function goTo(explorer: Explorer, index: number | undefined, onGoTo: GoTo): void {
  const place = index === undefined ? undefined : explorer.chart.value?.map.places[index];
  if (!place) return;
  onGoTo(place.way);
  explorer.page.announce(l10n.t('Went to: {0}.', describePlace(place)));
}

export function mapPointer(explorer: Explorer, onGoTo: GoTo): PointerHandlers {
  const { camera, chart, pointed } = explorer;
  const under = (at: Point): number | undefined =>
    chart.value && placeAt(chart.value.map, at, Math.max(0.5, REACH_PIXELS / camera.projection.value.scale));
  return {
    hover(pointing) {
      pointed.value = pointing && under(pointing.place);
      return pointed.value === undefined ? 'grab' : 'pointer';
    },
    press({ place: held }, button) {
      let panning = false;
      return {
        move({ place }) {
          const [from, to] = [held, place].map((point) => toScreen(camera.projection.value, point));
          panning ||= Math.hypot(to.x - from.x, to.y - from.y) > CLICK_PIXELS;
          if (panning) camera.pan(to.x - from.x, to.y - from.y);
        },
        commit() {
          if (!panning && button === 'main') goTo(explorer, under(held), onGoTo);
        },
        cancel: () => undefined,
      };
    },
  };
}

export function pointAt(explorer: Explorer, index: number): void {
  const place = explorer.chart.value?.map.places[index];
  if (!place) return;
  explorer.pointed.value = index;
  explorer.reveal(index);
  const way = movesOf(place.way).map((move) => MOVE_TABLE[move].name());
  const words = way.length
    ? l10n.t('{0}: {1}.', describePlace(place), commaList(way))
    : l10n.t('{0}.', describePlace(place));
  explorer.page.announce(sentences(words, index === explorer.present && l10n.t('You are here.')));
}

/** What each key does while the map has the focus. */
export function mapKeys(explorer: Explorer, onGoTo: GoTo): Readonly<Record<string, (() => void) | undefined>> {
  const { camera, chart, pointed } = explorer;
  const cursor = (): number => pointed.value ?? explorer.present ?? 0;
  const step = (heading: Heading) => (): void => {
    if (chart.value) pointAt(explorer, placeBeside(chart.value.map, cursor(), heading));
  };
  const zoom = (factor: number) => (): void => explorer.zoom(factor);
  return {
    ArrowLeft: step('left'),
    ArrowRight: step('right'),
    ArrowUp: step('up'),
    ArrowDown: step('down'),
    Home: () => pointAt(explorer, 0),
    Enter: () => goTo(explorer, cursor(), onGoTo),
    Escape: focusBoard,
    '+': zoom(ZOOM_STEP),
    '=': zoom(ZOOM_STEP),
    '-': zoom(1 / ZOOM_STEP),
    '0': () => camera.fitToWindow(),
  };
}
