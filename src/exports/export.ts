import type { Work } from '../core/work';
import { bytesOf } from '../format/bytes';
import { parseLevel } from '../format/parse';
import { playthroughGif } from './gif';
import { levelPng, levelSvg } from './still';
import { tiledFiles } from './tiled/write';
import { Unconvertible, type Exported, type ExportRequest } from './types';

/** Throws `Unconvertible`. Its progress is the share of a GIF that is drawn. */
export function* exportLevel({ format, text, moves, ...options }: ExportRequest): Work<Exported, number> {
  const parsed = parseLevel(text);
  if (!parsed.valid) throw new Unconvertible(parsed.problems.find(({ severity }) => severity === 'error')?.message);
  switch (format) {
    case 'svg':
      return { bytes: bytesOf(levelSvg(parsed.level, options)), companions: [] };
    case 'png':
      return { bytes: yield* levelPng(parsed.level, options), companions: [] };
    case 'gif':
      return { bytes: yield* playthroughGif(parsed.level, moves, options), companions: [] };
    case 'tmx':
    case 'tmj':
      return yield* tiledFiles(parsed, format);
  }
}
