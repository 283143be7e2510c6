import * as l10n from '@vscode/l10n';
import { rectBetween, type Rect } from '../core/geometry';
import type { Level } from '../core/level';
import type { Work } from '../core/work';
import { packColour } from '../scene/palette';
import { Film } from './film';
import { GifColours, UNCHANGED } from './gif-colours';
import { GifWriter } from './gif-writer';
import type { Screen } from './raster/screen';
import { Unconvertible, type PictureOptions } from './types';

const MAX_GIF_BYTES = 64 * 1024 * 1024;
const SAMPLED_FRAMES = 16;

/** The smallest rectangle that holds them all. A frame cannot be empty, so with none it is one pixel. */
function around(areas: readonly Rect[]): Rect {
  if (!areas.length) return { x: 0, y: 0, width: 1, height: 1 };
  const first = { x: Math.min(...areas.map(({ x }) => x)), y: Math.min(...areas.map(({ y }) => y)) };
  const right = Math.max(...areas.map(({ x, width }) => x + width));
  const bottom = Math.max(...areas.map(({ y, height }) => y + height));
  return rectBetween(first, { x: right - 1, y: bottom - 1 });
}

/**
 * Brings the colour indices that are shown up to date, and gives the frame that does so. A pixel that stays may be
 * clear or drawn again, and takes whichever continues its neighbour's run: that packs best.
 */
function patchOf(shown: Uint8Array, { pixels, size }: Screen, area: Rect, colours: GifColours): Uint8Array {
  const patch = new Uint8Array(area.width * area.height);
  let [to, colour, index, previous] = [0, -1, 0, UNCHANGED];
  for (let row = area.y; row < area.y + area.height; row++) {
    for (let at = row * size.width + area.x, end = at + area.width; at < end; at++) {
      const next = pixels[at] & 0xffffff;
      if (next !== colour) index = colours.nearest((colour = next));
      patch[to++] = previous = shown[at] !== index || previous === index ? index : UNCHANGED;
      shown[at] = index;
    }
  }
  return patch;
}

function* coloursOf(film: Film): Work<GifColours> {
  const { shots, palette, screen } = film;
  const colours = new GifColours(Object.values(palette.grains).map((colour) => packColour(colour)));
  for (let sample = 0; sample < SAMPLED_FRAMES; sample++) {
    yield* film.draw(shots[Math.round((sample * (shots.length - 1)) / (SAMPLED_FRAMES - 1))].beat);
    colours.count(screen.pixels);
  }
  return colours;
}

/** A looping GIF of the opening settle and the moves. Its progress is the share of frames that are done. */
export function* playthroughGif(
  level: Level,
  moves: string | undefined,
  options: PictureOptions,
): Work<Uint8Array, number> {
  const film = yield* Film.of(level, moves, options);
  const colours = yield* coloursOf(film);
  const { screen, shots } = film;
  const writer = new GifWriter(screen.size, colours.choose());
  const shown = new Uint8Array(screen.pixels.length).fill(UNCHANGED);
  for (const [index, { beat, delay }] of shots.entries()) {
    const drawn = yield* film.draw(beat);
    const area = index ? around(drawn) : { x: 0, y: 0, ...screen.size };
    writer.addFrame(area, patchOf(shown, screen, area, colours), delay);
    if (writer.length > MAX_GIF_BYTES) {
      throw new Unconvertible(
        l10n.t('This GIF is past the limit of 64 MiB. Play fewer moves, or choose smaller cells.'),
      );
    }
    yield (index + 1) / shots.length;
  }
  return writer.finish();
}
