import { stat } from 'node:fs/promises';
import { basename, dirname, join, parse, resolve } from 'node:path';
import * as l10n from '@vscode/l10n';
import { Option, type Command } from 'commander';
import { levelOf } from '../core/level';
import { EXPORT_FORMATS, extensionOf, extensionsListed, formatOf, MAX_CELL_SIZE, THEMES } from '../exports/types';
import { MAX_TILED_BYTES, tiledTooLarge, Unconvertible, type PictureOptions } from '../exports/types';
import { readMovingAiMap } from '../format/moving-ai';
import { FILE_TOO_LARGE, parseLevel, type ParsedLevel } from '../format/parse';
import { printLevel } from '../format/print';
import { Converter, type ExportFolder } from '../jobs/converter';
import { nodeAdapter } from '../jobs/node-adapter';
import { levelFrom, readInput, readText, soundBoard, STANDARD_INPUT, Unreadable } from './files';
import { upTo } from './generate';
import { errorLine, Failure, FALLS_SHORT, problemLine, warningLine, WRONG_CALL } from './output';
import type { Terminal } from './terminal';
import { movesArgument } from './play';
import { ProgressLine } from './progress';
import { isTaken } from './write';
import { refuseTaken, writeExport } from './write-export';

interface ConvertFlags extends PictureOptions {
  readonly moves?: string;
  readonly force?: boolean;
}

/** Tiled saved its JSON maps as `.json` before version 1.8. */
const INPUTS = ['gfl', 'map', 'tmx', 'tmj', 'json'];
const OUTPUTS = ['gfl', ...EXPORT_FORMATS];

function kindOfInput(file: string): string {
  return file === STANDARD_INPUT ? 'gfl' : extensionOf(file);
}

function checkCall(input: string, output: string, { moves, theme, cellSize }: ConvertFlags): void {
  const refuse = (message: string): never => {
    throw new Failure([errorLine(message)], WRONG_CALL);
  };
  const format = extensionOf(output);
  if (!INPUTS.includes(kindOfInput(input)))
    refuse(l10n.t('{0} must end in {1}.', basename(input), extensionsListed(INPUTS)));
  if (!OUTPUTS.includes(format)) refuse(l10n.t('{0} must end in {1}.', basename(output), extensionsListed(OUTPUTS)));
  if (moves !== undefined && format !== 'gif') refuse(l10n.t('--moves is only for a .gif.'));
  if ((theme ?? cellSize) && !['png', 'svg', 'gif'].includes(format))
    refuse(l10n.t('--theme and --cell-size are only for pictures.'));
}

async function tiledText(file: string): Promise<string> {
  const text = await readText(file, MAX_TILED_BYTES);
  if (typeof text === 'string') return text;
  throw new Unconvertible(text === FILE_TOO_LARGE ? tiledTooLarge() : text.message);
}

/** A map may name any path, and a pipe would never end. */
async function tilesetText(file: string): Promise<string> {
  try {
    if ((await stat(file)).isFile()) return await tiledText(file);
  } catch (error) {
    if (error instanceof Unconvertible) throw error;
    throw new Unconvertible((error instanceof Unreadable ? error : new Unreadable(file, error)).problem.message);
  }
  throw new Unconvertible(l10n.t('It is not a file.'));
}

async function movingAiLevel(file: string): Promise<ParsedLevel> {
  const text = await readText(file);
  const reading = typeof text === 'string' ? readMovingAiMap(text) : { problem: text };
  if ('problem' in reading) throw new Failure([problemLine(file, reading.problem)], FALLS_SHORT);
  return parseLevel(printLevel(levelOf(reading.board, { title: parse(file).name })));
}

async function readLevel(terminal: Terminal, converter: Converter, file: string): Promise<ParsedLevel> {
  if (kindOfInput(file) === 'gfl') return levelFrom(await readInput(terminal, file));
  if (extensionOf(file) === 'map') return movingAiLevel(file);
  const readTileset = (path: string): Promise<string> => tilesetText(resolve(dirname(file), path));
  const { text, notes } = await converter.importTiledMap(await tiledText(file), readTileset);
  terminal.complain(notes.map((note) => warningLine(note, file)));
  return parseLevel(text);
}

async function convertWith(
  terminal: Terminal,
  converter: Converter,
  input: string,
  output: string,
  { force, ...options }: ConvertFlags,
): Promise<void> {
  const parsed = await readLevel(terminal, converter, input);
  soundBoard(input, parsed);
  const format = formatOf(output);
  const folder: ExportFolder = {
    has: (name) => isTaken(join(dirname(output), name)),
    readTileset: (name) => tilesetText(join(dirname(output), name)),
  };
  const line = new ProgressLine(terminal);
  const showDrawn = (share: number): void => line.show(() => l10n.t('Drawing the GIF: {0}%', Math.floor(share * 100)));
  const exported = format
    ? await converter
        .exportLevel({ format, text: parsed.text, ...options }, folder, showDrawn)
        .finally(() => line.wipe())
    : { bytes: Buffer.from(parsed.text), companions: [] };
  terminal.print(await writeExport(output, exported, force));
}

async function convert(
  terminal: Terminal,
  dist: string,
  input: string,
  output: string,
  flags: ConvertFlags,
): Promise<void> {
  checkCall(input, output, flags);
  if (!flags.force) await refuseTaken([output]);
  const converter = new Converter(nodeAdapter(join(dist, 'export-worker.js')));
  try {
    await convertWith(terminal, converter, input, output, flags);
  } catch (error) {
    throw error instanceof Unconvertible ? new Failure([errorLine(error.message, input)], FALLS_SHORT) : error;
  } finally {
    converter.dispose();
  }
}

export function addConvert(program: Command, terminal: Terminal, dist: string): void {
  program
    .command('convert')
    .description(l10n.t('turn a level into a picture or a Tiled map, or a map into a level'))
    .argument('<in>', l10n.t('a {0} file, or - for a level on standard input', extensionsListed(INPUTS)))
    .argument('<out>', l10n.t('a {0} file', extensionsListed(OUTPUTS)))
    .option('--moves <moves>', l10n.t('what a GIF plays (default: a shortest solution)'), movesArgument)
    .addOption(new Option('--theme <theme>', l10n.t("a picture's colours (default: dark)")).choices(THEMES))
    .option('--cell-size <pixels>', l10n.t('the side of a cell in a picture'), upTo(MAX_CELL_SIZE))
    .option('--force', l10n.t('overwrite files of the same name'))
    .action((input: string, output: string, flags: ConvertFlags) => convert(terminal, dist, input, output, flags));
}
