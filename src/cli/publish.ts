import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import * as l10n from '@vscode/l10n';
import type { Command } from 'commander';
import { nodeAdapter } from '../jobs/node-adapter';
import { Pool } from '../jobs/pool';
import { preparePack, type PackSource, type PreparedPack } from '../game/pack';
import { isPageName, levelAsPack, PUBLISHED_GAME, publishedPage, type PublishedGame } from '../packs/published';
import { budgetOf, MAX_WORKERS, withBudgetOptions, type BudgetFlags } from './options';
import { errorLine, Failure, FALLS_SHORT, warningLine, WRONG_CALL } from './output';
import { checkingBar } from './progress';
import { readPack } from './read-pack';
import type { Terminal } from './terminal';
import { saveFile } from './write';
import { refuseTaken } from './write-export';

interface PublishFlags extends BudgetFlags {
  readonly out?: string;
  readonly force?: boolean;
}

async function solve(terminal: Terminal, dist: string, source: PackSource, flags: BudgetFlags): Promise<PreparedPack> {
  const { workers = availableParallelism() } = flags;
  const pool = new Pool(nodeAdapter(join(dist, 'worker.js')), Math.min(workers, MAX_WORKERS));
  const bar = checkingBar(terminal);
  bar.start(source.levels.length, 0);
  try {
    return await preparePack(source, async (text) => {
      const { analysis } = await pool.run('check', { text, budget: budgetOf(flags) }, { priority: 'background' });
      bar.increment();
      return analysis;
    });
  } finally {
    bar.stop();
    pool.dispose();
  }
}

async function publish(terminal: Terminal, dist: string, path: string, flags: PublishFlags): Promise<void> {
  const { out, force } = flags;
  // The ending also keeps --force from replacing a level.
  if (out === undefined || !isPageName(out))
    throw new Failure([errorLine(l10n.t('Give --out the name of an .html file.'))], WRONG_CALL);
  const { source, folder, isOneLevel } = await readPack(path);
  if (!force) await refuseTaken([out]);
  const { pack, refusals, warnings } = await solve(terminal, dist, isOneLevel ? levelAsPack(source) : source, flags);
  terminal.complain(warnings.map(({ file, message }) => warningLine(message, join(folder, file))));
  if (refusals.length > 0) {
    const causes = refusals.map(({ file, message }) => errorLine(message, join(folder, file)));
    throw new Failure([...causes, l10n.t('Nothing was published.')], FALLS_SHORT);
  }
  const game = JSON.parse(await readFile(join(dist, PUBLISHED_GAME), 'utf8')) as PublishedGame;
  await saveFile(out, publishedPage(game, pack), force);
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
