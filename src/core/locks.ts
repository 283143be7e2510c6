import { contains, forEachCell, type Rect, type Size } from './geometry';

/** 1 for each locked cell, in the order of `Board.cells`. */
export function lockMask(size: Size, locked: readonly Rect[] = []): Uint8Array {
  const mask = new Uint8Array(size.width * size.height);
  for (const area of locked) {
    forEachCell(area, (x, y) => {
      if (contains(size, { x, y })) mask[y * size.width + x] = 1;
    });
  }
  return mask;
}

/** A mask as rectangles: runs along the rows, joined where equal ones lie one above the other. */
export function lockedAreas({ width, height }: Size, mask: Uint8Array): Rect[] {
  const areas: Rect[] = [];
  const growing = new Map<string, number>();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!mask[y * width + x]) continue;
      const left = x;
      while (x + 1 < width && mask[y * width + x + 1]) x++;
      const key = `${left} ${x}`;
      const place = growing.get(key) ?? -1;
      const above = place < 0 ? undefined : areas[place];
      if (above && above.y + above.height === y) areas[place] = { ...above, height: above.height + 1 };
      else growing.set(key, areas.push({ x: left, y, width: x - left + 1, height: 1 }) - 1);
    }
  }
  return areas;
}

/** The value of the `locked` key: "0,0 2,1-4,3". Null for none, which takes the key out. */
export function locksText(locked: readonly Rect[]): string | null {
  const name = ({ x, y, width, height }: Rect): string =>
    width * height === 1 ? `${x},${y}` : `${x},${y}-${x + width - 1},${y + height - 1}`;
  return locked.length ? locked.map(name).join(' ') : null;
}
