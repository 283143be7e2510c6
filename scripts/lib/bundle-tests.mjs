import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as esbuild from 'esbuild';
import { root } from './system.mjs';

/** Each module still finds the files that lie beside its source. */
const keepPlaces = {
  name: 'keep-places',
  setup(build) {
    build.onLoad({ filter: /[\\/](test|scripts)[\\/].*\.(ts|mjs)$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8')
        .replaceAll('__dirname', JSON.stringify(dirname(path)))
        .replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path))),
      loader: 'ts',
    }));
  },
};

/**
 * Bundles the named test files, or else all of a suite's. One bundle lets them share modules as they would unbundled,
 * and runs the solver twice as fast as tsx does, which reaches each import through a getter.
 */
export async function bundleTests(suite, named, outfile, options) {
  const folder = join(root, 'test', suite);
  const every = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.test.ts'));
  const files = named.length > 0 ? named.map((path) => resolve(path)) : every.sort().map((name) => join(folder, name));
  await esbuild.build({
    stdin: { contents: files.map((path) => `import ${JSON.stringify(path)};`).join('\n'), resolveDir: folder },
    outfile,
    bundle: true,
    platform: 'node',
    plugins: [keepPlaces],
    ...options,
  });
}
