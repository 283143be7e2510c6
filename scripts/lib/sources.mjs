// Checks on the source as a whole. They read it as text, which prettier keeps regular, so they take no time.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

/** The text of each file in `src` and `webview`, by its path from `root`. */
export function readSources(root) {
  const paths = ['src', 'webview'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  );
  const sources = paths.filter((path) => /\.tsx?$/.test(path)).sort();
  return new Map(sources.map((path) => [path, readFileSync(join(root, path), 'utf8')]));
}

/** Chains of imports that end where they began: at least one through each tangle. An import of types counts too. */
export function importCircles(sources) {
  const importsOf = (path) =>
    [...sources.get(path).matchAll(/\b(?:from |import[ (])'(\.[^']*)'/g)].flatMap(([, name]) =>
      ['.ts', '.tsx', '/index.ts'].map((end) => posix.join(path, '..', name + end)).filter((file) => sources.has(file)),
    );
  const circles = [];
  const seen = new Set();
  const visit = (path, chain) => {
    if (chain.includes(path)) circles.push([...chain.slice(chain.indexOf(path)), path]);
    if (seen.has(path)) return;
    seen.add(path);
    for (const next of new Set(importsOf(path))) visit(next, [...chain, path]);
  };
  for (const path of sources.keys()) visit(path, []);
  return circles;
}

/** The files that export each type or class, for the names that more than one does. */
export function repeatedTypeNames(sources) {
  const files = new Map();
  for (const [path, text] of sources)
    for (const [, name] of text.matchAll(/^export (?:abstract )?(?:interface|type|class|enum) (\w+)/gm))
      files.set(name, [...(files.get(name) ?? []), path]);
  return Object.fromEntries([...files].filter(([, paths]) => paths.length > 1));
}
