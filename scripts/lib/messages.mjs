import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { getL10nJson } from './extractor.mjs';
import { root } from './system.mjs';

export const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

function filesIn(folder, pattern) {
  const names = readdirSync(join(root, folder), { recursive: true }).filter((name) => pattern.test(name));
  return names.map((name) => join(folder, name));
}

export function sorted(messages) {
  return Object.fromEntries(Object.entries(messages).sort(([first], [second]) => (first < second ? -1 : 1)));
}

/** The campaign's titles, hints and intros, under the keys by which src/game/level-words.ts looks them up. */
function campaignMessages() {
  const entries = filesIn('levels/campaign', /\.gfl$/)
    .flatMap((path) => [...readFileSync(join(root, path), 'utf8').matchAll(/^(title|hint|intro|outro): (.+)$/gm)])
    .map(([, field, message]) => ({ message, comment: [`The ${field} of a campaign level`] }));
  for (const path of filesIn('levels/campaign', /grainfall-pack\.json$/)) {
    const { title, intro } = readJson(path);
    // The campaign's own title is the game's name, which the menu has.
    const isChapter = dirname(path) !== join('levels', 'campaign');
    for (const [field, message] of Object.entries({ title: isChapter && title, intro }))
      if (message) entries.push({ message, comment: [`The ${field} of a campaign chapter`] });
  }
  return Object.fromEntries(entries.map((entry) => [`${entry.message}/${entry.comment[0]}`, entry]));
}

/** Every message of the source, as VS Code's extractor finds them, and of the campaign. */
export async function extractMessages() {
  const files = ['src', 'webview']
    .flatMap((folder) => filesIn(folder, /\.tsx?$/))
    .map((path) => ({ contents: readFileSync(join(root, path), 'utf8'), extension: path.slice(path.lastIndexOf('.')) }))
    .filter(({ contents }) => contents.includes('l10n.t('));
  return sorted({ ...(await getL10nJson(files)), ...campaignMessages() });
}

/** Each translation's path, with that of its English. */
export function translations() {
  const beside = (folder, stem) =>
    readdirSync(join(root, folder))
      .filter((name) => name.startsWith(`${stem}.`) && name.endsWith('.json') && name !== `${stem}.json`)
      .map((name) => ({ path: join(folder, name), english: join(folder, `${stem}.json`) }));
  return [...beside('l10n', 'bundle.l10n'), ...beside('.', 'package.nls')];
}

/** The keys that a translation lacks, those that it should no longer have, and those whose placeholders differ. */
export function faultsOf(translated, english) {
  const placeholders = (message) => [...new Set((message.message ?? message).match(/\{\w+\}/g))].sort().join();
  const keys = Object.keys(english);
  return {
    missing: keys.filter((key) => !translated[key]),
    stale: Object.keys(translated).filter((key) => !Object.hasOwn(english, key)),
    mismatched: keys.filter((key) => translated[key] && placeholders(translated[key]) !== placeholders(english[key])),
  };
}
