import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { folderWith, statusesOf } from '../../support/gfl';
import { imported, rearranged } from '../../support/tiled';

const LEVEL = 'title: Dune\n// Mine\n\nr  .  R\n';
const TSX = readFileSync('test/fixtures/tiled-v1/grainfall-tiles.tsx', 'utf8');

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

  it('overwrites no file without --force', async () => {
    const { gfl, list, read } = folderWith({ 'a.gfl': LEVEL, 'a.svg': 'mine', 'a.tmj': 'mine' });
    for (const name of ['a.svg', 'a.tmj', 'a.gfl']) {
      const { status, stderr } = await gfl('convert', 'a.gfl', name);
      assert.equal(status, 2);
      assert.match(stderr, /exists\. Use --force/);
    }
    assert.deepEqual(list().map(read), [LEVEL, 'mine', 'mine']);
    assert.equal((await gfl('convert', 'a.gfl', 'a.tmj', '--force')).status, 0);
    assert.equal(JSON.parse(read('a.tmj')).type, 'map');
  });

  it("keeps a rearranged tileset, and writes a map of either format with the tileset's numbers and size", async () => {
    const tileset = rearranged(TSX).replace('tilewidth="48"', 'tilewidth="16"');
    const { gfl, read } = folderWith({ 'a.gfl': LEVEL, 'grainfall-tiles.tsx': tileset });
    for (const name of ['a.tmx', 'a.tmj']) {
      assert.equal((await gfl('convert', 'a.gfl', name, '--force')).stdout, `${name}\n`);
      assert.equal(imported(read(name), { 'grainfall-tiles.tsx': tileset }).text, LEVEL);
      assert.match(read(name), /tilewidth\W+16/);
    }
    assert.equal(read('grainfall-tiles.tsx'), tileset);
  });

  it('keeps a redrawn image and a CRLF tileset, and adds only what is missing', async () => {
    const files = { 'grainfall-tiles.png': 'redrawn', 'grainfall-tiles.tsx': TSX.replaceAll('\n', '\r\n') };
    const { gfl, read } = folderWith({ 'a.gfl': LEVEL, ...files });
    assert.equal((await gfl('convert', 'a.gfl', 'a.tmx')).stdout, 'a.tmx\n');
    assert.equal((await gfl('convert', 'a.gfl', 'a.tmj', '--force')).stdout, 'grainfall-tiles.tsj\na.tmj\n');
    assert.deepEqual(Object.keys(files).map(read), Object.values(files));
  });

  it('writes nothing, even with --force, where the tileset is unreadable or lacks a piece', async () => {
    const { gfl, list, path } = folderWith({ 'a.gfl': LEVEL });
    for (const [tileset, cause] of [
      ['mine', /grainfall-tiles\.tsx.*no Tiled tileset/],
      [TSX.replace('value="R"', 'value=""'), /grainfall-tiles\.tsx" has no red sink/],
    ] as const) {
      writeFileSync(path('grainfall-tiles.tsx'), tileset);
      const { status, stderr } = await gfl('convert', 'a.gfl', 'a.tmx', '--force');
      assert.deepEqual([status, list()], [1, ['a.gfl', 'grainfall-tiles.tsx']]);
      assert.match(stderr, cause);
    }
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
