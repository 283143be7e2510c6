import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { readFileSync } from 'node:fs';
import { parseXml } from '@rgrove/parse-xml';
import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import { BLUE, RED } from '../../../src/core/grains';
import { finish } from '../../../src/core/work';
import { exportLevel } from '../../../src/exports/export';
import { marginFor } from '../../../src/exports/still';
import { DARK_PALETTE, LIGHT_PALETTE } from '../../../src/scene/palette';

const picture = (format, text, options = {}) => finish(exportLevel({ format, text, ...options })).bytes;

function colourAt({ data, width }, x, y) {
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  return `#${Buffer.from(data.slice(at, at + 3)).toString('hex')}`;
}

function framesOf(gif) {
  const reader = new GifReader(gif);
  const data = new Uint8Array(4 * reader.width * reader.height);
  return Array.from({ length: reader.numFrames() }, (_, index) => {
    reader.decodeAndBlitFrameRGBA(index, data);
    return { data: data.slice(), width: reader.width };
  });
}

/** The mean row of the pixels that have exactly this colour. */
function heightOf(frame, colour) {
  const rows = [];
  for (let at = 0; at < frame.data.length / 4; at++) {
    if (colourAt(frame, at, 0) === colour) rows.push(at / frame.width);
  }
  return rows.length ? rows.reduce((sum, row) => sum + row) / rows.length : undefined;
}

describe('pictures', () => {
  for (const [theme, palette] of Object.entries({ dark: DARK_PALETTE, light: LIGHT_PALETTE })) {
    it(`a ${theme} PNG has each cell in its place and its colour`, () => {
      const png = decode(picture('png', 'r # R\n. b B', { theme, cellSize: 40 }));
      const margin = marginFor(40);
      assert.deepEqual([png.width, png.height], [120 + 2 * margin, 80 + 2 * margin]);
      // Right of the middle, clear of a grain's mark and its shine.
      const cell = (x, y) => colourAt(png, margin + 40 * (x + 0.77), margin + 40 * (y + 0.5));
      assert.deepEqual(
        [colourAt(png, 0, 0), cell(0, 0), cell(1, 0), cell(0, 1), cell(1, 1)],
        [palette.background, palette.grains[RED], palette.wall, palette.floor, palette.grains[BLUE]],
      );
    });
  }

  it('a PNG can be made of every tile, and of a board too large for detail', () => {
    assert.ok(decode(picture('png', readFileSync('levels/examples/every-tile.gfl', 'utf8'))).width > 0);
    const large = decode(picture('png', `${'.#'.repeat(256)}\n`.repeat(4), { cellSize: 2 }));
    const pair = [10, 12].map((x) => colourAt(large, marginFor(2) + 2 + x, marginFor(2) + 4));
    assert.deepEqual(pair, [DARK_PALETTE.floor, DARK_PALETTE.wall]);
  });

  it("an SVG is sound XML, and the level's title stays text", () => {
    const title = '</title><script>alert("&")</script>';
    const { root } = parseXml(`${Buffer.from(picture('svg', `title: ${title}\nr . R`))}`);
    assert.equal(root.children.find(({ name }) => name === 'title').text, title);
  });

  it("an SVG centres a gate's number by its baseline, which every renderer honours", () => {
    const [text] =
      `${Buffer.from(picture('svg', readFileSync('test/fixtures/format-v1/everything.gfl', 'utf8')))}`.match(
        /<text[^>]*>/,
      );
    assert.match(text, / y="11.2"/);
    assert.doesNotMatch(text, /baseline/);
  });

  it('a GIF shows a grain fall without a jump', () => {
    const frames = framesOf(picture('gif', 'b\n.\n.\n.\n#', { cellSize: 24, moves: '' }));
    const heights = frames.map((frame) => heightOf(frame, DARK_PALETTE.grains[BLUE]));
    assert.equal(Math.round((heights.at(-1) - heights[0]) / 24), 3);
    for (let index = 1; index < heights.length; index++) assert.ok(Math.abs(heights[index] - heights[index - 1]) < 24);
  });

  it('without moves a GIF plays a shortest solution', () => {
    const small = { cellSize: 8 };
    assert.deepEqual(picture('gif', 'r . R', small), picture('gif', 'r . R', { ...small, moves: 'R' }));
    assert.notDeepEqual(picture('gif', 'r . R', small), picture('gif', 'r . R', { ...small, moves: 'L' }));
    assert.throws(() => picture('gif', 'r # R'), /No solution was found/);
  });

  it('refuses what is past a limit, and says what would fit', () => {
    assert.throws(() => picture('png', '.'.repeat(100), { cellSize: 64 }), /at most 40 pixels/);
    assert.throws(() => picture('gif', 'r # R', { moves: 'F'.repeat(999) }), /120 seconds.*at most \d+ moves/);
    assert.throws(() => picture('gif', '.'.repeat(257), { moves: '' }), /256 cells a side/);
  });
});
