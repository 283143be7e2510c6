import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, extname, join } from 'node:path';
import { build } from 'esbuild';
import { root } from '../../../scripts/lib/system.mjs';
import type { Language } from '../../../src/core/language';
import { languageElement, languageTag } from '../../../src/protocol/page-language';
import { type Theme, themeAttributes } from './themes';

const BETWEEN_TESTS = '<!DOCTYPE html><link rel="icon" href="data:,"><script>localStorage.clear()</script>';

const built = new Map<string, Promise<void>>();
const files = new Map<string, Uint8Array>();

async function bundle(name: string, entry: string) {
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
  for (const { path, contents } of outputFiles) files.set(basename(path), contents);
}

function bundleOnce(name: string, entry: string) {
  if (!built.has(entry)) built.set(entry, bundle(name, entry));
  return built.get(entry)!;
}

function html(name: string, theme: Theme, language: Language, given: unknown) {
  const { rootStyle, bodyClass } = themeAttributes(theme);
  return `<!DOCTYPE html>
<html lang="${languageTag(language)}" style="${rootStyle.replaceAll('"', '&quot;')}">
  <head>
    <meta charset="utf-8">
    <title>Grainfall</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="theme.css">
    <link rel="stylesheet" href="${name}.css">
  </head>
  <body class="${bodyClass}">
    <div id="app"></div>
    ${languageElement(language)}
    <script>globalThis.given = ${JSON.stringify(given)?.replaceAll('<', '\\u003c')}</script>
    <script src="${name}.js"></script>
  </body>
</html>`;
}

/** What each page was opened with, by the number in its address. */
const documents: (() => string)[] = [];
const CONTENT_TYPES: Record<string, string> = { '.css': 'text/css', '.js': 'text/javascript' };

async function answer({ url }: IncomingMessage, response: ServerResponse) {
  const { pathname, searchParams } = new URL(url!, 'http://127.0.0.1');
  const name = decodeURIComponent(pathname.slice(1));
  if (name === '') {
    const document = documents[Number(searchParams.get('page') ?? NaN)];
    return response.setHeader('Content-Type', 'text/html').end(document?.() ?? BETWEEN_TESTS);
  }
  const isLevel = /^levels(\/[\w-]+)+\.(gfl|json)$/.test(name);
  const body = isLevel ? await readFile(join(root, name)).catch(() => undefined) : files.get(name);
  // From its cache, the browser also has the script compiled.
  const headers = { 'Content-Type': CONTENT_TYPES[extname(name)] ?? 'text/plain', 'Cache-Control': 'max-age=86400' };
  return response.writeHead(body ? 200 : 404, headers).end(body);
}

let listening: Promise<string> | undefined;

async function listen() {
  const server = createServer(answer).on('connection', (socket) => socket.unref());
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

/** An empty page that clears the site's storage. On loopback, a page has the clipboard. */
export function siteAddress() {
  return (listening ??= listen());
}

/** Gives the address of a page that runs the entry file, with the pool's worker beside it. */
export async function serve(entry: string, theme: () => Theme, language: Language, given: unknown) {
  const name = basename(entry, '.ts');
  await Promise.all([
    bundleOnce(name, entry),
    bundleOnce('theme', join(root, 'webview', 'vscode', 'theme.css')),
    bundleOnce('worker', join(root, 'src', 'jobs', 'browser-worker.ts')),
  ]);
  const page = documents.push(() => html(name, theme(), language, given)) - 1;
  return `${await siteAddress()}?page=${page}`;
}
