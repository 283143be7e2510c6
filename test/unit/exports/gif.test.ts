import assert from 'node:assert/strict';
import { GifReader } from 'omggif';
import { Random } from '../../../src/core/random';
import { finish } from '../../../src/core/work';
import { Film } from '../../../src/exports/film';
import { UNCHANGED } from '../../../src/exports/gif-colours';
import { GifWriter } from '../../../src/exports/gif-writer';
import { Raster } from '../../../src/exports/raster/raster';
import { parseLevel } from '../../../src/format/parse';
import { readFileSync } from 'node:fs';

describe('a frame of a GIF', () => {
  const everyTile = readFileSync('levels/examples/every-tile.gfl', 'utf8');
  const films = {
    'every tile': [everyTile, 12],
    'cells too small for detail': [everyTile, 5],
    'a heap': [readFileSync('bench/boards/heaps/1.gfl', 'utf8'), 11],
  };
  for (const [name, [text, cellSize]] of Object.entries(films)) {
    it(`drawn in part equals one drawn whole: ${name}`, () => {
      const film = finish(Film.of(parseLevel(text).level, 'R', { cellSize }));
      const whole = new Raster(film.screen.size);
      let inPart = 0;
      for (const { beat } of film.shots) {
        if (finish(film.draw(beat)).every(({ width }) => width < whole.size.width)) inPart++;
        whole.clear(film.palette.background);
        for (const { shapes, projection } of film.layersAt(beat)) finish(whole.draw(shapes, projection));
        assert.ok(Buffer.from(film.screen.pixels.buffer).equals(Buffer.from(whole.pixels.buffer)), `at beat ${beat}`);
      }
      assert.ok(inPart > film.shots.length / 3, `${inPart} of ${film.shots.length}`);
    });
  }

  it('is read back as it was written, wherever the codes grow or start again', () => {
    const random = new Random('frames');
    const widths = [1, 2, 20_000, ...[250, 760].flatMap((first) => Array.from({ length: 20 }, (_, at) => first + at))];
    const frames = widths.map((width) => Uint8Array.from({ length: width }, () => random.between(0, UNCHANGED - 1)));
    frames.push(new Uint8Array(20_000).fill(7));
    const writer = new GifWriter({ width: 20_001, height: 1 }, [...Array(256).keys()]);
    for (const frame of frames) writer.addFrame({ x: 1, y: 0, width: frame.length, height: 1 }, frame, 300);
    const reader = new GifReader(writer.finish());
    assert.deepEqual([reader.numFrames(), reader.loopCount(), reader.frameInfo(0).delay], [frames.length, 0, 300]);
    frames.forEach((frame, index) => {
      const data = new Uint8Array(4 * reader.width);
      reader.decodeAndBlitFrameRGBA(index, data);
      assert.deepEqual(
        frame.map((_, x) => data[4 * (x + 1) + 2]),
        frame,
      );
    });
  });
});
