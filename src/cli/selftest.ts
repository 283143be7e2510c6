import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as l10n from '@vscode/l10n';
import type { Command } from 'commander';
import { finish } from '../core/work';
import { runTrial, selfTest } from '../game/self-test';
import { FALLS_SHORT } from './output';
import type { Terminal } from './terminal';

export function addSelfTest(program: Command, terminal: Terminal, dist: string): void {
  program
    .command('selftest')
    .description(l10n.t('check the campaign, the daily, share codes and the laws of settling on this machine'))
    .action(async () => {
      const { passed, lines } = await selfTest(
        (path) => readFile(join(dist, '../levels/campaign', path), 'utf8'),
        (trial) => Promise.resolve(finish(runTrial(trial))),
      );
      terminal.print(lines);
      if (!passed) terminal.raiseStatus(FALLS_SHORT);
    });
}
