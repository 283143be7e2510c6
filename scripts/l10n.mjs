// Writes the English bundle from the source, tidies each translation, and lists what is left to translate.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractMessages, faultsOf, readJson, sorted, translations } from './lib/messages.mjs';
import { root } from './lib/system.mjs';

const write = (path, messages) => writeFileSync(join(root, path), `${JSON.stringify(sorted(messages), null, 2)}\n`);

write('l10n/bundle.l10n.json', await extractMessages());
for (const { path, english } of translations()) {
  const translated = readJson(path);
  const { missing, stale, mismatched } = faultsOf(translated, readJson(english));
  for (const key of stale) delete translated[key];
  write(path, translated);
  for (const key of missing) console.log(`${path} lacks ${JSON.stringify(key)}`);
  for (const key of mismatched) console.log(`${path} has other placeholders for ${JSON.stringify(key)}`);
  if (missing.length + mismatched.length > 0) process.exitCode = 1;
}
