import * as l10n from '@vscode/l10n';
import { TILESET_NAMES, Unconvertible } from '../exports/types';
import type { Exported, ExportFormat, ExportRefusal, ExportRequest, Imported } from '../exports/types';
import { printable } from '../format/text';
import type { ExportJobs } from '../protocol/export-jobs';
import { Pool } from './pool';
import type { WorkerAdapter } from './types';

const OPTIONS = { priority: 'interactive' } as const;
const LONGEST_PATH = 260;

/** The folder that an export goes to. */
export interface ExportFolder {
  readonly has: (name: string) => Promise<boolean>;
  readonly readTileset: (name: string) => Promise<string>;
}

function tilesetText(path: string, read: ExportFolder['readTileset']): Promise<string> {
  return read(path).catch((error: Error) => {
    throw new Unconvertible(l10n.t('In the tileset "{0}": {1}', printable(path.slice(0, LONGEST_PATH)), error.message));
  });
}

/** That of the map's own format comes first. The other counts too, since the two share an image. */
async function tilesetIn(folder: ExportFolder, format: ExportFormat): Promise<ExportRequest['tileset']> {
  if (format !== 'tmx' && format !== 'tmj') return undefined;
  for (const name of new Set([TILESET_NAMES[format], ...Object.values(TILESET_NAMES)])) {
    if (await folder.has(name)) return { name, text: await tilesetText(name, folder.readTileset) };
  }
  return undefined;
}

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

  /** The folder's other maps depend on its tileset and image, so only the companions that it lacks are returned. */
  async exportLevel(
    request: ExportRequest,
    folder: ExportFolder,
    onProgress?: (share: number) => void,
  ): Promise<Exported> {
    const input = { ...request, tileset: await tilesetIn(folder, request.format) };
    const { bytes, companions } = accepted(await this.pool.run('exportLevel', input, { ...OPTIONS, onProgress }));
    const isThere = await Promise.all(companions.map(({ name }) => folder.has(name)));
    return { bytes, companions: companions.filter((_, index) => !isThere[index]) };
  }

  /** `readTileset` is given a path as the map has it. */
  async importTiledMap(text: string, readTileset: (path: string) => Promise<string>): Promise<Imported> {
    const map = accepted(await this.pool.run('readTiledMap', text, OPTIONS));
    const tilesetTexts = new Map<string, string>();
    for (const { tileset: path } of map.tilesets) {
      if (typeof path === 'string') tilesetTexts.set(path, await tilesetText(path, readTileset));
    }
    return accepted(await this.pool.run('importTiledMap', { map, tilesetTexts }, OPTIONS));
  }

  /** Work under way fails with `JobCancelled`. */
  dispose(): void {
    this.pool.dispose();
  }
}
