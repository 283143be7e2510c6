// Makes the campaign from its recipes. See "The campaign" in docs/generator.md.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { format, resolveConfig } from 'prettier';
import { positiveNumber } from '../src/cli/options';
import type { Level } from '../src/core/level';
import { editPackFile, PACK_FILE, type PackFile } from '../src/format/pack-file';
import { parseLevel } from '../src/format/parse';
import { printLevel } from '../src/format/print';
import { CHAPTERS, generatedFor, levelFor, PLACES } from './campaign-places';
import { contactSheet, type SheetRow } from './campaign-sheet';
import { untidiness } from './campaign-tidiness';

const FOLDER = join(__dirname, '../levels/campaign');
const SHOWN_CANDIDATES = 6;

/** Sets the fields, and keeps what else the pack file says. */
async function writePackFile(folder: string, fields: PackFile): Promise<void> {
  const file = join(FOLDER, folder, PACK_FILE);
  const id = ['grainfall-campaign', folder].filter(Boolean).join('-');
  const text = editPackFile(existsSync(file) ? readFileSync(file, 'utf8') : '', fields, id);
  writeFileSync(file, await format(text, { ...(await resolveConfig(file)), filepath: file }));
}

async function writePackFiles(): Promise<void> {
  await writePackFile('', {
    title: 'Grainfall',
    chaptersOpenInTurn: true,
    order: CHAPTERS.map(({ folder }) => folder),
  });
  for (const { folder, name, places } of CHAPTERS)
    await writePackFile(folder, { title: name, order: places.map(({ file }) => `${file}.gfl`) });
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
  await writePackFiles();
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
program.command('packs').description('write only the pack files').action(writePackFiles);
program.command('sheet <file.svg>').description('draw the present files on one contact sheet').action(writeSheet);
program
  .command('candidates <file.svg> <places...>')
  .description('draw the tidiest candidates for places such as 5.2')
  .option('--count <N>', 'how many to try for each place', positiveNumber, 24)
  .action((file: string, labels: string[], { count }: { count: number }) => {
    writeFileSync(file, contactSheet(labels.map((label) => candidatesFor(label, count))));
  });
void program.parseAsync();
