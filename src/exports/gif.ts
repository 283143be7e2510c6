import * as l10n from '@vscode/l10n';
import { GifWriter } from 'omggif';
import { rectBetween, type Rect } from '../core/geometry';
import type { Level } from '../core/level';
import type { Work } from '../core/work';
import { packColour } from '../scene/palette';
import { Film } from './film';
import { GifColours, UNCHANGED } from './gif-colours';
import type { Raster } from './raster/raster';
import { Unconvertible, type PictureOptions } from './types';

const MAX_GIF_BYTES = 64 * 1024 * 1024;
const SAMPLED_FRAMES = 16;
const LEAVE_IN_PLACE = 1;

/** The smallest rectangle that holds every change. A frame cannot be empty, so with no change it is one pixel. */
function changedArea(before: Uint32Array, after: Uint32Array, width: number): Rect {
  const first = { x: width, y: -1 };
  const last = { x: 0, y: 0 };
  for (let y = 0, start = 0; start < after.length; y++, start += width) {
    let left = 0;
    while (left < width && before[start + left] === after[start + left]) left++;
    if (left === width) continue;
    let right = width - 1;
    while (before[start + right] === after[start + right]) right--;
    first.x = Math.min(first.x, left);
    last.x = Math.max(last.x, right);
    last.y = y;
    if (first.y < 0) first.y = y;
  }
  return rectBetween(first.y < 0 ? last : first, last);
}

/**
 * Brings the colour indices that are shown up to date, and gives the frame that does so. A pixel that stays may be
 * clear or drawn again, and takes whichever continues its neighbour's run: that packs best.
 */
function patchOf(shown: Uint8Array, { pixels, size }: Raster, area: Rect, colours: GifColours): Uint8Array {
  const patch = new Uint8Array(area.width * area.height);
  for (let row = 0, to = 0, pixel = -1, index = 0, previous = UNCHANGED; row < area.height; row++) {
    const first = (area.y + row) * size.width + area.x;
    for (let at = first; at < first + area.width; at++, to++) {
      if (pixels[at] !== pixel) index = colours.nearest((pixel = pixels[at]));
      patch[to] = previous = shown[at] !== index || previous === index ? index : UNCHANGED;
      shown[at] = index;
    }
  }
  return patch;
}

function* coloursOf(film: Film): Work<GifColours> {
  const { shots, palette, raster } = film;
  const colours = new GifColours(Object.values(palette.grains).map((colour) => packColour(colour)));
  for (let sample = 0; sample < SAMPLED_FRAMES; sample++) {
    yield* film.draw(shots[Math.round((sample * (shots.length - 1)) / (SAMPLED_FRAMES - 1))].beat);
    colours.count(raster.pixels);
  }
  return colours;
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  return bytes;
}

/** A looping GIF of the opening settle and the moves. Its progress is the share of frames that are done. */
export function* playthroughGif(
  level: Level,
  moves: string | undefined,
  options: PictureOptions,
): Work<Uint8Array, number> {
  const film = yield* Film.of(level, moves, options);
  const colours = yield* coloursOf(film);
  const { size, pixels } = film.raster;
  // Room for one frame that does not compress at all, and the table of colours.
  const scratch = new Uint8Array(2 * pixels.length + 1024);
  const writer = new GifWriter(scratch, size.width, size.height, { loop: 0, palette: colours.choose() });
  const chunks: Uint8Array[] = [];
  let length = 0;
  const shown = new Uint8Array(pixels.length).fill(UNCHANGED);
  const before = new Uint32Array(pixels.length);
  for (const [index, { beat, delay }] of film.shots.entries()) {
    yield* film.draw(beat);
    const area = changedArea(before, pixels, size.width);
    const patch = patchOf(shown, film.raster, area, colours);
    const frame = { delay, disposal: LEAVE_IN_PLACE, transparent: UNCHANGED };
    writer.addFrame(area.x, area.y, area.width, area.height, patch as unknown as number[], frame);
    if (index === film.shots.length - 1) writer.end();
    chunks.push(scratch.slice(0, writer.getOutputBufferPosition()));
    length += writer.getOutputBufferPosition();
    writer.setOutputBufferPosition(0);
    if (length > MAX_GIF_BYTES) {
      throw new Unconvertible(
        l10n.t('This GIF is past the limit of 64 MiB. Play fewer moves, or choose smaller cells.'),
      );
    }
    before.set(pixels);
    yield (index + 1) / film.shots.length;
  }
  return joined(chunks);
}
