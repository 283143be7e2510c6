import { basename, join } from 'node:path';
import { build } from 'esbuild';
import type { BrowserContext } from 'playwright-core';
import { root } from '../../../scripts/lib/system.mjs';
import type { Language } from '../../../src/core/language';
import { languageElement, languageTag } from '../../../src/protocol/page-language';
import { type Theme, themeAttributes } from './themes';

/** Nothing listens there: the browser's requests are answered from memory. On loopback, a page has the clipboard. */
export const ADDRESS = 'http://127.0.0.1/';

type Files = Map<string, Buffer>;
const built = new Map<string, Promise<Files>>();

async function bundle(name: string, entry: string): Promise<Files> {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: { [name]: entry },
    outdir: 'site',
    write: false,
    bundle: true,
    target: 'es2022',
    jsx: 'automatic',
    jsxImportSource: 'preact',
    loader: { '.ttf': 'file', '.gfl': 'text' },
  });
  return new Map(outputFiles.map(({ path, contents }) => [basename(path), Buffer.from(contents)]));
}

function bundleOnce(name: string, entry: string) {
  if (!built.has(entry)) built.set(entry, bundle(name, entry));
  return built.get(entry)!;
}

function html(theme: Theme, language: Language) {
  const { rootStyle, bodyClass } = themeAttributes(theme);
  return `<!DOCTYPE html>
<html lang="${languageTag(language)}" style="${rootStyle.replaceAll('"', '&quot;')}">
  <head>
    <meta charset="utf-8">
    <title>Grainfall</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="theme.css">
    <link rel="stylesheet" href="page.css">
  </head>
  <body class="${bodyClass}">
    <div id="app"></div>
    ${languageElement(language)}
    <script src="page.js"></script>
  </body>
</html>`;
}

/** Serves a page that runs the entry file, with the pool's worker beside it. */
export async function serve(context: BrowserContext, entry: string, theme: () => Theme, language: Language) {
  const bundles = await Promise.all([
    bundleOnce('page', entry),
    bundleOnce('theme', join(root, 'webview', 'vscode', 'theme.css')),
    bundleOnce('worker', join(root, 'src', 'jobs', 'browser-worker.ts')),
  ]);
  const files = new Map(bundles.flatMap((files) => [...files]));
  await context.route(`${ADDRESS}**`, (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    if (name === '') return route.fulfill({ contentType: 'text/html', body: html(theme(), language) });
    const contentType = name.endsWith('.css') ? 'text/css' : undefined;
    return route.fulfill({ status: files.has(name) ? 200 : 404, contentType, body: files.get(name) });
  });
}
