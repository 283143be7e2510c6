import * as l10n from '@vscode/l10n';
import { amount } from '../core/amounts';
import { filledBoard, MAX_SIDE, type Board } from '../core/board';
import type { Cell } from '../core/cells';
import { FLOOR, WALL } from '../core/tiles';
import { figure } from '../core/words';
import { LINE_BREAK, quoted, rangeOn, trimmedSpan } from './text';
import type { Problem } from './types';

/** Swamp can be entered from open ground at the usual cost, and water cannot be entered from it. */
const TERRAIN: Readonly<Record<string, Cell | undefined>> = {
  '.': FLOOR,
  G: FLOOR,
  S: FLOOR,
  '@': WALL,
  O: WALL,
  T: WALL,
  W: WALL,
};

export type MapReading = { readonly board: Board } | { readonly problem: Problem };

function damaged(message: string, line: number, column = 0): MapReading {
  return { problem: { code: 'damaged-map', severity: 'error', message, range: rangeOn(line, column) } };
}

/** Whether text opens as a Moving AI map does. No level can. */
export function looksLikeMap(text: string): boolean {
  return /^\s*type[ \t]+octile/i.test(text);
}

/** Reads a Moving AI `.map`: `type`, `height`, `width` and `map` lines, and then the rows. */
export function readMovingAiMap(text: string): MapReading {
  const lines: { line: number; indent: number; content: string }[] = [];
  text.split(LINE_BREAK).forEach((whole, line) => {
    const [indent, end] = trimmedSpan(whole);
    if (indent < end) lines.push({ line, indent, content: whole.slice(indent, end) });
  });

  const size = { width: 0, height: 0 };
  const mapAt = lines.findIndex(({ content }) => content.toLowerCase() === 'map');
  if (mapAt < 0)
    return damaged(l10n.t('This map has no header: the lines "type octile", "height N", "width N" and "map".'), 0);
  for (const { line, content } of lines.slice(0, mapAt)) {
    const [word, ...rest] = content.toLowerCase().split(/\s+/);
    if (word === 'type') continue;
    if (word !== 'width' && word !== 'height')
      return damaged(l10n.t('{0} is no header line of a map.', quoted(content)), line);
    const value = rest.join(' ');
    size[word] = /^\d+$/.test(value) ? Number(value) : 0;
    if (!size[word])
      return damaged(
        word === 'width'
          ? l10n.t('The width is a whole number from 1, not {0}.', quoted(value))
          : l10n.t('The height is a whole number from 1, not {0}.', quoted(value)),
        line,
      );
    if (size[word] > MAX_SIDE)
      return damaged(
        word === 'width'
          ? l10n.t('The width is past the limit of {0} cells a side.', MAX_SIDE)
          : l10n.t('The height is past the limit of {0} cells a side.', MAX_SIDE),
        line,
      );
  }
  const { width, height } = size;
  if (!width || !height)
    return damaged(
      width ? l10n.t('The header gives no height.') : l10n.t('The header gives no width.'),
      lines[mapAt].line,
    );

  const rows = lines.slice(mapAt + 1);
  const board = filledBoard(size);
  for (const [y, { line, indent, content }] of rows.slice(0, height).entries()) {
    for (let x = 0; x < Math.min(width, content.length); x++) {
      const cell = TERRAIN[content[x]] ?? TERRAIN[content[x].toUpperCase()];
      if (cell === undefined) {
        return damaged(
          l10n.t('{0} is no terrain. A map has {1}', quoted(content[x]), Object.keys(TERRAIN).join(' ')),
          line,
          indent + x,
        );
      }
      board.cells[y * width + x] = cell;
    }
    if (content.length !== width) {
      return damaged(
        l10n.t('This row has {0}, but the header gives a width of {1}.', amount.cells(content.length), width),
        line,
      );
    }
  }
  if (rows.length === height) return { board };
  const { line } = rows[height] ?? lines[lines.length - 1];
  return damaged(
    rows.length === 1
      ? l10n.t('The map has 1 row, but the header gives a height of {0}.', height)
      : l10n.t('The map has {1} rows, but the header gives a height of {0}.', height, figure(rows.length)),
    line,
  );
}
