import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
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

  it('finishes the whole call when the reader has gone', async () => {
    const pack = scratchFolder('unread');
    for (const name of 'abcdef') writeFileSync(join(pack, `${name}.gfl`), 'r.R');
    const statusUnread = async (...words) => {
      const child = spawn(process.execPath, [cli, ...words], { cwd });
      child.stdout.destroy();
      return (await once(child, 'close'))[0];
    };
    assert.equal(await statusUnread('format', pack), 0);
    assert.equal(readFileSync(join(pack, 'f.gfl'), 'utf8'), 'r  .  R\n');
    assert.equal(await statusUnread('check', 'real-puzzle.gfl', pack, '--workers', '1'), 1);
  });

  // A limit on the size of files cuts a write short, as a full disk does.
  it('loses nothing and claims nothing when a write is cut short', function () {
    if (process.platform === 'win32') this.skip();
    const folder = scratchFolder('full');
    const level = `title: Wide\n${`r${'.'.repeat(30)}R\n`.repeat(30)}`;
    writeFileSync(join(folder, 'a.gfl'), level);
    const limited = (call) =>
      spawnSync('sh', ['-c', `ulimit -f 1; "$0" "$1" ${call}`, process.execPath, cli], {
        cwd: folder,
        encoding: 'utf8',
      });
    for (const call of ['format a.gfl', 'convert a.gfl a.svg', 'format - < a.gfl > out.txt']) {
      const { status, stderr } = limited(call);
      assert.match(stderr, /error: Cannot .*: file too large\.\n$/, call);
      assert.equal(status, 2, call);
    }
    assert.equal(readFileSync(join(folder, 'a.gfl'), 'utf8'), level);
    assert.deepEqual(readdirSync(folder).sort(), ['a.gfl', 'out.txt']);
  });
});
