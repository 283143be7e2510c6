import * as l10n from '@vscode/l10n';
import { Command, CommanderError } from 'commander';
import { speak, spokenLanguage } from '../core/language';
import { version } from '../../package.json';
import { BadEndpoint } from '../paths/search';
import { addCheck } from './check';
import { SPOKEN_HELP, spokenError } from './commander-words';
import { addConvert } from './convert';
import { addDiff } from './diff';
import { addExplain } from './explain';
import { addFormat } from './format';
import { addGenerate } from './generate';
import { languageOfCall, languageOption } from './language';
import { errorLine, Failure, WRONG_CALL } from './output';
import { addPath } from './path';
import { addPlay } from './play';
import { addPlaytest } from './playtest';
import { addPublish } from './publish';
import { addRepair } from './repair';
import { addSelfTest } from './selftest';
import { addShare } from './share';
import { addStrip } from './strip';
import type { Terminal } from './terminal';
import { addVary } from './vary';

const COMMANDS = [
  addCheck,
  addExplain,
  addDiff,
  addPlay,
  addPath,
  addFormat,
  addRepair,
  addStrip,
  addVary,
  addGenerate,
  addShare,
  addConvert,
  addPublish,
  addPlaytest,
  addSelfTest,
];

/** Runs one call of `gfl`. `dist` is the folder of the workers' scripts, which lies beside `levels` and `l10n`. */
export async function run(args: readonly string[], terminal: Terminal, dist: string): Promise<void> {
  const before = spokenLanguage();
  speak(await languageOfCall(args, dist));
  try {
    await runCommand(args, terminal, dist);
  } finally {
    speak(before);
  }
}

async function runCommand(args: readonly string[], terminal: Terminal, dist: string): Promise<void> {
  const program = new Command('gfl')
    .description(l10n.t('Check, play, search, format and share Grainfall levels.'))
    .version(version, undefined, l10n.t('output the version number'))
    .addOption(languageOption())
    .helpOption('-h, --help', l10n.t('display help for command'))
    .helpCommand('help [command]', l10n.t('display help for command'))
    .configureHelp(SPOKEN_HELP)
    .configureOutput({
      writeOut: (text) => terminal.streams.stdout.write(text),
      writeErr: (text) => terminal.streams.stderr.write(text),
      outputError: (text) => terminal.complain(text.trimEnd().split('\n').map(spokenError)),
    })
    .exitOverride();
  for (const addCommand of COMMANDS) addCommand(program, terminal, dist);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) return terminal.raiseStatus(error.exitCode && WRONG_CALL);
    if (error instanceof Failure) terminal.complain(error.lines);
    else if (error instanceof BadEndpoint) terminal.complain([errorLine(error.message)]);
    else terminal.complain(String(error instanceof Error ? error.stack : error).split('\n'));
    terminal.raiseStatus(error instanceof Failure ? error.status : WRONG_CALL);
  }
}
