import { ProgressStore, type ProgressStorage, type StoreReports } from './progress-store';

/** A pack's progress has the campaign's format, under keys of its own. It is not synced. */
function storeNamed(name: string, storage: ProgressStorage, reports: StoreReports): ProgressStore {
  const keyOf = (key: string): string => `pack ${name} ${key}`;
  return new ProgressStore(
    {
      get: (key) => storage.get(keyOf(key)),
      update: (key, value) => storage.update(keyOf(key), value),
      setKeysForSync: () => undefined,
    },
    reports,
  );
}

/** By the pack's id, or else by its folder's address. What the folder had won moves to the id that it gains. */
export function packStore(
  { id, folder }: { readonly id?: string; readonly folder: string },
  storage: ProgressStorage,
  reports: StoreReports,
): ProgressStore {
  const byFolder = storeNamed(`folder:${folder}`, storage, reports);
  if (id === undefined) return byFolder;
  const byId = storeNamed(`id:${id}`, storage, reports);
  if (Object.keys(byFolder.current.stars).length > 0 || byFolder.current.unlocked) {
    byId.add(byFolder.current);
    byFolder.reset();
  }
  return byId;
}
