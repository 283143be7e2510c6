import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { folderWith, statusesOf } from '../../support/gfl';

const LEVEL = 'title: Dune\n// Mine\n\nr  .  R\n';

describe('gfl convert', () => {
  it('writes the format of the extension, in any case', async () => {
    const { gfl, path } = folderWith({ 'a.gfl': LEVEL });
    for (const [name, start] of [
      ['a.PNG', /^.PNG/],
      ['out/a.svg', /^<svg /],
      ['a.gif', /^GIF89a/],
    ] as const) {
      assert.equal((await gfl('convert', 'a.gfl', name, '--cell-size', '8')).stdout, `${name}\n`);
      assert.match(readFileSync(path(name), 'latin1'), start);
    }
  });

  it('goes to Tiled and back, and names a tileset that is missing', async () => {
    const { gfl, list, read, path } = folderWith({ 'a.gfl': LEVEL });
    await gfl('convert', 'a.gfl', 'maps/a.tmx');
    assert.deepEqual(list('maps'), ['a.tmx', 'grainfall-tiles.png', 'grainfall-tiles.tsx']);
    await gfl('convert', 'maps/a.tmx', 'b.gfl');
    assert.equal(read('b.gfl'), LEVEL);
    rmSync(path('maps/grainfall-tiles.tsx'));
    const { status, stderr } = await gfl('convert', 'maps/a.tmx', 'c.gfl');
    assert.deepEqual([status, list()], [1, ['a.gfl', 'b.gfl', 'maps']]);
    assert.match(stderr, /grainfall-tiles\.tsx.*no such file/);
  });

  it('overwrites neither a file nor a changed tileset without --force', async () => {
    const { gfl, list, read } = folderWith({ 'a.gfl': LEVEL, 'a.svg': 'mine', 'grainfall-tiles.tsj': 'mine' });
    for (const name of ['a.svg', 'a.tmj', 'a.gfl']) {
      const { status, stderr } = await gfl('convert', 'a.gfl', name);
      assert.equal(status, 2);
      assert.match(stderr, /exists\. Use --force/);
    }
    assert.deepEqual(list().map(read), [LEVEL, 'mine', 'mine']);
    assert.equal((await gfl('convert', 'a.gfl', 'a.tmj', '--force')).status, 0);
    assert.equal(JSON.parse(read('grainfall-tiles.tsj')).type, 'tileset');
    assert.equal((await gfl('convert', 'a.gfl', 'b.tmj')).stdout, 'b.tmj\n');
  });

  it('reads a Moving AI map', async () => {
    const { gfl, read } = folderWith({ 'm.map': 'type octile\nheight 1\nwidth 3\nmap\n.@.' });
    await gfl('convert', 'm.map', 'm.gfl');
    assert.match(read('m.gfl'), /title: m\n\n\. {2}# {2}\.\n$/);
  });

  it('ends with 1 for a broken level and 2 for a wrong call, and writes nothing', async () => {
    const { gfl, list } = folderWith({ 'a.gfl': LEVEL, 'bad.gfl': 'r ? R' });
    const calls = ['bad.gfl a.png', 'a.gfl a.jpg', 'none.gfl a.png', 'a.gfl a.png --moves R', 'a.gfl a.gif --moves Q'];
    assert.deepEqual(await statusesOf(calls, (call) => gfl('convert', ...call.split(' '))), [1, 2, 2, 2, 2]);
    assert.deepEqual(list(), ['a.gfl', 'bad.gfl']);
  });
});
