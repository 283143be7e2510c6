// Without a repository URL, vsce refuses a README with relative links unless it is given --no-rewrite-relative-links,
// and it ignores that option in package.json. This writes the page that it packages when the flag is left out.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './lib/system.mjs';

const plain = readFileSync(join(root, 'README.md'), 'utf8')
  .replace(/!\[[^\]]*\]\((?!https:)[^)]*\)/g, '')
  .replace(/\[([^\]]*)\]\((?!\w+:\/\/|#)[^)]*\)/g, '$1');
writeFileSync(join(root, 'dist', 'README.md'), plain);
