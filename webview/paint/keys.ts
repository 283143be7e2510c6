import * as l10n from '@vscode/l10n';
import { cellOf } from '../../src/core/cells';
import { rectBetween, type Point } from '../../src/core/geometry';
import { STONE } from '../../src/core/grains';
import { FLOOR, GATE_NUMBERS, WALL } from '../../src/core/tiles';
import { cellRect } from '../../src/scene/marks';
import type { Pointing } from '../board/pointer';
import type { Binding, KeyGroup } from '../ui/keys';
import { SYMMETRIES, type Symmetry } from './draft';
import { cycled, type ToolName } from './hand';
import type { Painter } from './painter';
import { openCodexAt } from './PieceCard';
import type { PaintPointer } from './pointer';
import { TOOLS } from './tools';

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const PAGE_CELLS = 10;

function arrows(modifier: string, does: string, run: (step: Point) => void): Binding {
  const keys = Object.keys(ARROWS).map((arrow) => modifier + arrow);
  return { keys, shownAs: modifier + l10n.t('Arrows'), does, run: (key) => run(ARROWS[key.slice(modifier.length)]) };
}

function pointingHere({ cursor }: Painter, key = ''): Pointing {
  return { cell: cursor.here.value, place: cursor.here.value, shift: key.includes('Shift'), alt: key.includes('Alt') };
}

function moveCursor(painter: Painter, { x, y }: Point): void {
  const { cursor, gestures } = painter;
  cursor.pointAt({ x: cursor.here.value.x + x, y: cursor.here.value.y + y });
  gestures.activeDrag()?.move(pointingHere(painter));
}

/** The corner across from the cursor stays where it is. */
function extendSelection(painter: Painter, step: Point): void {
  const { cursor, selection } = painter;
  const { x, y } = cursor.here.value;
  const area = selection.area.value;
  const across = (at: number, first: number, side: number): number =>
    at === first ? first + side - 1 : at === first + side - 1 ? first : at;
  const anchor = area ? { x: across(x, area.x, area.width), y: across(y, area.y, area.height) } : { x, y };
  moveCursor(painter, step);
  selection.select(rectBetween(anchor, cursor.cell.value));
}

function pressEnter(painter: Painter, pointer: PaintPointer, key: string): void {
  const { page, level, cursor, gestures, hand } = painter;
  if (!level.board.value.cells.length) return;
  cursor.pointAt(cursor.here.value);
  const underWay = gestures.activeDrag();
  underWay?.move(pointingHere(painter, key));
  const drag = underWay ?? pointer.beginTool(pointingHere(painter, key));
  if (!drag) return;
  if (!underWay && TOOLS[hand.tool.value].twoCorners)
    return page.announce(l10n.t('Move with the arrows and press Enter again, or Escape to cancel'));
  drag.commit();
  if (hand.tool.value !== 'select') page.announce(cursor.describeCell(cursor.here.value));
}

function escape({ page, gestures, selection }: Painter): void {
  const drag = gestures.activeDrag();
  page.dismissNotice();
  if (drag) drag.cancel();
  else if (selection.area.value) selection.select(undefined);
}

export function pickTool({ page, gestures, hand, selection }: Painter, name: ToolName): void {
  gestures.activeDrag()?.cancel();
  hand.tool.value = name;
  if (name !== 'select' && selection.area.value) selection.select(undefined);
  page.announce(TOOLS[name].label());
}

function cycleSymmetry({ page, hand }: Painter): void {
  hand.symmetry.value = cycled(Object.keys(SYMMETRIES) as Symmetry[], hand.symmetry.value, 1);
  page.announce(SYMMETRIES[hand.symmetry.value].name());
}

const direction = (key: string): number => (key.includes('Shift') || key === ',' ? -1 : 1);
const lineOf = (key: string): 'row' | 'column' => (key.includes('Shift') ? 'column' : 'row');

export function cursorBinding(painter: Painter): Binding {
  return arrows('', l10n.t('Move the cursor'), (step) => moveCursor(painter, step));
}

export function paintKeys(painter: Painter, pointer: PaintPointer, aidKeys: readonly Binding[]): KeyGroup[] {
  const { page, level, hand, cursor, selection, reshaping, toolbox } = painter;
  const enter = (key: string): void => pressEnter(painter, pointer, key);
  return [
    {
      title: l10n.t('Tools'),
      bindings: [
        ...(Object.keys(TOOLS) as ToolName[]).map((name) => ({
          keys: [TOOLS[name].key],
          does: TOOLS[name].label(),
          run: () => pickTool(painter, name),
        })),
        { keys: [l10n.t('Shift+click')], does: l10n.t('A line from the last cell painted') },
        { keys: [l10n.t('Right-click')], does: l10n.t('Pick; drag to take a stamp') },
        { keys: [l10n.t('Space+drag')], does: l10n.t('Pan') },
        ...aidKeys,
        { keys: ['M'], does: l10n.t('Next mirror symmetry'), run: () => cycleSymmetry(painter) },
        { keys: ['Escape'], does: l10n.t('Cancel the stroke, or drop the selection'), run: () => escape(painter) },
      ],
    },
    {
      title: l10n.t('In hand'),
      bindings: [
        { keys: [',', '.'], does: l10n.t('Previous or next piece'), run: (key) => hand.cyclePiece(direction(key)) },
        {
          keys: ['O'],
          does: l10n.t('Open its page of the codex'),
          run: () => openCodexAt(page, hand.piece.value ?? FLOOR),
        },
        { keys: ['W'], does: l10n.t('Wall'), run: () => hand.holdPiece(WALL) },
        {
          keys: ['G', 'Shift+G'],
          does: l10n.t('Grain, stone'),
          run: (key) => hand.holdPiece(cellOf(FLOOR, key === 'G' ? hand.colour.value : STONE)),
        },
        {
          keys: ['S', 'Shift+S'],
          does: l10n.t('Sink, spike'),
          run: (key) => hand.holdPiece(hand.tilesOfKind(key === 'S' ? 'sink' : 'spike')[0]),
        },
        {
          keys: ['C', 'Shift+C'],
          does: l10n.t('Next or previous colour'),
          run: (key) => hand.cycleColour(direction(key)),
        },
        {
          keys: GATE_NUMBERS.map(String),
          shownAs: '1…9',
          does: l10n.t('Number of plates and gates'),
          run: (key) => hand.pickGateNumber(Number(key)),
        },
        {
          keys: ['I'],
          does: l10n.t('Pick the cell, or take the selection as a stamp'),
          run: () => toolbox.takeStamp(selection.area.value ?? cellRect(cursor.here.value)),
        },
      ],
    },
    {
      title: l10n.t('Cell cursor'),
      bindings: [
        cursorBinding(painter),
        {
          keys: ['Home', 'End'],
          does: l10n.t('To either end of the row'),
          run: (key) => moveCursor(painter, { x: (key === 'Home' ? -1 : 1) * level.board.value.width, y: 0 }),
        },
        {
          keys: ['PageUp', 'PageDown'],
          does: l10n.t('{0} rows up or down', PAGE_CELLS),
          run: (key) => moveCursor(painter, { x: 0, y: key === 'PageUp' ? -PAGE_CELLS : PAGE_CELLS }),
        },
        { keys: ['Enter'], does: l10n.t('Use the tool; twice for a rectangle or a selection'), run: enter },
        { keys: ['Shift+Enter', 'Alt+Enter'], does: l10n.t('The same as a click with Shift or Alt'), run: enter },
        {
          keys: ['N', 'Shift+N'],
          does: l10n.t('Insert a row above, a column to the left'),
          run: (key) => reshaping.insertLine(lineOf(key), 'before'),
        },
        {
          keys: ['D', 'Shift+D'],
          does: l10n.t('Delete the row, the column'),
          run: (key) => reshaping.removeLines(lineOf(key)),
        },
      ],
    },
    {
      title: l10n.t('Selection'),
      bindings: [
        arrows('Shift+', l10n.t('Select from the cursor'), (step) => extendSelection(painter, step)),
        arrows('Alt+', l10n.t('Move the selection'), (step) => selection.nudge(step)),
        { keys: ['Ctrl+A'], does: l10n.t('Select all'), run: () => selection.select(selection.wholeBoard()) },
        { keys: ['Ctrl+X', 'Ctrl+C', 'Ctrl+V'], does: l10n.t('Cut, copy, paste, as rows of text') },
        {
          keys: ['Delete', 'Backspace'],
          does: l10n.t('Clear the selection, or the cell'),
          run: () => selection.clearArea(selection.area.value ?? cellRect(cursor.here.value)),
        },
        {
          keys: ['X', 'Y'],
          does: l10n.t('Flip the selection, or else the stamp'),
          run: (key) => selection.transform(key === 'X' ? 'mirrorLeftRight' : 'mirrorTopBottom'),
        },
        {
          keys: ['Z', 'Shift+Z'],
          does: l10n.t('Turn it clockwise, anticlockwise'),
          run: (key) => selection.transform(key === 'Z' ? 'clockwise' : 'anticlockwise'),
        },
      ],
    },
  ];
}
