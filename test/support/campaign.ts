import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const packFileOf = (folder: string): { title: string; order: string[] } =>
  JSON.parse(readFileSync(join(__dirname, '../../levels/campaign', folder, 'grainfall-pack.json'), 'utf8'));

/** The campaign's chapters as its pack files list them, with each level's name less its extension. */
export const CAMPAIGN = packFileOf('').order.map((folder) => {
  const { title, order } = packFileOf(folder);
  return { folder, name: title, files: order.map((file) => file.replace(/\.gfl$/, '')) };
});
