import type { TiledMap } from '../exports/tiled/model';
import type { Exported, ExportRequest, Imported, ExportRefusal } from '../exports/types';

/** What the export worker can be asked to do. It is a script of its own, so that no search loads its libraries. */
export interface ExportJobs {
  /** Its progress is the share of a GIF that is drawn. */
  exportLevel: { input: ExportRequest; progress: number; result: Exported | ExportRefusal };
  readTiledMap: { input: string; progress: never; result: TiledMap | ExportRefusal };
  /** `tilesetTexts` has the text of each external tileset, by its path in the map. */
  importTiledMap: {
    input: { map: TiledMap; tilesetTexts: ReadonlyMap<string, string> };
    progress: never;
    result: Imported | ExportRefusal;
  };
}
