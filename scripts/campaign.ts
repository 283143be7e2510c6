// Makes the campaign from its recipes. See "The campaign" in docs/generator.md.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { format, resolveConfig } from 'prettier';
import { positiveNumber } from '../src/cli/options';
import type { Level } from '../src/core/level';
import { parseLevel } from '../src/format/parse';
import { printLevel } from '../src/format/print';
import { CHAPTERS, generatedFor, levelFor, PLACES } from './campaign-places';
import { contactSheet, type SheetRow } from './campaign-sheet';
import { untidiness } from './campaign-tidiness';

const FOLDER = join(__dirname, '../levels/campaign');
const LIST_FILE = join(__dirname, '../src/game/campaign-files.ts');
const SHOWN_CANDIDATES = 6;

async function writeList(): Promise<void> {
  const list = CHAPTERS.map(({ folder, name, places }) => ({ folder, name, files: places.map(({ file }) => file) }));
  const source = `// Written by \`npm run campaign\`.

/** The files of levels/campaign, without their extension. A static list, since the web cannot list folders. */
export const CAMPAIGN: readonly { folder: string; name: string; files: readonly string[] }[] = ${JSON.stringify(list)};`;
  writeFileSync(LIST_FILE, await format(source, { ...(await resolveConfig(LIST_FILE)), filepath: LIST_FILE }));
}

async function writeCampaign(): Promise<void> {
  // All are made before any is written, so that a recipe that fails leaves the files as they were.
  const texts = new Map(PLACES.map((place) => [join(FOLDER, place.path), printLevel(levelFor(place))]));
  for (const [file, text] of texts) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  const present = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).map((path) => join(FOLDER, path));
  for (const file of present.filter((each) => each.endsWith('.gfl') && !texts.has(each))) {
    rmSync(file);
    console.log(`Removed ${file}, which has no recipe.`);
  }
  await writeList();
  console.log(`Wrote ${texts.size} levels.`);
}

function writeSheet(file: string): void {
  const read = (path: string): Level => parseLevel(readFileSync(join(FOLDER, path), 'utf8')).level;
  const rows = CHAPTERS.map(({ name, places }, index) => ({
    name: `${index + 1}  ${name}`,
    levels: places.map(({ path }) => read(path)),
  }));
  writeFileSync(file, contactSheet(rows));
}

function candidatesFor(label: string, count: number): SheetRow {
  const place = PLACES.find((each) => each.label === label) ?? program.error(`There is no level ${label}.`);
  const candidates = Array.from({ length: count }, (_, at) => at + 1).flatMap((index) => {
    const { level } = generatedFor(place, index);
    return level ? [{ level: { ...level, title: `Index ${index}` }, score: untidiness(level) }] : [];
  });
  const tidiest = candidates.sort((first, second) => first.score - second.score).slice(0, SHOWN_CANDIDATES);
  return { name: label, levels: tidiest.map(({ level }) => level) };
}

const program: Command = new Command('campaign');
program.command('write', { isDefault: true }).description('make the files from their recipes').action(writeCampaign);
program.command('sheet <file.svg>').description('draw the present files on one contact sheet').action(writeSheet);
program
  .command('candidates <file.svg> <places...>')
  .description('draw the tidiest candidates for places such as 5.2')
  .option('--count <N>', 'how many to try for each place', positiveNumber, 24)
  .action((file: string, labels: string[], { count }: { count: number }) => {
    writeFileSync(file, contactSheet(labels.map((label) => candidatesFor(label, count))));
  });
void program.parseAsync();
