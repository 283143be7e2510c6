// Usage: node esbuild.mjs [--watch] [--minify] [--outdir FOLDER]
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import * as esbuild from 'esbuild';
import { noticesFor, packagesIn } from './scripts/lib/notices.mjs';
import { publishedGame } from './scripts/lib/published.mjs';

const root = fileURLToPath(new URL('.', import.meta.url));
const { values: flags } = parseArgs({
  options: { watch: { type: 'boolean' }, minify: { type: 'boolean' }, outdir: { type: 'string' } },
});
const outdir = resolve(flags.outdir ?? join(root, 'dist'));

// Some packages' `main` is a UMD wrapper whose `require` calls a bundler cannot follow.
const node = { platform: 'node', format: 'cjs', target: 'node20', mainFields: ['module', 'main'] };
const browser = { platform: 'browser', format: 'iife', target: 'es2022' };

const page = { ...browser, loader: { '.ttf': 'file', '.gfl': 'text' }, assetNames: '[name]' };

const executable = {
  name: 'executable',
  setup(build) {
    build.onEnd(({ errors }) => {
      if (errors.length === 0) chmodSync(build.initialOptions.outfile, 0o755);
    });
  },
};

// tinyglobby's walker makes a `require` from `import.meta.url`, which a CommonJS bundle lacks.
const cli = {
  ...node,
  banner: { js: '#!/usr/bin/env node' },
  define: { 'import.meta.url': '__filename' },
  plugins: [executable],
};

/** The library's types are all in its one file, so they need no other. Only a release pays for loading the compiler. */
async function writeTypes() {
  const { default: ts } = await import('typescript');
  const { outputText, diagnostics } = ts.transpileDeclaration(readFileSync(join(root, 'src', 'index.ts'), 'utf8'), {});
  if (diagnostics.length > 0) throw new Error(ts.flattenDiagnosticMessageText(diagnostics[0].messageText, '\n'));
  writeFileSync(join(outdir, 'index.d.ts'), outputText);
}

const bundles = [
  ['src/extension/node.ts', 'extension.js', { ...node, external: ['vscode'] }],
  ['src/extension/browser.ts', 'web/extension.js', { ...browser, format: 'cjs', external: ['vscode'] }],
  ['src/jobs/node-worker.ts', 'worker.js', node],
  ['src/jobs/browser-worker.ts', 'web/worker.js', browser],
  ['src/jobs/node-export-worker.ts', 'export-worker.js', node],
  ['src/jobs/browser-export-worker.ts', 'web/export-worker.js', browser],
  ['src/cli/main.ts', 'cli.js', cli],
  ['src/index.ts', 'index.js', node],
  ['webview/vscode/editor.ts', 'webview/main.js', page],
  ['webview/vscode/game.ts', 'webview/game.js', page],
  ['webview/vscode/pack-game.ts', 'webview/pack-game.js', page],
  ['webview/vscode/pack.ts', 'webview/pack.js', page],
].map(([entry, file, options]) => ({
  absWorkingDir: root,
  entryPoints: [entry],
  outfile: join(outdir, file),
  bundle: true,
  metafile: true,
  minify: flags.minify,
  sourcemap: !flags.minify,
  logLevel: flags.watch ? 'info' : 'warning',
  ...options,
}));
bundles.push(publishedGame(outdir));

if (flags.watch) {
  for (const bundle of bundles) await (await esbuild.context(bundle)).watch();
} else {
  // What an earlier build left in dist would otherwise be packaged.
  if (flags.minify && !flags.outdir) rmSync(outdir, { recursive: true, force: true });
  const results = await Promise.allSettled(bundles.map((bundle) => esbuild.build(bundle)));
  const failed = bundles.filter((_, index) => results[index].status === 'rejected');
  for (const { entryPoints } of failed) console.error(`Could not build ${entryPoints[0]}`);
  if (failed.length > 0) process.exitCode = 1;
  else {
    const bundled = packagesIn(results.map(({ value }) => value.metafile));
    writeFileSync(join(outdir, 'THIRD-PARTY-NOTICES.txt'), noticesFor(bundled));
    if (flags.minify && !flags.outdir) await writeTypes();
  }
}
