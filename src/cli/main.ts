import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { BadEndpoint } from '../paths/search';
import { addCheck } from './check';
import { addConvert } from './convert';
import { addFormat } from './format';
import { addGenerate } from './generate';
import { complain, Failure, raiseStatus, WRONG_CALL } from './output';
import { addPath } from './path';
import { addPlay } from './play';
import { addRepair } from './repair';
import { addSelfTest } from './selftest';
import { addShare } from './share';
import { addStrip } from './strip';

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough. Anything else, such as a full disk, has lost results.
    if (error.code !== 'EPIPE') {
      raiseStatus(WRONG_CALL);
      if (stream === process.stdout) complain([`error: Cannot write the results: ${error.message}`]);
    }
    process.exit();
  });
}

const program = new Command('gfl')
  .description('Check, play, search, format and share Grainfall levels.')
  .version(version)
  .configureOutput({ outputError: (text) => complain(text.trimEnd().split('\n')) })
  .exitOverride();
for (const addCommand of [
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
])
  addCommand(program);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) return raiseStatus(error.exitCode && WRONG_CALL);
  if (error instanceof Failure) complain(error.lines);
  else if (error instanceof BadEndpoint) complain([`error: ${error.message}`]);
  else complain(String(error instanceof Error ? error.stack : error).split('\n'));
  raiseStatus(error instanceof Failure ? error.status : WRONG_CALL);
});
