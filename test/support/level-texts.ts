import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/system.mjs';

/** The text of a level in levels/examples. */
export function example(name: string) {
  return readFileSync(join(root, 'levels', 'examples', name), 'utf8');
}

/** Rows written indented in a test, as a file's text. */
export function rows(text: string) {
  return `${text.trim().replace(/^ +/gm, '')}\n`;
}

/** A board of floor, with no space between its cells. */
export function floor(width: number, height: number) {
  return `${'.'.repeat(width)}\n`.repeat(height);
}
