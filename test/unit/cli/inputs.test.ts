import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { annotation } from '../../../src/cli/annotations';
import { folderWith } from '../../support/gfl';

describe('the paths of a call', () => {
  const names = ['p/a.gfl', 'p/b.gfl', 'p/deep/c.gfl', 'p/notes.txt', 'p/node_modules/d.gfl', 'v [2]/[e].gfl'];
  const { gfl, path } = folderWith(Object.fromEntries(names.map((name) => [name, 'r.R'])));
  const named = async (...paths) =>
    (await gfl('format', '--check', ...paths)).stdout.match(/[^/\\\n]+(?=: needs)/g).join(' ');

  it('may be patterns that the shell left alone', async () => {
    assert.equal(await named('p/*.gfl'), 'a.gfl b.gfl');
    for (const pattern of ['p/**/*.gfl', 'p/*', 'p/**', path('p/*')])
      assert.equal(await named(pattern), 'a.gfl b.gfl c.gfl', pattern);
    for (const name of ['v [2]/*.gfl', 'v [2]/[e].gfl']) assert.equal(await named(name), '[e].gfl');
    const { status, stderr } = await gfl('check', 'p/z*.gfl');
    assert.deepEqual([status, stderr], [2, 'p/z*.gfl: error: This pattern matches no .gfl files.\n']);
  });

  it('count a file once', async () => {
    assert.equal(await named('p/b.gfl', './p/b.gfl', 'p', path('p/a.gfl')), 'b.gfl a.gfl c.gfl');
  });
});

describe('- for a file', () => {
  const input = readFileSync('levels/examples/real-puzzle.gfl', 'utf8');
  const { gfl, run, read } = folderWith({ 'a.gfl': input });

  it('reads standard input', async () => {
    for (const [command, ...rest] of [
      ['check'],
      ['share'],
      ['play', 'RL'],
      ['repair'],
      ['path', '--from=0,0', '--to=1,4'],
    ]) {
      const { stdout } = await gfl(command, 'a.gfl', ...rest);
      const piped = await run([command, '-', ...rest], { input });
      assert.deepEqual([piped.status, piped.stdout], [0, stdout.replaceAll('a.gfl', '-')]);
    }
    assert.equal((await run(['format', '-'], { input: 'r.R' })).stdout, 'r  .  R\n');
    await run(['convert', '-', 'b.gfl'], { input });
    assert.equal(read('b.gfl'), input);
  });

  it('is neither rewritten nor read twice', async () => {
    for (const call of ['strip - --write', 'repair - --write', 'path - --scenario -']) {
      const { status, stderr } = await run(call.split(' '), { input });
      assert.match(stderr, /standard input/i);
      assert.equal(status, 2);
    }
  });
});

describe('gfl check --format github', () => {
  const level = readFileSync('levels/examples/bot-wins.gfl', 'utf8').replace('Round and round', '5%, ::error::x');
  const { gfl } = folderWith({ 'a,b.gfl': level });

  it('annotates the line of each finding', async () => {
    assert.deepEqual(await gfl('check', './a,b.gfl', '--format', 'github'), {
      status: 1,
      stdout:
        '::warning file=a%2Cb.gfl,line=5,col=1,title=weak (5%25%2C %3A%3Aerror%3A%3Ax)::' +
        './a,b.gfl: Always turning clockwise wins in 5 of the 8 moves allowed\n',
      stderr: '',
    });
  });

  it('prints no name outside an annotation', async () => {
    const { status, stdout, stderr } = await gfl('check', 'none.gfl', 'z*', '--format', 'github');
    assert.match(stdout, /^::error file=z\*::.*\n::error file=none.gfl,.*Cannot be opened.*\n$/);
    assert.deepEqual([status, stderr], [2, '']);
    assert.equal(annotation('info', 'a\n::b%0A', 'c'), '::notice file=a%0A%3A%3Ab%250A::a<U+000A>::b%250A: c');
  });
});

describe('a scenario with rounded costs', () => {
  it('agrees within half a unit of the last digit given', async () => {
    const { run } = folderWith({ 'a.map': 'type octile\nheight 3\nwidth 3\nmap\n...\n...\n...\n' });
    const costs = ['2.83', '2.8', '3', '283e-2', '2.82842000', '2.82', '2.830', '2', '2.84E0'];
    const input = costs.map((cost) => `0 a.map 3 3 0 0 2 2 ${cost}\n`).join('');
    const lines = (await run(['path', 'a.map', '--scenario', '-'], { input })).stdout.split('\n');
    assert.deepEqual(
      costs.filter((_, row) => lines[row].includes('but')),
      costs.slice(5),
    );
  });
});
