import { batch, signal } from '@preact/signals';
import { cellAt } from '../../src/core/board';
import { contains, samePoint, type Point } from '../../src/core/geometry';
import { FLOOR, tileOf, WALL } from '../../src/core/tiles';
import { blocksPaths } from '../../src/paths/path-finder';
import type { Drag, PointerHandlers, Pointing } from '../board/pointer';
import { remembered } from '../host';
import { board, whyLocked } from '../level/document';
import { camera, here, hoverOver, pointAt } from '../paint/cursor';
import { handOf } from '../paint/draft';
import { begin } from '../paint/gesture';
import { cursorBinding } from '../paint/keys';
import { stroke } from '../paint/tools';
import { transportKeys } from '../play/Transport';
import type { KeyGroup } from '../ui/keys';
import { announce, notify } from '../ui/notices';
import { ends, moveEnd, playhead, routes, showRoute, showsRoutes, type Ends } from './state';

export const LAB_TOOLS = {
  ends: { label: 'Place the start, then the goal', key: 'P', tile: undefined },
  wall: { label: 'Paint walls', key: 'W', tile: WALL },
  mud: { label: 'Paint mud', key: 'M', tile: tileOf('mud') },
  floor: { label: 'Erase', key: 'E', tile: FLOOR },
} as const;
export type LabTool = keyof typeof LAB_TOOLS;

export const labTool = remembered<LabTool>('labTool', 'ends');
export const treeOpen = remembered('treeOpen', false);
/** The end that the next click places. */
export const nextEnd = signal<keyof Ends>('from');

/** A pin is never smaller than this, however far the view is zoomed out. */
const PIN_PIXELS = 10;

function pinAt({ place, cell }: Pointing): keyof Ends | undefined {
  const isNear = (pin: Point): boolean =>
    samePoint(pin, cell) ||
    Math.hypot(pin.x + 0.5 - place.x, pin.y + 0.5 - place.y) * camera.projection.value.scale < PIN_PIXELS;
  const pins = showsRoutes.value ? undefined : ends.value;
  return pins && (['to', 'from'] as const).find((end) => isNear(pins[end]));
}

function dragPin(end: keyof Ends, home: Point | undefined): Drag {
  return {
    move({ cell }) {
      if (!blocksPaths(cellAt(board.value, cell))) moveEnd(end, cell);
    },
    commit: () => undefined,
    cancel: () => home && moveEnd(end, home),
  };
}

function applyTool(start: Pointing): Drag | undefined {
  const { tile } = LAB_TOOLS[labTool.value];
  if (tile !== undefined) {
    if (whyLocked.value === undefined)
      return begin(
        stroke(start, (draft, cell) => draft.stamp(handOf(tile), cell)),
        start,
      );
    notify(whyLocked.value, 'error');
  } else if (routes.value?.routes.some(({ from }) => samePoint(from, start.cell))) showRoute(start.cell);
  else {
    const end = nextEnd.value;
    const home = ends.value?.[end];
    nextEnd.value = end === 'from' ? 'to' : 'from';
    moveEnd(end, start.cell);
    return dragPin(end, home);
  }
  return undefined;
}

export const LAB_POINTER: PointerHandlers = {
  spacePans: true,
  hover(pointing) {
    hoverOver(pointing?.cell);
    return pointing && pinAt(pointing) ? 'move' : 'crosshair';
  },
  press(pointing, button) {
    const pin = pinAt(pointing);
    if (button !== 'main' || (!pin && !contains(board.value, pointing.cell))) return undefined;
    hoverOver(undefined);
    return pin ? dragPin(pin, ends.value?.[pin]) : batch(() => applyTool(pointing));
  },
};

function placeHere(end: keyof Ends): void {
  moveEnd(end, here.value);
  announce(end === 'from' ? 'Start placed' : 'Goal placed');
}

function pressEnter(key: string): void {
  pointAt(here.value);
  applyTool({ cell: here.value, place: here.value, shift: key.includes('Shift'), alt: false })?.commit();
}

export const LAB_KEYS: readonly KeyGroup[] = [
  {
    title: 'Paths',
    bindings: [
      ...(Object.keys(LAB_TOOLS) as LabTool[]).map((name) => ({
        keys: [LAB_TOOLS[name].key],
        does: LAB_TOOLS[name].label,
        run: () => (labTool.value = name),
      })),
      cursorBinding,
      { keys: ['Enter', 'Shift+Enter'], does: 'Use the tool at the cursor; with Shift, in a line', run: pressEnter },
      {
        keys: ['S', 'G'],
        does: 'Put the start, the goal at the cursor',
        run: (key) => placeHere(key === 'S' ? 'from' : 'to'),
      },
      { keys: ['Y'], does: 'The search as a tree', run: () => (treeOpen.value = !treeOpen.value) },
    ],
  },
  { title: 'Search', bindings: transportKeys(playhead, 'step') },
];
