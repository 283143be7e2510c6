import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { stageExtension } from '../../scripts/lib/extension.mjs';
import { scratchFolder } from '../../scripts/lib/system.mjs';
import { run } from './support';

describe('gfl as a process', () => {
  const cwd = 'levels/examples';
  let cli: string;
  const gfl = (words: string[], input = '') =>
    spawnSync(process.execPath, [cli, ...words], { cwd, input, encoding: 'utf8' });

  before(async () => (cli = join(await stageExtension(scratchFolder('built')), 'dist', 'cli.js')));

  it('exits with the status of the call', () => {
    const statuses = ['real-puzzle.gfl', 'bot-wins.gfl', 'none.gfl'].map((file) => gfl(['check', file]).status);
    assert.deepEqual(statuses, [0, 1, 2]);
  });

  // Not a unit test, since Windows lets few users make a link.
  it('names a link to nowhere in a folder, and goes on', () => {
    const pack = scratchFolder('pack');
    symlinkSync('nowhere', join(pack, 'dangling.gfl'));
    writeFileSync(join(pack, 'easy.gfl'), 'r . R');
    const { status, stdout, stderr } = gfl(['check', pack]);
    assert.equal(stderr, `${join(pack, 'dangling.gfl')}: error: Cannot be opened: no such file or directory.\n`);
    assert.match(stdout, /easy.gfl: weak[^]*0 of 2\.\n$/);
    assert.equal(status, 2);
  });

  it('reads standard input', () => {
    const code = gfl(['share', 'real-puzzle.gfl']).stdout;
    assert.equal(gfl(['import', '-'], code).stdout, run(cwd, process.execPath, cli, 'import', code));
  });

  it('finds the worker that draws pictures, and ends once that is done', () => {
    const picture = join(scratchFolder('picture'), 'a.png');
    assert.equal(run(cwd, process.execPath, cli, 'convert', 'real-puzzle.gfl', picture), `${picture}\n`);
  });

  it('ends quietly, with its status, when the reader has gone', async () => {
    const child = spawn(process.execPath, [cli, 'check', 'bot-wins.gfl'], { cwd });
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    assert.deepEqual([status, stderr], [1, '']);
  });
});
