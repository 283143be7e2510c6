import * as l10n from '@vscode/l10n';
import { MAX_SIDE } from '../core/board';
import { cellAfter, sizeAfterMove, type CellMove } from '../core/cell-moves';
import { indexOf, pointName, pointOf, rectBetween, type Rect, type Size } from '../core/geometry';
import { lockedAreas, lockMask, locksText } from '../core/locks';
import { figure } from '../core/words';
import type { Cause } from './problems';
import { quoted } from './text';

/** Areas may overlap, so without this a short line could take minutes to mark on a board. */
const MAX_LOCKED_CELLS = 4 * MAX_SIDE * MAX_SIDE;

/** The value of the `locked` key, as areas. */
export function readLocks(value: string): Rect[] | Cause {
  const text = value.replace(/[\s()[\]]+/g, ' ').trim();
  const item = /(\d+) ?, ?(\d+)(?: ?(?:[-‐–—−]|\.{2,3}|to) ?(\d+) ?, ?(\d+))?(?:[ ,;]*(?:[ ;]|$))/iy;
  const areas: Rect[] = [];
  let cells = 0;
  while (item.lastIndex < text.length) {
    const start = item.lastIndex;
    const match = item.exec(text);
    if (!match) {
      const stray = quoted(text.slice(start, start + 40).split(' ')[0]);
      return {
        code: 'bad-locked',
        message: l10n.t('{0} is no cell or area. Write a cell as 3,1 and an area as 0,0-4,2.', stray),
      };
    }
    const [x, y, farX, farY] = [match[1], match[2], match[3] ?? match[1], match[4] ?? match[2]].map(Number);
    if (Math.max(x, y, farX, farY) >= MAX_SIDE) {
      const message = l10n.t(
        '{0} is on no board: columns and rows run from 0 to {1}.',
        quoted(match[0].trim()),
        MAX_SIDE - 1,
      );
      return { code: 'bad-locked', message };
    }
    const area = rectBetween({ x, y }, { x: farX, y: farY });
    cells += area.width * area.height;
    if (cells > MAX_LOCKED_CELLS) {
      const message = l10n.t(
        'The locked areas add up to more than the limit of {0} cells. Take out those that overlap.',
        figure(MAX_LOCKED_CELLS),
      );
      return { code: 'too-many-locks', message };
    }
    areas.push(area);
  }
  return areas;
}

/** The warning for locks that are not wholly on the board, if there are any. */
export function strayLocks(size: Size, locked: readonly Rect[]): Cause | undefined {
  const stray = locked.find(({ x, y, width, height }) => x + width > size.width || y + height > size.height);
  if (!stray) return undefined;
  const last = pointName({ x: size.width - 1, y: size.height - 1 });
  return {
    code: 'lock-outside',
    message: l10n.t('The lock on {0} goes outside the board, whose last cell is {1}.', locksText([stray]) ?? '', last),
    remedies: [
      {
        title: l10n.t('Keep only the locks on the board'),
        text: locksText(lockedAreas(size, lockMask(size, locked))) ?? '',
      },
    ],
  };
}

/** Each lock follows its cell. A new row or column is unlocked, even inside a locked area. */
export function locksAfter(size: Size, locked: readonly Rect[], move: CellMove): Rect[] {
  const newSize = sizeAfterMove(size, move);
  const mask = lockMask(newSize);
  lockMask(size, locked).forEach((isLocked, index) => {
    const to = isLocked ? cellAfter(size, pointOf(size, index), move) : undefined;
    if (to) mask[indexOf(newSize, to)] = 1;
  });
  return lockedAreas(newSize, mask);
}
