import { PACK_FILE, parsePackFile } from '../format/pack-file';
import { preparePack, type AnalyseText, type FindNudge, type PreparedPack } from './pack';
import type { PackSource } from './pack-source';

/** Reads a file by its path under levels/campaign. */
export type ReadCampaignFile = (path: string) => Promise<string>;

interface Listing {
  readonly paths: readonly string[];
  readonly packFiles: PackSource['packFiles'];
}

/** The web cannot list an extension's folders, so the campaign is what the `order` of its pack files names. */
export async function listCampaign(read: ReadCampaignFile, folder = ''): Promise<Listing> {
  const prefix = folder && `${folder}/`;
  const text = await read(prefix + PACK_FILE);
  const { pack, problems } = parsePackFile(text);
  if (problems.length > 0) throw new Error(`${prefix}${PACK_FILE}: ${problems[0].message}`);
  const parts = await Promise.all(
    (pack.order ?? []).map(async (name): Promise<Listing> =>
      name.endsWith('.gfl') ? { paths: [prefix + name], packFiles: [] } : listCampaign(read, prefix + name),
    ),
  );
  return {
    paths: parts.flatMap(({ paths }) => paths),
    packFiles: [{ folder, text }, ...parts.flatMap(({ packFiles }) => packFiles)],
  };
}

export async function loadCampaign(
  read: ReadCampaignFile,
  solve: AnalyseText,
  findNudge?: FindNudge,
): Promise<PreparedPack> {
  const { paths, packFiles } = await listCampaign(read);
  const levels = await Promise.all(paths.map(async (path) => ({ path, text: await read(path) })));
  const prepared = await preparePack({ name: 'campaign', levels, packFiles }, solve, findNudge);
  return { ...prepared, pack: { ...prepared.pack, isCampaign: true } };
}
