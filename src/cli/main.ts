import { fstatSync, writeFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import * as l10n from '@vscode/l10n';
import { systemWords } from './files';
import { errorLine, WRONG_CALL } from './output';
import { run } from './run';
import { Terminal } from './terminal';

/** Node's own stream to a file takes a short count, as on a nearly full disk, for success. */
function writingWhole(stream: Writable & { fd: number }): Writable {
  if (!fstatSync(stream.fd).isFile()) return stream;
  return new Writable({
    write(chunk: Buffer, _encoding, done): void {
      try {
        writeFileSync(stream.fd, chunk);
      } catch (error) {
        return done(error as Error);
      }
      done();
    },
  });
}

const [stdout, stderr] = [process.stdout, process.stderr].map(writingWhole);
const terminal = new Terminal({ stdin: process.stdin, stdout, stderr });

for (const stream of [stdout, stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough, but the work goes on so that the status is true of all of it.
    if (error.code === 'EPIPE') return;
    if (stream === stdout) terminal.complain([errorLine(l10n.t('Cannot write the results: {0}.', systemWords(error)))]);
    process.exit(WRONG_CALL);
  });
}

// A limit on file size is then an error of the write. Unheard, write-file-atomic would end the process on it in silence.
process.on('SIGXFSZ', () => undefined);

void run(process.argv.slice(2), terminal, __dirname).then(() => (process.exitCode = terminal.status));
