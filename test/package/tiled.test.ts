import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decode } from 'fast-png';
import { fromDebian } from '../../scripts/lib/debian.mjs';
import { scratchFolder } from '../../scripts/lib/system.mjs';
import { cellOf, grainIn, tileIn } from '../../src/core/cells';
import { NO_GRAIN } from '../../src/core/grains';
import { FLOOR } from '../../src/core/tiles';
import { COLUMNS, PIECES, TILE_PIXELS } from '../../src/exports/tiled/tileset';
import { levelFrom } from '../support/boards';
import { exported, imported, LAYER_FORMATS, withEveryFlip, withLayers } from '../support/tiled';
import { INSTALL_LIMIT_MS, run } from './support';

const EVERYTHING = readFileSync('test/fixtures/format-v1/everything.gfl', 'utf8');

/** The pixels of one tile of a picture. */
function tileOf({ data, width }, x: number, y: number) {
  return Array.from({ length: TILE_PIXELS }, (_, row) => {
    const start = 4 * ((y * TILE_PIXELS + row) * width + x * TILE_PIXELS);
    return [...data.subarray(start, start + 4 * TILE_PIXELS)];
  }).flat();
}

// Tiled exits 0 even when it finds no tileset, so each test compares tiles.
describe('the real Tiled', () => {
  const folder = scratchFolder('tiled');
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  let programs: string;
  const offscreen = (program: string, ...args: string[]) => {
    const settings = ['QT_QPA_PLATFORM=offscreen', `XDG_CONFIG_HOME=${folder}`, `XDG_RUNTIME_DIR=${folder}`];
    run(folder, 'env', ...settings, join(programs, program), ...args);
  };

  function write(text: string, format: 'tmx' | 'tmj', change = (map: string) => map) {
    const { map, companions } = exported(text, format);
    for (const { name, bytes } of companions) writeFileSync(join(folder, name), bytes);
    writeFileSync(join(folder, `ours.${format}`), change(map));
    return `ours.${format}`;
  }

  function savedByTiled(name: string, format: string, ...flags: string[]) {
    offscreen('tiled', ...flags, '--export-map', format, name, 'saved');
    return read('saved');
  }

  /** The piece of the tileset that each cell looks most like, as Tiled draws one layer. */
  function drawn(name: string, layer: string) {
    offscreen('tmxrasterizer', '--no-smoothing', '--show-layer', layer, name, 'drawn.png');
    const [picture, sheet] = ['drawn.png', 'grainfall-tiles.png'].map((png) => decode(readFileSync(join(folder, png))));
    const tiles = PIECES.map((_, id) => tileOf(sheet, id % COLUMNS, Math.floor(id / COLUMNS)));
    const width = picture.width / TILE_PIXELS;
    return Array.from({ length: (width * picture.height) / TILE_PIXELS }, (_, index) => {
      const pixels = tileOf(picture, index % width, Math.floor(index / width));
      if (!pixels.some(Boolean)) return undefined;
      const gaps = tiles.map((tile) => tile.reduce((sum, value, at) => sum + Math.abs(value - pixels[at]), 0));
      return PIECES[gaps.indexOf(Math.min(...gaps))];
    });
  }

  before(function () {
    this.timeout(INSTALL_LIMIT_MS);
    programs = dirname(fromDebian('tiled', ['tiled']));
  });

  for (const format of ['tmx', 'tmj'] as const) {
    it(`draws every tile and grain of a .${format}`, () => {
      const name = write(EVERYTHING, format);
      const cells = [...levelFrom(EVERYTHING).board.cells];
      assert.deepEqual(drawn(name, 'Tiles'), cells.map(tileIn));
      const grains = cells.map((cell) => (grainIn(cell) === NO_GRAIN ? undefined : cellOf(FLOOR, grainIn(cell))));
      assert.deepEqual(drawn(name, 'Grains'), grains);
    });

    it(`saves a .${format} as XML or JSON, its tileset apart or embedded, with nothing lost`, () => {
      const name = write(EVERYTHING, format);
      const tileset = format === 'tmx' ? 'grainfall-tiles.tsx' : 'grainfall-tiles.tsj';
      for (const saved of ['tmx', 'json']) {
        assert.equal(imported(savedByTiled(name, saved), { [tileset]: read(tileset) }).text, EVERYTHING);
        assert.equal(imported(savedByTiled(name, saved, '--embed-tilesets'), {}).text, EVERYTHING);
      }
    });
  }

  for (const [layerFormat, encode] of Object.entries(LAYER_FORMATS)) {
    it(`saves layers as ${layerFormat} with nothing lost`, () => {
      const name = write(EVERYTHING, 'tmx', (map) => withLayers(map, encode));
      const saved = ['tmx', 'json'].map((format) => savedByTiled(name, format, '--embed-tilesets'));
      assert.match(saved[0], layerFormat === 'xml' ? /<tile gid=/ : new RegExp(`"${layerFormat}"`));
      for (const map of saved) assert.equal(imported(map, {}).text, EVERYTHING);
    });
  }

  it('saves an infinite map in chunks with nothing lost', () => {
    for (const encode of Object.values(LAYER_FORMATS)) {
      const name = write(EVERYTHING, 'tmx', (map) => withLayers(map, encode).replace('infinite="0"', 'infinite="1"'));
      const saved = savedByTiled(name, encode === LAYER_FORMATS.zlib ? 'json' : 'tmx', '--embed-tilesets');
      assert.match(saved, /chunk/);
      assert.equal(imported(saved, {}).text, EVERYTHING);
    }
  });

  it('a flipped or turned valve points the way that Tiled draws it', () => {
    const valves = [...'>v<^'].map((valve) => `${valve} `.repeat(8)).join('\n');
    const name = write(valves, 'tmx', withEveryFlip);
    const { cells } = levelFrom(imported(savedByTiled(name, 'tmx', '--embed-tilesets'), {}).text).board;
    assert.deepEqual([...cells], drawn(name, 'Tiles'));
    assert.equal(new Set(cells.slice(0, 8)).size, 4);
  });
});
