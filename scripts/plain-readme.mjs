// Writes the installed extension's page. There a relative link leads nowhere, and VS Code shows pictures only from the
// web: it removes even a data: address. So without a repository URL, the page is the README's words alone.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './lib/system.mjs';

const [extension = root] = process.argv.slice(2);
const plain = readFileSync(join(root, 'README.md'), 'utf8')
  .replace(/!\[[^\]]*\]\((?!https:)[^)]*\)/g, '')
  .replace(/\[([^\]]*)\]\((?!\w+:\/\/|#)[^)]*\)/g, '$1');
writeFileSync(join(extension, 'dist', 'README.md'), plain);
