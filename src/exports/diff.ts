// A change to a level as text, Markdown or a picture.
import * as l10n from '@vscode/l10n';
import type { Board } from '../core/board';
import { cellText } from '../core/cells';
import { forEachCell } from '../core/geometry';
import { figure } from '../core/words';
import type { LevelDiff } from '../design/diff/types';
import { cellWords } from '../design/diff/words';
import { chamberShapes } from '../scene/chamber';
import { changedAreas, changeMarks, type Side } from '../scene/changes';
import { LIGHT_PALETTE } from '../scene/palette';
import { group, label, type Shape } from '../scene/shapes';
import { svgOf } from '../scene/svg';
import { fitted, viewOf } from '../scene/view';

export interface NamedDiff {
  readonly name: string;
  readonly diff: LevelDiff;
}

const SIDES: readonly Side[] = ['before', 'after'];
/** A larger board is not spelt out. */
const LARGEST_SPELT = 40;
const MOST_CELLS_LISTED = 40;

function sideName(side: Side): string {
  return side === 'before' ? l10n.t('Before') : l10n.t('After');
}

/** Changed cells are in square brackets. */
function markedRows(diff: LevelDiff, side: Side, { width, height, cells }: Board): string[] {
  const words = Array.from(cells, (cell) => ` ${cellText(cell)} `);
  for (const area of changedAreas(diff, side, { width, height }))
    forEachCell(area, (x, y) => (words[y * width + x] = `[${cellText(cells[y * width + x])}]`));
  const widest = Math.max(...words.map(({ length }) => length));
  const padded = words.map((word) => word.padEnd(widest));
  return Array.from({ length: height }, (_, y) => padded.slice(y * width, (y + 1) * width).join(''));
}

/** Empty where a board is too large. */
function sideBySide(diff: LevelDiff): string[] {
  const boards = SIDES.map((side) => diff[side]?.level.board);
  if (boards.some((board) => board && Math.max(board.width, board.height) > LARGEST_SPELT)) return [];
  const [left, right] = boards.map((board, index) => (board ? markedRows(diff, SIDES[index], board) : []));
  return Array.from({ length: Math.max(left.length, right.length) }, (_, y) =>
    `${(left.at(y) ?? '').padEnd(left.at(0)?.length ?? 1)}  ${y === 0 ? '→' : ' '}  ${right.at(y) ?? ''}`.trimEnd(),
  );
}

/** Where the boards are not shown, the changed cells are named. */
function sentencesOf(diff: LevelDiff, showsBoards: boolean): string[] {
  const listed = showsBoards ? [] : diff.cells.slice(0, MOST_CELLS_LISTED).map(cellWords);
  const more = showsBoards ? 0 : diff.cells.length - listed.length;
  return [...diff.summary, ...listed, ...(more ? [l10n.t('Changed cells not listed: {0}.', figure(more))] : [])];
}

export function diffText({ name, diff }: NamedDiff): string[] {
  const rows = sideBySide(diff);
  return [name, '', ...(rows.length > 0 ? [...rows, ''] : []), ...sentencesOf(diff, rows.length > 0), ''];
}

/** A word joiner keeps a forge from taking `@name` or `#1` for a mention. */
function asMarkdownText(text: string): string {
  return text
    .replace(/[\\`*_[\]<>|~&!$#]|:(?=\S)|(?<=www)\./gi, '\\$&')
    .replace(/[@#]/g, '$&\u2060')
    .replace(/\s+/g, ' ');
}

export function diffMarkdown({ name, diff }: NamedDiff): string[] {
  const rows = sideBySide(diff);
  return [
    `### ${asMarkdownText(name)}`,
    '',
    ...(rows.length > 0 ? ['```', ...rows, '```', ''] : []),
    ...sentencesOf(diff, rows.length > 0).map((sentence) => `- ${asMarkdownText(sentence)}`),
    '',
  ];
}

// In pixels.
const PICTURE = { width: 360, height: 300 };
const [MARGIN, LINE, LETTERS, LARGEST_CELL] = [20, 22, 14, 44];

function boardShapes(diff: LevelDiff, side: Side, column: number): Shape[] {
  const board = diff[side]?.level.board;
  if (!board) return [];
  const projection = fitted(board, PICTURE, 0, 0, LARGEST_CELL);
  const { scale } = projection;
  const view = viewOf(board, projection, LIGHT_PALETTE);
  const middle = MARGIN + (column + 0.5) * PICTURE.width;
  return [
    label(sideName(side), LETTERS, LIGHT_PALETTE.foreground, middle, 2 * LINE),
    group({ x: middle - (board.width * scale) / 2, y: 3 * LINE + (PICTURE.height - board.height * scale) / 2, scale }, [
      ...chamberShapes(board, view),
      ...changeMarks(changedAreas(diff, side, board), view),
    ]),
  ];
}

/** A Chinese character is about twice as wide as a letter. */
function textWidth(text: string): number {
  return LETTERS * 0.6 * text.replace(/[^\0-\u2e7f]/g, '..').length;
}

export function diffSvg(diffs: readonly NamedDiff[]): string {
  let [width, height] = [2 * (PICTURE.width + MARGIN), 0];
  const line = (text: string, y: number): Shape => {
    width = Math.max(width, Math.ceil(textWidth(text)) + 2 * MARGIN);
    return label(text, LETTERS, LIGHT_PALETTE.foreground, MARGIN, y, 'start');
  };
  const shapes = diffs.map(({ name, diff }) => {
    const [y, wordsAt] = [height, (diff.before ?? diff.after) ? 4 * LINE + PICTURE.height : 2 * LINE];
    height += wordsAt + diff.summary.length * LINE;
    return group({ y }, [
      line(name, LINE),
      ...SIDES.flatMap((side, column) => boardShapes(diff, side, column)),
      ...diff.summary.map((sentence, index) => line(sentence, wordsAt + index * LINE)),
    ]);
  });
  if (diffs.length === 0) shapes.push(line(l10n.t('No level has changed.'), (height = 2 * LINE) / 2));
  const projection = { screen: { width, height }, centre: { x: width / 2, y: height / 2 }, scale: 1, angle: 0 };
  return svgOf(shapes, projection, { background: LIGHT_PALETTE.background, title: l10n.t('Changes') });
}
