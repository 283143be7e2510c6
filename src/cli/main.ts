import { WRONG_CALL } from './output';
import { run } from './run';
import { Terminal } from './terminal';

const terminal = new Terminal(process);

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough. Anything else, such as a full disk, has lost results.
    if (error.code !== 'EPIPE') {
      terminal.raiseStatus(WRONG_CALL);
      if (stream === process.stdout) terminal.complain([`error: Cannot write the results: ${error.message}`]);
    }
    process.exit(terminal.status);
  });
}

void run(process.argv.slice(2), terminal, __dirname).then(() => (process.exitCode = terminal.status));
