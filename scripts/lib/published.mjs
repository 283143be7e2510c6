// The published game, as the one file from which src/packs/published.ts makes a page.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { noticesFor, packagesIn } from './notices.mjs';

/** The oldest browsers that a game must play in. test/package/browsers.test.ts holds its code to these. */
export const OLDEST_BROWSERS = { chrome: 99, safari: 16, firefox: 115 };

const root = fileURLToPath(new URL('../..', import.meta.url));
const catalogue = (name) => JSON.parse(readFileSync(join(root, 'l10n', name), 'utf8'));

/** The minifier writes each string with whichever quotes make it shortest. */
const inOneSpelling = (code) => code.replace(/\\?["'`]/g, '"').replaceAll('\\n', '\n');

/** The game reads levels and playtests, but never shows a player what is wrong with one. */
const FOR_DESIGNERS = /^src\/(format\/|core\/level\.ts|playtests\/read)/;

/** By language: the messages that stand both in the script and in a source file that speaks to players. */
function translationsOf(script, inputs) {
  const sources = inputs.filter((path) => /^(src|webview)\/.*\.tsx?$/.test(path) && !FOR_DESIGNERS.test(path));
  const codes = [script, sources.map((path) => readFileSync(join(root, path), 'utf8')).join('\n')].map(inOneSpelling);
  const has = (text) => codes.every((code) => code.includes(`"${inOneSpelling(text)}"`));
  const english = catalogue('bundle.l10n.json');
  const isUsed = ([key]) => [english[key]?.message ?? key, ...(english[key]?.comment ?? [])].every(has);
  const ids = readdirSync(join(root, 'l10n')).flatMap((name) => /^bundle\.l10n\.(.+)\.json$/.exec(name)?.[1] ?? []);
  return Object.fromEntries(
    ids.sort().map((id) => {
      const entries = Object.entries(catalogue(`bundle.l10n.${id}.json`));
      const campaign = entries.filter(([key]) => / of a campaign \w+$/.test(key));
      return [id, { game: Object.fromEntries(entries.filter(isUsed)), campaign: Object.fromEntries(campaign) }];
    }),
  );
}

function gameOf(outputFiles, metafile) {
  const textOf = (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  // esbuild escapes a closing tag, but after `<!--` a browser may read past the real one.
  const script = textOf('.js').replaceAll('<!--', '\\x3c!--');
  const scriptHash = createHash('sha256').update(script).digest('base64');
  const translations = translationsOf(script, Object.keys(metafile.inputs));
  return {
    script,
    scriptHash,
    style: textOf('.css'),
    translations,
    notices: noticesFor(['.', ...packagesIn([metafile])]),
  };
}

/** esbuild's options. It is always minified, since it goes into users' files. */
export function publishedGame(folder) {
  const file = join(folder, 'published.json');
  const asOneFile = (build) =>
    build.onEnd(({ errors, outputFiles, metafile }) => {
      if (errors.length > 0) return;
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, JSON.stringify(gameOf(outputFiles, metafile)));
    });
  return {
    absWorkingDir: root,
    entryPoints: ['webview/published/main.tsx'],
    outfile: join(folder, 'published.js'),
    bundle: true,
    write: false,
    metafile: true,
    minify: true,
    charset: 'utf8',
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    loader: { '.gfl': 'text', '.ttf': 'dataurl' },
    plugins: [{ name: 'as-one-file', setup: asOneFile }],
  };
}
