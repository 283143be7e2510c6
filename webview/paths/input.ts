import { batch } from '@preact/signals';
import { cellAt } from '../../src/core/board';
import { contains, samePoint, type Point } from '../../src/core/geometry';
import { FLOOR, tileOf, WALL } from '../../src/core/tiles';
import { blocksPaths } from '../../src/paths/path-finder';
import type { Ends } from '../../src/paths/search';
import type { Drag, PointerHandlers, Pointing } from '../board/pointer';
import { handOf } from '../paint/draft';
import type { Painter } from '../paint/painter';
import { transportKeys } from '../player/Transport';
import type { Binding, KeyGroup } from '../ui/keys';
import type { PathLab } from './lab';
import * as l10n from '@vscode/l10n';

export const LAB_TOOLS = {
  ends: { label: () => l10n.t('Place the start, then the goal'), key: 'P', tile: undefined },
  wall: { label: () => l10n.t('Paint walls'), key: 'W', tile: WALL },
  mud: { label: () => l10n.t('Paint mud'), key: 'M', tile: tileOf('mud') },
  floor: { label: () => l10n.t('Erase'), key: 'E', tile: FLOOR },
} as const;
export type LabTool = keyof typeof LAB_TOOLS;

/** A pin is never smaller than this, however far the view is zoomed out. */
const PIN_PIXELS = 10;

/** What the pointer and the keys do in the path lab. */
export class LabInput {
  readonly tool = this.painter.page.remembered<LabTool>('labTool', 'ends');
  readonly treeOpen = this.painter.page.remembered('treeOpen', false);
  /** The end that the next click places. */
  readonly nextEnd = this.painter.page.remembered<keyof Ends>('nextEnd', 'from');

  readonly pointer: PointerHandlers = {
    spacePans: true,
    hover: (pointing) => {
      this.painter.cursor.hoverOver(pointing?.cell);
      return pointing && this.pinAt(pointing) ? 'move' : 'crosshair';
    },
    press: (pointing, button) => {
      const pin = this.pinAt(pointing);
      if (button !== 'main' || (!pin && !contains(this.painter.level.board.value, pointing.cell))) return undefined;
      this.painter.cursor.hoverOver(undefined);
      return pin ? this.dragPin(pin, this.lab.ends.value?.[pin]) : batch(() => this.applyTool(pointing));
    },
  };

  readonly keys: readonly KeyGroup[] = [
    {
      title: l10n.t('Paths'),
      bindings: [
        ...(Object.keys(LAB_TOOLS) as LabTool[]).map((name) => ({
          keys: [LAB_TOOLS[name].key],
          does: LAB_TOOLS[name].label(),
          run: () => (this.tool.value = name),
        })),
        this.cursorBinding,
        {
          keys: ['Enter', 'Shift+Enter'],
          does: l10n.t('Use the tool at the cursor; with Shift, in a line'),
          run: (key) => this.pressEnter(key),
        },
        {
          keys: ['S', 'G'],
          does: l10n.t('Put the start, the goal at the cursor'),
          run: (key) => this.placeHere(key === 'S' ? 'from' : 'to'),
        },
        { keys: ['Y'], does: l10n.t('The search as a tree'), run: () => (this.treeOpen.value = !this.treeOpen.value) },
      ],
    },
    {
      title: l10n.t({ message: 'Search', comment: ['A search for a path'] }),
      bindings: transportKeys(this.lab.playhead, 'step'),
    },
  ];

  constructor(
    private readonly painter: Painter,
    private readonly lab: PathLab,
    private readonly cursorBinding: Binding,
  ) {}

  private pinAt({ place, cell }: Pointing): keyof Ends | undefined {
    const isNear = (pin: Point): boolean =>
      samePoint(pin, cell) ||
      Math.hypot(pin.x + 0.5 - place.x, pin.y + 0.5 - place.y) * this.painter.cursor.camera.projection.value.scale <
        PIN_PIXELS;
    const pins = this.lab.showsRoutes.value ? undefined : this.lab.ends.value;
    return pins && (['to', 'from'] as const).find((end) => isNear(pins[end]));
  }

  private dragPin(end: keyof Ends, home: Point | undefined): Drag {
    return {
      move: ({ cell }) => {
        if (!blocksPaths(cellAt(this.painter.level.board.value, cell))) this.lab.moveEnd(end, cell);
      },
      commit: () => undefined,
      cancel: () => home && this.lab.moveEnd(end, home),
    };
  }

  private applyTool(start: Pointing): Drag | undefined {
    const { tile } = LAB_TOOLS[this.tool.value];
    if (tile !== undefined) {
      if (this.painter.level.whyLocked.value === undefined)
        return this.painter.gestures.begin(
          this.painter.toolbox.stroke(start, (draft, cell) => draft.stamp(handOf(tile), cell)),
          start,
        );
      this.painter.page.notify(this.painter.level.whyLocked.value, 'error');
    } else if (this.lab.routes.value?.routes.some(({ from }) => samePoint(from, start.cell)))
      this.lab.showRoute(start.cell);
    else {
      const end = this.nextEnd.value;
      const home = this.lab.ends.value?.[end];
      this.nextEnd.value = end === 'from' ? 'to' : 'from';
      this.lab.moveEnd(end, start.cell);
      return this.dragPin(end, home);
    }
    return undefined;
  }

  private placeHere(end: keyof Ends): void {
    this.lab.moveEnd(end, this.painter.cursor.here.value);
    this.painter.page.announce(end === 'from' ? l10n.t('Start placed') : l10n.t('Goal placed'));
  }

  private pressEnter(key: string): void {
    this.painter.cursor.pointAt(this.painter.cursor.here.value);
    this.applyTool({
      cell: this.painter.cursor.here.value,
      place: this.painter.cursor.here.value,
      shift: key.includes('Shift'),
      alt: false,
    })?.commit();
  }
}
