import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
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

/** Node has no use for a page's styles, even a package's. */
const dropStyles = {
  name: 'drop-styles',
  setup(build) {
    build.onResolve({ filter: /\.css$/ }, ({ path }) => ({ path, namespace: 'style' }));
    build.onLoad({ filter: /./, namespace: 'style' }, () => ({ contents: '' }));
  },
};

/** Bundled, the solver runs twice as fast as under tsx, which reaches each import through a getter. */
const FOR_NODE = { bundle: true, platform: 'node', mainFields: ['module', 'main'], plugins: [keepPlaces, dropStyles] };

/** The named test files, or else all of a suite's. */
export function testFiles(suite, named) {
  if (named.length > 0) return named.map((path) => resolve(path));
  const folder = join(root, 'test', suite);
  const every = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.test.ts'));
  return every.sort().map((name) => join(folder, name));
}

export async function bundleTogether(files, outfile, external) {
  const contents = files.map((path) => `import ${JSON.stringify(path)};`).join('\n');
  await esbuild.build({ ...FOR_NODE, stdin: { contents, resolveDir: root }, outfile, external });
}

/**
 * Makes one bundle, and for each file a stub that runs that file's part of it, so that mocha can share them among its
 * workers. A worker then compiles the source once, and keeps what the tests' support has built. Gives the stubs' pattern.
 */
export async function bundleShared(files, outdir) {
  const parts = files.map((path) => `() => require(${JSON.stringify(path)})`);
  await esbuild.build({
    ...FOR_NODE,
    stdin: { contents: `module.exports = [${parts.join()}];`, resolveDir: root },
    outfile: join(outdir, 'bundle.js'),
    packages: 'external',
    sourcemap: true,
    sourcesContent: false,
  });
  files.forEach((path, index) => {
    const name = relative(root, path).replace(/\W/g, '-');
    writeFileSync(join(outdir, `${name}.test.js`), `require('./bundle.js')[${index}]();`);
  });
  return `${relative(root, outdir).replaceAll(sep, '/')}/*.test.js`;
}
