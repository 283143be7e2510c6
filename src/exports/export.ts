import type { Work } from '../core/work';
import { bytesOf } from '../format/bytes';
import { playthroughGif } from './gif';
import { sound } from './sound';
import { levelPng, levelSvg } from './still';
import { tiledFiles } from './tiled/write';
import type { Exported, ExportRequest } from './types';

/** Throws `Unconvertible`. Its progress is the share of a GIF that is drawn. */
export function* exportLevel({ format, text, moves, tileset, ...options }: ExportRequest): Work<Exported, number> {
  const parsed = sound(text);
  switch (format) {
    case 'svg':
      return { bytes: bytesOf(levelSvg(parsed.level, options)), companions: [] };
    case 'png':
      return { bytes: yield* levelPng(parsed.level, options), companions: [] };
    case 'gif':
      return { bytes: yield* playthroughGif(parsed.level, moves, options), companions: [] };
    case 'tmx':
    case 'tmj':
      return yield* tiledFiles(parsed, format, tileset);
  }
}
