import { batch, signal } from '@preact/signals';
import { contains, inRect, type Point } from '../../src/core/geometry';
import type { Drag, Modifiers, PointerHandlers, Pointing } from '../board/pointer';
import type { Gesture } from './gesture';
import type { Painter } from './painter';

/** What the pointer does on the grid while painting. */
export class PaintPointer implements PointerHandlers {
  readonly spacePans = true;
  /** With Shift held, the brush shows the line that a click would draw. */
  readonly shiftHeld = signal(false);

  constructor(private readonly painter: Painter) {}

  hover(pointing: Pointing | undefined): string | undefined {
    batch(() => {
      this.painter.cursor.hoverOver(pointing?.cell);
      this.shiftHeld.value = pointing?.shift ?? false;
    });
    return pointing && this.pointerShape(pointing);
  }

  modify({ shift }: Modifiers): void {
    this.shiftHeld.value = shift;
  }

  press(pointing: Pointing, button: 'main' | 'other'): Drag | undefined {
    const drag = batch(() => this.startDrag(pointing, button));
    const move = (next: Pointing): void =>
      batch(() => {
        this.painter.cursor.hoverOver(next.cell);
        drag?.move(next);
      });
    return drag && { ...drag, move };
  }

  /** Begins the tool in hand, unless it would write to a file that may not be written. */
  beginTool(start: Pointing): Drag | undefined {
    const { page, level, hand, gestures, toolbox } = this.painter;
    if (level.whyLocked.value === undefined || hand.tool.value === 'select')
      return gestures.begin(toolbox.begin(start), start);
    page.notify(level.whyLocked.value, 'error');
    return undefined;
  }

  private edgesAt({ place }: Pointing): Point | undefined {
    const { level, reshaping } = this.painter;
    return level.whyLocked.value === undefined ? reshaping.edgesAt(place) : undefined;
  }

  private gestureOutside(pointing: Pointing): Gesture | undefined {
    const { reshaping, selection } = this.painter;
    const edges = this.edgesAt(pointing);
    if (edges) return reshaping.dragEdges(pointing, edges);
    const line = reshaping.rulerAt(pointing);
    if (line ?? selection.area.value) selection.select(line);
    return undefined;
  }

  private pointerShape(pointing: Pointing): string {
    const { level, reshaping, hand, selection } = this.painter;
    const edges = this.edgesAt(pointing);
    if (edges?.x && edges.y) return edges.x === edges.y ? 'nwse-resize' : 'nesw-resize';
    if (edges) return edges.x ? 'ew-resize' : 'ns-resize';
    if (!contains(level.board.value, pointing.cell)) return reshaping.rulerAt(pointing) ? 'pointer' : 'default';
    const area = selection.area.value;
    return hand.tool.value === 'select' && area && inRect(area, pointing.cell) ? 'move' : 'crosshair';
  }

  private startDrag(pointing: Pointing, button: 'main' | 'other'): Drag | undefined {
    const { level, gestures, cursor, toolbox } = this.painter;
    if (!contains(level.board.value, pointing.cell)) {
      const gesture = button === 'main' ? this.gestureOutside(pointing) : undefined;
      return gesture && gestures.begin(gesture, pointing);
    }
    cursor.cell.value = pointing.cell;
    return button === 'main' ? this.beginTool(pointing) : gestures.begin(toolbox.capture(pointing), pointing);
  }
}
