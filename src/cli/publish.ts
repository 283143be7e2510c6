import { readFile, stat } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import * as l10n from '@vscode/l10n';
import type { Command } from 'commander';
import { nodeAdapter } from '../jobs/node-adapter';
import { Pool } from '../jobs/pool';
import { editPackFile, PACK_FILE } from '../format/pack-file';
import type { PackSource } from '../game/pack-source';
import { partOut } from '../game/pack-parts';
import {
  editionSummary,
  firstIds,
  idWritten,
  levelsIn,
  prepareEdition,
  withUnwrittenId,
  withWrittenIds,
  type Edition,
} from '../packs/edition';
import { MAX_PAGE_BYTES } from '../packs/identity';
import { isPageName, PUBLISHED_GAME, publishedPage, type GameBundle } from '../packs/published';
import { budgetOf, MAX_WORKERS, withBudgetOptions, type BudgetFlags } from './options';
import { errorLine, Failure, FALLS_SHORT, WRONG_CALL } from './output';
import { checkingBar } from './progress';
import { readPackAsItIs, remarkLine } from './read-pack';
import type { Terminal } from './terminal';
import { rewriteFile, saveFile } from './write';
import { refuseTaken } from './write-export';

interface PublishFlags extends BudgetFlags {
  readonly out?: string;
  readonly force?: boolean;
}

async function solve(terminal: Terminal, dist: string, source: PackSource, flags: BudgetFlags): Promise<Edition> {
  const { workers = availableParallelism() } = flags;
  const pool = new Pool(nodeAdapter(join(dist, 'worker.js')), Math.min(workers, MAX_WORKERS));
  const bar = checkingBar(terminal);
  bar.start(partOut(source).kept.levels.length, 0);
  try {
    return await prepareEdition(
      source,
      async (text) => {
        const { analysis } = await pool.run('check', { text, budget: budgetOf(flags) }, { priority: 'background' });
        bar.increment();
        return analysis;
      },
      (text) => pool.run('nudge', { text }, { priority: 'background' }),
    );
  } finally {
    bar.stop();
    pool.dispose();
  }
}

async function lastPage(out: string): Promise<string> {
  const found = await stat(out).catch(() => undefined);
  return found?.isFile() && found.size <= MAX_PAGE_BYTES ? readFile(out, 'utf8').catch(() => '') : '';
}

/** The id is written before the game, so that no game has an id that its pack lacks. */
async function withId(terminal: Terminal, edition: Edition, folder: string, out: string): Promise<Edition> {
  const ids = firstIds(edition, await lastPage(out));
  if (!ids) return edition;
  const file = join(folder, PACK_FILE);
  const before = edition.source.packFiles.find((each) => each.folder === '')?.text;
  const after = editPackFile(before ?? '', ids, ids.id);
  try {
    await (before === undefined ? saveFile(file, after) : rewriteFile(file, before, after));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return withUnwrittenId(edition, ids.formerId);
  }
  terminal.complain([idWritten(ids.id)]);
  return withWrittenIds(edition, ids);
}

async function publish(terminal: Terminal, dist: string, path: string, flags: PublishFlags): Promise<void> {
  const { out, force } = flags;
  // The ending also keeps --force from replacing a level.
  if (out === undefined || !isPageName(out))
    throw new Failure([errorLine(l10n.t('Give --out the name of an .html file.'))], WRONG_CALL);
  const { source, folder } = await readPackAsItIs(path);
  if (!force) await refuseTaken([out]);
  const solved = await solve(terminal, dist, source, flags);
  const remarks = ({ warnings, leftOut }: Edition): string[] => [
    ...warnings.map((remark) => remarkLine(folder, 'warning', remark)),
    ...leftOut.map((remark) => remarkLine(folder, 'info', remark)),
  ];
  if (solved.refusals.length > 0) {
    const causes = solved.refusals.map((remark) => remarkLine(folder, 'error', remark));
    throw new Failure([...remarks(solved), ...causes, l10n.t('Nothing was published.')], FALLS_SHORT);
  }
  const game = JSON.parse(await readFile(join(dist, PUBLISHED_GAME), 'utf8')) as GameBundle;
  const edition = await withId(terminal, solved, folder, out);
  await saveFile(out, publishedPage(game, edition.pack), force);
  const levels = levelsIn(edition).map(({ file, message }) => `${join(folder, file)}: ${message}`);
  terminal.complain([...levels, ...remarks(edition), editionSummary(edition, out)]);
  terminal.print([out]);
}

export function addPublish(program: Command, terminal: Terminal, dist: string): void {
  const command = program
    .command('publish')
    .description(l10n.t('write a pack as one HTML file that plays offline'))
    .argument('<path>', l10n.t('a folder of levels, or one .gfl file'))
    .option('--out <file>', l10n.t('the .html file to write'))
    .option('--force', l10n.t('overwrite files of the same name'));
  withBudgetOptions(command).action((path: string, flags: PublishFlags) => publish(terminal, dist, path, flags));
}
