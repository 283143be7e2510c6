import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { levelOf } from '../../../src/core/level';
import { Random } from '../../../src/core/random';
import { PIECES, pieceText } from '../../../src/exports/tiled/tileset';
import { Unconvertible } from '../../../src/exports/types';
import { printLevel } from '../../../src/format/print';
import { levelFrom, randomBoard } from '../../support/boards';
import { exported, imported, LAYER_FORMATS, withLayers } from '../../support/tiled';

const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');
const idOf = (text) => PIECES.map(pieceText).indexOf(text) + 1;

describe('Tiled maps', () => {
  const LEVEL = '// Mine\ntitle: Dune\nlimit: 5 // short\nx-music: calm\n\nr  .  #  // top\n.  ~  R\n';
  let tilesets, tmx, tmj;
  const back = (map) => imported(map, tilesets).text;
  const json = (change) => {
    const map = JSON.parse(tmj);
    change(map);
    return JSON.stringify(map);
  };
  const refuses = (map, words) =>
    assert.throws(
      () => back(map),
      (error: Error) => error instanceof Unconvertible && (assert.match(error.message, words), true),
    );

  before(() => {
    const both = [exported(LEVEL, 'tmx'), exported(LEVEL, 'tmj')];
    [tmx, tmj] = both.map(({ map }) => map);
    tilesets = Object.fromEntries(both.map(({ companions: [, { name, bytes }] }) => [name, `${Buffer.from(bytes)}`]));
  });

  for (const format of ['tmx', 'tmj'] as const) {
    it(`a level comes back from a .${format} byte for byte`, () => {
      const random = new Random(format);
      const texts = [
        fixture('format-v1/everything.gfl'),
        fixture('format-v1/locked.gfl'),
        'title: <a href="x">&amp;</a> \u0001 "data": []\r\nbots:\r\nX-Odd: 1\r\n\r\nr.R',
        ...Array.from({ length: 4 }, () => printLevel(levelOf(randomBoard(random, { maxSide: 12 })))),
      ];
      for (const text of texts) assert.equal(back(exported(text, format).map), text);
    });

    it(`a .${format} of version 1 opens whole, with its own tileset or with today's`, () => {
      const name = `grainfall-tiles.${format === 'tmx' ? 'tsx' : 'tsj'}`;
      for (const tileset of [fixture(`tiled-v1/${name}`), tilesets[name]]) {
        const { text } = imported(fixture(`tiled-v1/everything.${format}`), { [name]: tileset });
        assert.equal(text, fixture('format-v1/everything.gfl'));
      }
    });
  }

  it("today's tileset keeps each tile of version 1 in its place", () => {
    const old = JSON.parse(fixture('tiled-v1/grainfall-tiles.tsj')).tiles.map(({ properties }) => properties[0].value);
    assert.deepEqual(PIECES.slice(0, old.length).map(pieceText), old);
  });

  it('reads every layer format, and a file with a byte-order mark and Windows line endings', () => {
    for (const encode of Object.values(LAYER_FORMATS)) assert.equal(back(withLayers(tmx, encode)), LEVEL);
    assert.equal(back(`\ufeff${tmx.replaceAll('\n', '\r\n')}`), LEVEL);
  });

  it('what is changed in Tiled changes the level, and the comments stay', () => {
    const changed = json(({ layers, properties }) => {
      layers[0].data[1] = idOf('x');
      layers[1].data[4] = idOf('s');
      layers[2].data[0] = idOf('lock');
      properties[0].value = 'Erg';
      properties.splice(1, 2, { name: 'limit', type: 'int', value: 9 });
    });
    const { title, limit, locked, board } = levelFrom(back(changed));
    assert.deepEqual([title, limit, locked], ['Erg', 9, [{ x: 0, y: 0, width: 1, height: 1 }]]);
    assert.deepEqual(board, levelFrom('r x #\n. ~+s R').board);
    assert.deepEqual(back(changed).match(/\/\/.*/g), ['// Mine', '// short', '// top']);
    assert.doesNotMatch(back(changed), /x-music/);
  });

  it("a row's comment follows its row through a resize", () => {
    const taller = json((map) => {
      map.height++;
      for (const layer of map.layers) layer.data.unshift(0, 0, 0);
    });
    assert.match(back(taller), /\n\. {2}\. {2}\.\nr {2}\. {2}# {2}\/\/ top\n/);
  });

  it('a map made in Tiled needs no source, and a hidden layer of its own is left out with a note', () => {
    const fresh = json((map) => {
      map.properties = [];
      map.layers.push({ type: 'objectgroup', name: 'Ideas', visible: false, objects: [{}] });
    });
    const { text, notes } = imported(fresh, tilesets);
    assert.deepEqual(levelFrom(text), levelFrom('r . #\n. ~ R'));
    assert.deepEqual(notes, ['The hidden layer "Ideas" was left out.']);
  });

  for (const [name, note] of Object.entries({
    'hidden-draft': /^The hidden group "Old draft" was left out\.$/,
    note: /^The object layer "Notes" was left out\.$/,
    'level-name': /^The property "Level Name" was left out: [^\n]*$/,
  })) {
    it(`${name}.tmx gives the level that Tiled shows, with a note`, () => {
      const { text, notes } = imported(fixture(`tiled-edited/${name}.tmx`), tilesets);
      assert.deepEqual(levelFrom(text), levelFrom('r . #\n# # R'));
      assert.match(notes.join('\n'), note);
    });
  }

  it('leaves out drafts, sketches and classes, but keeps a layer that is only hidden to paint under it', () => {
    const walls = { type: 'tilelayer', name: 'Tiles', data: Array(6).fill(idOf('#')) };
    const added = (layer) => json(({ layers }) => layers.push(layer));
    const cases = [
      [added({ ...walls, visible: false }), /hidden layer "Tiles" was left out/],
      [added({ ...walls, opacity: 0 }), /hidden layer "Tiles" was left out/],
      [added({ type: 'group', name: 'Old', visible: false, offsetx: 9, layers: [walls] }), /hidden group "Old"/],
      [added({ type: 'group', offsetx: 9, layers: [{ type: 'imagelayer', name: 'Sky' }] }), /image layer "Sky"/],
      [json(({ properties }) => properties.push({ name: 'foe', type: 'class', value: {} })), /"foe" was left out/],
      [json(({ layers }) => (layers[1].visible = false)), /"Grains" is hidden, but was kept/],
      [
        json(({ layers }) => layers.splice(0, 1, { ...layers[0], name: 'New' }, { ...walls, visible: false })),
        /"Tiles" was left out/,
      ],
    ] as const;
    for (const [map, note] of cases) {
      const { text, notes } = imported(map, tilesets);
      assert.deepEqual([text, notes.length], [LEVEL, 1]);
      assert.match(notes[0], note);
    }
  });

  it('reads the Zstandard and the infinite maps that Tiled saved', () => {
    for (const name of ['zstd.tmx', 'infinite.tmx', 'infinite-zstd.tmj'])
      assert.equal(back(fixture(`tiled-edited/${name}`)), fixture('format-v1/everything.gfl'));
  });

  it('an infinite map is what is painted on it, within the limits of a level', () => {
    const chunk = (x, y, ...cells) => ({ x, y, width: 2, height: 1, data: cells.map(idOf) });
    const infinite = (...chunks) =>
      json((map) => Object.assign(map, { infinite: true, properties: [], layers: [{ type: 'tilelayer', chunks }] }));
    assert.deepEqual(
      levelFrom(back(infinite(chunk(-2, -1, '', 'r'), chunk(0, 0, '#', 'R')))),
      levelFrom('r . .\n. # R'),
    );
    refuses(infinite({ ...chunk(-2, 5), data: [0, 999] }), /at -1,5 /);
    refuses(infinite(chunk(0, 0, '#')), /a chunk does not hold/);
    refuses(infinite(chunk(0, 0, '#', '#'), chunk(1e9, 0, '#', '#')), /1,024 cells a side/);
    refuses(infinite(...Array(33).fill({ ...chunk(0, 0), width: 1024, height: 1024 })), /cells in all its layers/);
  });

  it('a Zstandard frame gets neither the window that it asks for nor more room than its map', () => {
    // A window of 1 GiB, then blocks that each repeat a zero.
    const frame = (blocks) =>
      `<data encoding="base64" compression="zstd">${Buffer.from(`28b52ffd00a0${blocks}`, 'hex').toString('base64')}</data>`;
    const locks = (blocks) => withLayers(tmx, (ids, layer) => (layer === 2 ? frame(blocks) : LAYER_FORMATS.csv(ids)));
    assert.equal(back(locks('c3000000')), LEVEL);
    for (const blocks of ['bb000000', 'cb000000', `${'02001000'.repeat(9000)}03001000`])
      refuses(locks(blocks), /does not hold the map's 6 cells/);
  });

  it('refuses the rest by name', () => {
    const layer = (fields) => json(({ layers }) => Object.assign(layers[0], fields));
    const map = (fields) => json((map) => Object.assign(map, fields));
    refuses(layer({ encoding: 'base64', compression: 'zstd', data: 'KLUv/Q==' }), /"Tiles" is damaged/);
    refuses(layer({ encoding: 'base64', compression: 'lz4', data: '' }), /compressed with "lz4"/);
    refuses(layer({ encoding: 'hex' }), /encoding "hex"/);
    refuses(layer({ offsetx: 4 }), /"Tiles" is shifted/);
    refuses(layer({ data: [1] }), /"Tiles" is damaged/);
    refuses(layer({ data: [999, 0, 0, 0, 0, 0] }), /0,0.*not Grainfall's/);
    refuses(layer({ data: [idOf('#'), 0, 0, 0, 0, 0] }), /0,0, but a grain cannot start there/);
    refuses(layer({ type: 'objectgroup', name: 'Foes', objects: [{ gid: 1 }] }), /object layer "Foes" holds tiles/);
    refuses(map({ infinite: true }), /infinite, and nothing is painted/);
    refuses(map({ version: 1, properties: { title: 'Dune' } }), /older than 1\.2/);
    refuses(map({ tilesets: [{ firstgid: 1, tileproperties: { 0: { gfl: 'r' } } }] }), /older than 1\.2/);
    refuses(map({ orientation: 'hexagonal' }), /"hexagonal"/);
    refuses(map({ width: 1025 }), /1,024 cells a side/);
    refuses(map({ properties: [{ name: 'limit', value: 'soon' }] }), /property "limit"/);
    refuses(map({ properties: [{ name: 'gfl.source', value: 'AAAA' }] }), /"gfl.source" is damaged/);
    refuses(tmx.slice(0, 400), /XML is damaged/);
    refuses(tmj.slice(0, 400), /JSON is damaged/);
    refuses(tilesets['grainfall-tiles.tsx'], /no Tiled map, but a tileset/);
    refuses(LEVEL, /neither XML nor JSON/);
  });

  it('refuses a layer that inflates past the size of its map', () => {
    const swollen = LAYER_FORMATS.zlib(Array(1_000_000).fill(0));
    refuses(
      withLayers(tmx, () => swollen),
      /does not hold the map's 6 cells/,
    );
  });
});
