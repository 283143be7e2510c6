import { Unconvertible, type Exported, type ExportRequest, type Imported, type ExportRefusal } from '../exports/types';
import { printable } from '../format/text';
import type { ExportJobs } from '../protocol/export-jobs';
import { Pool } from './pool';
import type { WorkerAdapter } from './types';

const OPTIONS = { priority: 'interactive' } as const;
const LONGEST_PATH = 260;

function accepted<Result extends object>(result: Result | ExportRefusal): Result {
  if ('refusal' in result) throw new Unconvertible(result.refusal);
  return result;
}

/** One export worker, for the length of one export or import. Its methods throw `Unconvertible`. */
export class Converter {
  private readonly pool: Pool<ExportJobs>;

  constructor(adapter: WorkerAdapter) {
    this.pool = new Pool(adapter, 1);
  }

  async exportLevel(request: ExportRequest, onProgress?: (share: number) => void): Promise<Exported> {
    return accepted(await this.pool.run('exportLevel', request, { ...OPTIONS, onProgress }));
  }

  /** `readTileset` is given a path as the map has it. */
  async importTiledMap(text: string, readTileset: (path: string) => Promise<string>): Promise<Imported> {
    const map = accepted(await this.pool.run('readTiledMap', text, OPTIONS));
    const tilesetTexts = new Map<string, string>();
    for (const { tileset: path } of map.tilesets) {
      if (typeof path !== 'string') continue;
      const tileset = await readTileset(path).catch((error: Error) => {
        throw new Unconvertible(`In the tileset "${printable(path.slice(0, LONGEST_PATH))}": ${error.message}`);
      });
      tilesetTexts.set(path, tileset);
    }
    return accepted(await this.pool.run('importTiledMap', { map, tilesetTexts }, OPTIONS));
  }

  /** Work under way fails with `JobCancelled`. */
  dispose(): void {
    this.pool.dispose();
  }
}
