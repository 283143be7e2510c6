// The published game, as the one file from which src/packs/published.ts makes a page.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const catalogue = (name) => JSON.parse(readFileSync(join(root, 'l10n', name), 'utf8'));

/** The minifier writes each string with whichever quotes make it shortest. */
const inOneSpelling = (code) => code.replace(/\\?["'`]/g, '"').replaceAll('\\n', '\n');

/** The Chinese of the messages that stand in a script. */
function chineseOf(script) {
  const code = inOneSpelling(script);
  const has = (text) => code.includes(`"${inOneSpelling(text)}"`);
  const english = catalogue('bundle.l10n.json');
  const isUsed = ([key]) => [english[key]?.message ?? key, ...(english[key]?.comment ?? [])].every(has);
  const entries = Object.entries(catalogue('bundle.l10n.zh-cn.json'));
  return {
    chinese: Object.fromEntries(entries.filter(isUsed)),
    campaignChinese: Object.fromEntries(entries.filter(([key]) => / of a campaign \w+$/.test(key))),
  };
}

function gameOf(outputFiles) {
  const textOf = (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  // esbuild escapes a closing tag, but after `<!--` a browser may read past the real one.
  const script = textOf('.js').replaceAll('<!--', '\\x3c!--');
  const scriptHash = createHash('sha256').update(script).digest('base64');
  return { script, scriptHash, style: textOf('.css'), ...chineseOf(script) };
}

/** esbuild's options. It is always minified, since it goes into users' files. */
export function publishedGame(folder) {
  const file = join(folder, 'published.json');
  const asOneFile = (build) =>
    build.onEnd(({ errors, outputFiles }) => {
      if (errors.length > 0) return;
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, JSON.stringify(gameOf(outputFiles)));
    });
  return {
    absWorkingDir: root,
    entryPoints: ['webview/published/main.tsx'],
    outfile: join(folder, 'published.js'),
    bundle: true,
    write: false,
    minify: true,
    charset: 'utf8',
    target: 'es2022',
    loader: { '.gfl': 'text', '.ttf': 'dataurl' },
    plugins: [{ name: 'as-one-file', setup: asOneFile }],
  };
}
