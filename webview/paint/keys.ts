import { cellOf } from '../../src/core/cells';
import { rectBetween, type Point } from '../../src/core/geometry';
import { STONE } from '../../src/core/grains';
import { FLOOR, GATE_NUMBERS, WALL } from '../../src/core/tiles';
import { cellRect } from '../../src/scene/marks';
import { toggleWhatIf } from '../aids/whatIf';
import type { Pointing } from '../board/pointer';
import { board } from '../level/document';
import type { Binding, KeyGroup } from '../ui/keys';
import { announce, dismissNotice } from '../ui/notices';
import { cursor, describeCell, here, pointAt } from './cursor';
import { SYMMETRIES, type Symmetry } from './draft';
import { activeDrag } from './gesture';
import {
  colour,
  cycleColour,
  cycled,
  cyclePiece,
  holdPiece,
  pickGateNumber,
  piece,
  symmetry,
  tilesOfKind,
  tool,
  type ToolName,
} from './hand';
import { openCodexAt } from './PieceCard';
import { beginTool } from './pointer';
import { insertLine, removeLines } from './reshape';
import { clearArea, nudgeSelection, select, selection, transformSelection, wholeBoard } from './selection';
import { takeStamp, TOOLS } from './tools';

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const PAGE_CELLS = 10;

function arrows(modifier: string, does: string, run: (step: Point) => void): Binding {
  const keys = Object.keys(ARROWS).map((arrow) => modifier + arrow);
  return { keys, shownAs: `${modifier}Arrows`, does, run: (key) => run(ARROWS[key.slice(modifier.length)]) };
}

function pointingHere(key = ''): Pointing {
  return { cell: here.value, place: here.value, shift: key.includes('Shift'), alt: key.includes('Alt') };
}

function moveCursor({ x, y }: Point): void {
  pointAt({ x: here.value.x + x, y: here.value.y + y });
  activeDrag()?.move(pointingHere());
}

/** The corner across from the cursor stays where it is. */
function extendSelection(step: Point): void {
  const { x, y } = here.value;
  const area = selection.value;
  const across = (at: number, first: number, side: number): number =>
    at === first ? first + side - 1 : at === first + side - 1 ? first : at;
  const anchor = area ? { x: across(x, area.x, area.width), y: across(y, area.y, area.height) } : { x, y };
  moveCursor(step);
  select(rectBetween(anchor, cursor.value));
}

function pressEnter(key: string): void {
  if (!board.value.cells.length) return;
  pointAt(here.value);
  const underWay = activeDrag();
  underWay?.move(pointingHere(key));
  const drag = underWay ?? beginTool(pointingHere(key));
  if (!drag) return;
  if (!underWay && TOOLS[tool.value].twoCorners)
    return announce('Move with the arrows and press Enter again, or Escape to cancel');
  drag.commit();
  if (tool.value !== 'select') announce(describeCell(here.value));
}

function escape(): void {
  const drag = activeDrag();
  dismissNotice();
  if (drag) drag.cancel();
  else if (selection.value) select(undefined);
}

export function pickTool(name: ToolName): void {
  activeDrag()?.cancel();
  tool.value = name;
  if (name !== 'select' && selection.value) select(undefined);
  announce(TOOLS[name].label);
}

function cycleSymmetry(): void {
  symmetry.value = cycled(Object.keys(SYMMETRIES) as Symmetry[], symmetry.value, 1);
  announce(SYMMETRIES[symmetry.value].name);
}

const direction = (key: string): number => (key.includes('Shift') || key === ',' ? -1 : 1);
const lineOf = (key: string): 'row' | 'column' => (key.includes('Shift') ? 'column' : 'row');

export const cursorBinding = arrows('', 'Move the cursor', moveCursor);

export const PAINT_KEYS: readonly KeyGroup[] = [
  {
    title: 'Tools',
    bindings: [
      ...(Object.keys(TOOLS) as ToolName[]).map((name) => ({
        keys: [TOOLS[name].key],
        does: TOOLS[name].label,
        run: () => pickTool(name),
      })),
      { keys: ['Shift+click'], does: 'A line from the last cell painted' },
      { keys: ['Right-click'], does: 'Pick; drag to take a stamp' },
      { keys: ['Space+drag'], does: 'Pan' },
      { keys: ['H'], does: 'What if: a heat map for the piece in hand', run: toggleWhatIf },
      { keys: ['M'], does: 'Next mirror symmetry', run: cycleSymmetry },
      { keys: ['Escape'], does: 'Cancel the stroke, or drop the selection', run: escape },
    ],
  },
  {
    title: 'In hand',
    bindings: [
      { keys: [',', '.'], does: 'Previous or next piece', run: (key) => cyclePiece(direction(key)) },
      { keys: ['O'], does: 'Open its page of the codex', run: () => openCodexAt(piece.value ?? FLOOR) },
      { keys: ['W'], does: 'Wall', run: () => holdPiece(WALL) },
      {
        keys: ['G', 'Shift+G'],
        does: 'Grain, stone',
        run: (key) => holdPiece(cellOf(FLOOR, key === 'G' ? colour.value : STONE)),
      },
      {
        keys: ['S', 'Shift+S'],
        does: 'Sink, spike',
        run: (key) => holdPiece(tilesOfKind(key === 'S' ? 'sink' : 'spike')[0]),
      },
      { keys: ['C', 'Shift+C'], does: 'Next or previous colour', run: (key) => cycleColour(direction(key)) },
      {
        keys: GATE_NUMBERS.map(String),
        shownAs: '1…9',
        does: 'Number of plates and gates',
        run: (key) => pickGateNumber(Number(key)),
      },
      {
        keys: ['I'],
        does: 'Pick the cell, or take the selection as a stamp',
        run: () => takeStamp(selection.value ?? cellRect(here.value)),
      },
    ],
  },
  {
    title: 'Cell cursor',
    bindings: [
      cursorBinding,
      {
        keys: ['Home', 'End'],
        does: 'To either end of the row',
        run: (key) => moveCursor({ x: (key === 'Home' ? -1 : 1) * board.value.width, y: 0 }),
      },
      {
        keys: ['PageUp', 'PageDown'],
        does: `${PAGE_CELLS} rows up or down`,
        run: (key) => moveCursor({ x: 0, y: key === 'PageUp' ? -PAGE_CELLS : PAGE_CELLS }),
      },
      { keys: ['Enter'], does: 'Use the tool; twice for a rectangle or a selection', run: pressEnter },
      { keys: ['Shift+Enter', 'Alt+Enter'], does: 'The same as a click with Shift or Alt', run: pressEnter },
      {
        keys: ['N', 'Shift+N'],
        does: 'Insert a row above, a column to the left',
        run: (key) => insertLine(lineOf(key), 'before'),
      },
      { keys: ['D', 'Shift+D'], does: 'Delete the row, the column', run: (key) => removeLines(lineOf(key)) },
    ],
  },
  {
    title: 'Selection',
    bindings: [
      arrows('Shift+', 'Select from the cursor', extendSelection),
      arrows('Alt+', 'Move the selection', nudgeSelection),
      { keys: ['Ctrl+A'], does: 'Select all', run: () => select(wholeBoard()) },
      { keys: ['Ctrl+X', 'Ctrl+C', 'Ctrl+V'], does: 'Cut, copy, paste, as rows of text' },
      {
        keys: ['Delete', 'Backspace'],
        does: 'Clear the selection, or the cell',
        run: () => clearArea(selection.value ?? cellRect(here.value)),
      },
      {
        keys: ['X', 'Y'],
        does: 'Flip the selection, or else the stamp',
        run: (key) => transformSelection(key === 'X' ? 'mirrorLeftRight' : 'mirrorTopBottom'),
      },
      {
        keys: ['Z', 'Shift+Z'],
        does: 'Turn it clockwise, anticlockwise',
        run: (key) => transformSelection(key === 'Z' ? 'clockwise' : 'anticlockwise'),
      },
    ],
  },
];
