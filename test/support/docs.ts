import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/system.mjs';

/** Every page of the manual, by its path in the project. */
export const PAGES = [
  'README.md',
  'README.zh-CN.md',
  ...readdirSync(join(root, 'docs')).flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : [])),
];

export function page(path: string) {
  return readFileSync(join(root, path), 'utf8');
}

/** The fenced blocks of a page that are in this language. */
export function blocks(path: string, language: string) {
  return [...page(path).matchAll(/^```(\w*)\n([^]*?)^```$/gm)].flatMap(([, marked, body]) =>
    marked === language ? [body] : [],
  );
}

/** The cells of each table row that begins with something in backticks, without that first pair of them. */
export function tableRows(text: string) {
  return [...text.matchAll(/^\| `([^`]+)` +\|(.*)\|$/gm)].map(([, first, rest]) => [
    first,
    ...rest.split('|').map((cell) => cell.trim()),
  ]);
}
