// Usage: [GRAINFALL_REPOSITORY=ADDRESS] node scripts/front-page.mjs [EXTENSION]. Writes the installed extension's page.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { frontPage } from './lib/front-page.mjs';
import { root } from './lib/system.mjs';

const [extension = root] = process.argv.slice(2);
const readme = readFileSync(join(root, 'README.md'), 'utf8');
writeFileSync(join(extension, 'dist', 'README.md'), frontPage(readme, process.env.GRAINFALL_REPOSITORY));
