import { mkdir, readdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import type { Level } from '../core/level';
import { counted, figure, listed } from '../core/words';
import { MECHANISMS, type Mechanism } from '../design/generate/mechanisms';
import { reportLines, sumOf } from '../design/generate/report';
import { DEFAULT_EFFORT, fileNameOf, readRange, readSize, refusalOf } from '../design/generate/request';
import { printLevel } from '../format/print';
import { generateBatch, type Batch } from '../jobs/generate-batch';
import { nodeAdapter } from '../jobs/node-adapter';
import { Pool } from '../jobs/pool';
import { levelFrom, readInput, soundBoard } from './files';
import { positiveNumber } from './options';
import { Failure, FALLS_SHORT, WRONG_CALL } from './output';
import type { Terminal } from './terminal';
import { saveFile, unwritable } from './write';

interface GenerateFlags extends Omit<Batch, 'around'> {
  readonly around?: string;
  readonly out: string;
  readonly force?: boolean;
  readonly workers?: number;
}

const MAX_COUNT = 100_000;
const MAX_WORKERS = 256;

function reading<Value>(read: (typed: string) => Value | undefined, advice: string): (typed: string) => Value {
  return (typed) => {
    const value = read(typed);
    if (value === undefined) throw new InvalidArgumentError(advice);
    return value;
  };
}

export function upTo(most: number): (typed: string) => number {
  const read = (typed: string): number | undefined =>
    positiveNumber(typed) <= most ? positiveNumber(typed) : undefined;
  return reading(read, `Give at most ${figure(most)}.`);
}

function readMechanisms(typed: string): Mechanism[] | undefined {
  const words = typed.toLowerCase().match(/[^\s,]+/g) ?? [];
  const found = words.map((word) => MECHANISMS.find((name) => name === word || name === `${word}s`));
  return found.every((name) => name !== undefined) ? found : undefined;
}

async function readLevel(terminal: Terminal, file: string): Promise<Level> {
  const parsed = levelFrom(await readInput(terminal, file));
  soundBoard(file, parsed);
  return parsed.level;
}

/** Before any work is done, so that a refused batch leaves nothing behind. */
async function refuseTakenNames(folder: string, batch: Batch): Promise<void> {
  const taken = new Set(await readdir(folder).catch(unwritable(folder)));
  for (let index = batch.start; taken.size > 0 && index < batch.start + batch.count; index++) {
    const name = fileNameOf({ ...batch, index });
    if (!taken.has(name)) continue;
    const advice = 'Use --force to overwrite it, or another --start or --seed.';
    throw new Failure([`${join(folder, name)}: error: This file exists. ${advice}`], WRONG_CALL);
  }
}

async function generateFiles(terminal: Terminal, dist: string, flags: GenerateFlags): Promise<void> {
  const { around, out, force, workers, ...options } = flags;
  const batch = { ...options, around: around === undefined ? undefined : await readLevel(terminal, around) };
  const refusal = refusalOf(batch);
  if (refusal) throw new Failure([`error: ${refusal}`], WRONG_CALL);
  await mkdir(out, { recursive: true }).catch(unwritable(out));
  if (!force) await refuseTakenNames(out, batch);

  const pool = new Pool(nodeAdapter(join(dist, 'worker.js')), workers ?? availableParallelism());
  let report = sumOf([]);
  let written = 0;
  try {
    for await (const { request, generated } of generateBatch(pool, batch)) {
      report = sumOf([report, generated.report]);
      if (!generated.level) {
        terminal.complain([
          `error: Level ${request.index} was not found within the effort allowed. ${generated.refusal}`,
        ]);
        terminal.raiseStatus(FALLS_SHORT);
        break;
      }
      const file = join(out, fileNameOf(request));
      await saveFile(file, printLevel(generated.level), force);
      terminal.complain([`${figure(++written)} of ${figure(batch.count)}: par ${generated.figures.par}`]);
      terminal.print([file]);
    }
  } finally {
    pool.dispose();
  }
  terminal.complain([...reportLines(report), `Wrote ${counted(written, 'level')}.`]);
}

export function addGenerate(program: Command, terminal: Terminal, dist: string): void {
  const range = reading(readRange, 'Give a number, or a range such as 6-10.');
  program
    .command('generate')
    .description('write new levels, each a stripped real puzzle')
    .option('--chapter <1..10>', 'the chapter whose rules they follow', positiveNumber)
    .option(
      '--mechanisms <list>',
      `instead of a chapter, exactly these: any of ${listed(MECHANISMS)}`,
      reading(readMechanisms, `Choose from ${listed(MECHANISMS)}, parted by commas.`),
    )
    .option('--seed <text>', 'the same seed gives the same levels', 'grainfall')
    .option('--count <N>', 'how many levels', upTo(MAX_COUNT), 1)
    .option('--start <index>', "which of the seed's levels comes first", upTo(1e12), 1)
    .option('--out <folder>', 'where to write them', '.')
    .option('--size <WxH>', 'the exact size', reading(readSize, 'Give a width and a height, such as 9x7.'))
    .option('--par <range>', 'the par, such as 6-10', range)
    .option('--grains <range>', 'the number of grains, stones included', range)
    .option('--around <file>', "fill in around this level's locked cells")
    .option('--effort <positions>', 'the work allowed for each level', positiveNumber, DEFAULT_EFFORT)
    .option('--workers <N>', 'how many cores to use (default: all)', upTo(MAX_WORKERS))
    .option('--force', 'overwrite files of the same name')
    .action((flags: GenerateFlags) => generateFiles(terminal, dist, flags));
}
