import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { BadEndpoint } from '../paths/search';
import { addCheck } from './check';
import { addConvert } from './convert';
import { addFormat } from './format';
import { addGenerate } from './generate';
import { Failure, WRONG_CALL } from './output';
import { addPath } from './path';
import { addPlay } from './play';
import { addRepair } from './repair';
import { addSelfTest } from './selftest';
import { addShare } from './share';
import { addStrip } from './strip';
import type { Terminal } from './terminal';

const COMMANDS = [
  addCheck,
  addPlay,
  addPath,
  addFormat,
  addRepair,
  addStrip,
  addGenerate,
  addShare,
  addConvert,
  addSelfTest,
];

/** Runs one call of `gfl`. `dist` is the folder of the workers' scripts, which lies beside `levels`. */
export async function run(args: readonly string[], terminal: Terminal, dist: string): Promise<void> {
  const program = new Command('gfl')
    .description('Check, play, search, format and share Grainfall levels.')
    .version(version)
    .configureOutput({
      writeOut: (text) => terminal.streams.stdout.write(text),
      writeErr: (text) => terminal.streams.stderr.write(text),
      outputError: (text) => terminal.complain(text.trimEnd().split('\n')),
    })
    .exitOverride();
  for (const addCommand of COMMANDS) addCommand(program, terminal, dist);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) return terminal.raiseStatus(error.exitCode && WRONG_CALL);
    if (error instanceof Failure) terminal.complain(error.lines);
    else if (error instanceof BadEndpoint) terminal.complain([`error: ${error.message}`]);
    else terminal.complain(String(error instanceof Error ? error.stack : error).split('\n'));
    terminal.raiseStatus(error instanceof Failure ? error.status : WRONG_CALL);
  }
}
