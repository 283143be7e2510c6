// Fails if files in src or webview import each other in a circle.
import { fileURLToPath } from 'node:url';
import { importCircles, readSources } from './lib/sources.mjs';

for (const circle of importCircles(readSources(fileURLToPath(new URL('..', import.meta.url))))) {
  console.error(`These files import each other in a circle:\n  ${circle.join('\n  ')}`);
  process.exitCode = 1;
}
