import { mkdir, readdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import * as l10n from '@vscode/l10n';
import { InvalidArgumentError, type Command } from 'commander';
import { LevelAnalysis } from '../analysis/level-analysis';
import { DEFAULT_BUDGET } from '../analysis/verdict/types';
import { claimsOf, claimText, type Claim, type ClaimKey } from '../core/claims';
import { amount } from '../core/amounts';
import { ALL_TRICKS, RARE_TRICKS, type Trick } from '../core/tricks';
import { halfWidth } from '../core/typed';
import { figure, listed, sentences } from '../core/words';
import { finish } from '../core/work';
import { startingBudget } from '../design/assessment';
import { statedFilters } from '../design/generate/fill-in';
import { MECHANISMS, type Mechanism } from '../design/generate/mechanisms';
import { reportLines, sumOf } from '../design/generate/report';
import {
  DEFAULT_EFFORT,
  fileNameOf,
  readRange,
  readSize,
  refusalOf,
  type GenerateOptions,
} from '../design/generate/request';
import { wayInOptions } from '../design/generate/way-in';
import { claimFaultWords } from '../format/claim-causes';
import { claimItems } from '../format/claims';
import { printLevel } from '../format/print';
import { generateBatch, type Batch } from '../jobs/generate-batch';
import { nodeAdapter } from '../jobs/node-adapter';
import { Pool } from '../jobs/pool';
import { levelToImprove } from './files';
import { MAX_WORKERS, positiveNumber } from './options';
import { errorLine, Failure, FALLS_SHORT, WRONG_CALL } from './output';
import type { Terminal } from './terminal';
import { saveFile, unwritable } from './write';

interface GenerateFlags extends Omit<Batch, 'around' | 'claims' | 'tricks'> {
  readonly trick?: readonly Trick[];
  readonly must?: readonly Claim[];
  readonly trap?: readonly Claim[];
  readonly around?: string;
  readonly out: string;
  readonly force?: boolean;
  readonly workers?: number;
}

const MAX_COUNT = 100_000;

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
  return reading(read, l10n.t('Give at most {0}.', figure(most)));
}

function readMechanisms(typed: string): Mechanism[] | undefined {
  const words = typed.toLowerCase().match(/[^\s,]+/g) ?? [];
  const found = words.map((word) => MECHANISMS.find((name) => name === word || name === `${word}s`));
  return found.every((name) => name !== undefined) ? found : undefined;
}

/** A flag may hold several items, as a line of the file does, and may be given again. */
function claimsIn(key: ClaimKey): (typed: string, earlier?: Claim[]) => Claim[] {
  return (typed, earlier = []) => {
    const items = claimItems(key, typed);
    if (items.length === 0) throw new InvalidArgumentError(claimFaultWords('', { fault: 'verb', at: [0, 0] }));
    const claims = items.map(({ reading }) => {
      if ('fault' in reading) throw new InvalidArgumentError(claimFaultWords(typed, reading));
      return reading;
    });
    return [...earlier, ...claims];
  };
}

/** A flag may hold several, and may be given again. */
function tricksIn(typed: string, earlier: Trick[] = []): Trick[] {
  const words = halfWidth(typed)
    .toLowerCase()
    .match(/[^\s,]+/g) ?? [''];
  const found = words.map((word) => {
    const trick = ALL_TRICKS.find((id) => id === word);
    if (!trick) throw new InvalidArgumentError(l10n.t('Choose from {0}, parted by commas.', listed(ALL_TRICKS)));
    return trick;
  });
  return [...earlier, ...found];
}

/** What a level asks of those that are built round it, as in the editor. `--par` frees them from its limit. */
async function optionsAround(terminal: Terminal, file: string, flags: GenerateFlags): Promise<GenerateOptions> {
  const { level, typedHeader } = await levelToImprove(terminal, file);
  // What is built round its locked cells is another puzzle.
  const around = { ...level, title: undefined, hint: undefined, intro: undefined, outro: undefined };
  if (flags.wayIn) return wayInOptions(around);
  const { limit, ...thresholds } = statedFilters(level, Object.keys(typedHeader));
  const { found } = finish(new LevelAnalysis(level, startingBudget(DEFAULT_BUDGET)).tricks(RARE_TRICKS));
  return {
    around,
    filters: flags.par ? thresholds : { ...thresholds, limit },
    tricks: found.filter((trick) => !flags.without?.includes(trick)),
  };
}

/** Before any work is done, so that a refused batch leaves nothing behind. */
async function refuseTakenNames(folder: string, batch: Batch): Promise<void> {
  const taken = new Set(await readdir(folder).catch(unwritable(folder)));
  for (let index = batch.start; taken.size > 0 && index < batch.start + batch.count; index++) {
    const name = fileNameOf({ ...batch, index });
    if (!taken.has(name)) continue;
    const message = l10n.t('This file exists. Use --force to overwrite it, or another --start or --seed.');
    throw new Failure([errorLine(message, join(folder, name))], WRONG_CALL);
  }
}

async function generateFiles(terminal: Terminal, dist: string, flags: GenerateFlags): Promise<void> {
  const { around, out, force, workers, must = [], trap = [], trick = [], ...options } = flags;
  const own = around === undefined ? {} : await optionsAround(terminal, around, flags);
  const asked = [...claimsOf(own.around ?? {}), ...must, ...trap];
  const claims = [...new Map(asked.map((claim) => [`${claim.kind} ${claimText(claim)}`, claim])).values()];
  const batch = { ...own, ...options, tricks: [...(own.tricks ?? []), ...trick], claims };
  const refusal = refusalOf(batch);
  if (refusal) throw new Failure([errorLine(refusal)], WRONG_CALL);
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
          errorLine(
            sentences(l10n.t('Level {0} was not found within the effort allowed.', request.index), generated.refusal),
          ),
        ]);
        terminal.raiseStatus(FALLS_SHORT);
        break;
      }
      const file = join(out, fileNameOf(request));
      await saveFile(file, printLevel(generated.level), force);
      terminal.complain([
        l10n.t('{0} of {1}: par {2}', figure(++written), figure(batch.count), String(generated.figures.par)),
      ]);
      terminal.print([file]);
    }
  } finally {
    pool.dispose();
  }
  terminal.complain([...reportLines(report), l10n.t('Wrote {0}.', amount.levels(written))]);
}

export function addGenerate(program: Command, terminal: Terminal, dist: string): void {
  const range = reading(readRange, l10n.t('Give a number, or a range such as 6-10.'));
  program
    .command('generate')
    .description(l10n.t('write new levels, each a stripped real puzzle'))
    .option('--chapter <1..10>', l10n.t('the chapter whose rules they follow'), positiveNumber)
    .option(
      '--mechanisms <list>',
      l10n.t('instead of a chapter, exactly these: any of {0}', listed(MECHANISMS)),
      reading(readMechanisms, l10n.t('Choose from {0}, parted by commas.', listed(MECHANISMS))),
    )
    .option('--trick <id>', l10n.t('a trick that each level needs: any of {0}', listed(ALL_TRICKS)), tricksIn)
    .option('--without <id>', l10n.t('a trick that no level needs'), tricksIn)
    .option('--must <claims>', l10n.t('what every win must do, such as "b lands on r"'), claimsIn('must'))
    .option('--trap <events>', l10n.t('what a trap must make happen, such as "r enters R"'), claimsIn('trap'))
    .option('--seed <text>', l10n.t('the same seed gives the same levels'), 'grainfall')
    .option('--count <N>', l10n.t('how many levels'), upTo(MAX_COUNT), 1)
    .option('--start <index>', l10n.t("which of the seed's levels comes first"), upTo(1e12), 1)
    .option('--out <folder>', l10n.t('where to write them'), '.')
    .option(
      '--size <WxH>',
      l10n.t('the exact size'),
      reading(readSize, l10n.t('Give a width and a height, such as 9x7.')),
    )
    .option('--par <range>', l10n.t('the par, such as 6-10'), range)
    .option('--grains <range>', l10n.t('the number of grains, stones included'), range)
    .option('--around <file>', l10n.t("fill in around this level's locked cells"))
    .option(
      '--way-in',
      l10n.t('with --around: find starts from which every win comes to the locked grains, and change little else'),
    )
    .option('--effort <positions>', l10n.t('the work allowed for each level'), positiveNumber, DEFAULT_EFFORT)
    .option('--workers <N>', l10n.t('how many cores to use (default: all)'), upTo(MAX_WORKERS))
    .option('--force', l10n.t('overwrite files of the same name'))
    .action((flags: GenerateFlags) => generateFiles(terminal, dist, flags));
}
