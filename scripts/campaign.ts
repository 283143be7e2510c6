// npm run campaign -- FILE.svg: draws the campaign on one contact sheet.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACK_FILE, parsePackFile } from '../src/format/pack-file';
import { parseLevel } from '../src/format/parse';
import { contactSheet } from './campaign-sheet';

const read = (...path: string[]): string => readFileSync(join(__dirname, '../levels/campaign', ...path), 'utf8');
const [file = 'campaign.svg'] = process.argv.slice(2);

const rows = (parsePackFile(read(PACK_FILE)).pack.order ?? []).map((folder, index) => {
  const { title, order = [] } = parsePackFile(read(folder, PACK_FILE)).pack;
  return { name: `${index + 1}  ${title}`, levels: order.map((name) => parseLevel(read(folder, name)).level) };
});
writeFileSync(file, contactSheet(rows));
console.log(`Wrote ${file}.`);
