import type { Work } from '../core/work';
import { exportLevel } from '../exports/export';
import { levelOfMap } from '../exports/tiled/level';
import { readMap } from '../exports/tiled/read';
import { Unconvertible, type ExportRefusal } from '../exports/types';
import type { ExportJobs } from '../protocol/export-jobs';
import type { Handlers } from './types';

function* refusing<Result, Progress>(work: Work<Result, Progress>): Work<Result | ExportRefusal, Progress> {
  try {
    return yield* work;
  } catch (error) {
    if (error instanceof Unconvertible) return { refusal: error.message };
    throw error;
  }
}

export const EXPORT_HANDLERS: Handlers<ExportJobs> = {
  exportLevel: (request) => refusing(exportLevel(request)),
  readTiledMap: (text) => refusing(readMap(text)),
  importTiledMap: ({ map, tilesetTexts }) => refusing(levelOfMap(map, tilesetTexts)),
};
