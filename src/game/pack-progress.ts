import { ProgressStore, type ProgressStorage, type StoreReports } from './progress-store';

/** Where a pack keeps things in the editor: by its id, or else by its folder's address. */
interface PackName {
  readonly id?: string;
  readonly folder: string;
}

/** A pack's own part of the editor's storage. It is not synced. */
export function packStorage({ id, folder }: PackName, storage: ProgressStorage): ProgressStorage {
  const keyOf = (key: string): string => `pack ${id === undefined ? `folder:${folder}` : `id:${id}`} ${key}`;
  return { get: (key) => storage.get(keyOf(key)), update: (key, value) => storage.update(keyOf(key), value) };
}

/** What a folder had won moves to the id that it gains. */
export function packStore({ id, folder }: PackName, storage: ProgressStorage, reports: StoreReports): ProgressStore {
  const byFolder = new ProgressStore(packStorage({ folder }, storage), reports);
  if (id === undefined) return byFolder;
  const byId = new ProgressStore(packStorage({ id, folder }, storage), reports);
  if (Object.keys(byFolder.current.stars).length > 0 || byFolder.current.unlocked) {
    byId.add(byFolder.current);
    byFolder.reset();
  }
  return byId;
}
