// The one reader of packs, so that the editor and the command line find the same files.
import * as l10n from '@vscode/l10n';
import { figure } from '../core/words';
import { leftOutByName } from '../format/left-out';
import { PACK_FILE } from '../format/pack-file';
import { compareNames, folderIn, foldersAbove, nameIn } from '../format/pack-order';
import type { TextPosition } from '../format/types';
import type { FolderFault, PackSource } from '../game/pack-source';

/** A link can lead to a whole disk, and links to links multiply. */
const MAX_LINKED_FOLDERS = 2000;

export interface DiskEntry {
  readonly name: string;
  /** Of a link, what it leads to. `other` is a pipe or a device. */
  readonly kind: 'file' | 'folder' | 'other' | 'nothing';
  readonly isLink: boolean;
}

/** Why a file or folder cannot be read. */
export interface DiskFault {
  readonly message: string;
  readonly at?: TextPosition;
}

/** Paths are from the pack's folder, with forward slashes. Nothing throws. */
export interface PackDisk {
  entries(folder: string): Promise<DiskEntry[] | DiskFault>;
  /** The same for every path to one folder. */
  identity(folder: string): Promise<string>;
  text(file: string): Promise<string | DiskFault>;
}

export interface PackListing {
  readonly levels: string[];
  readonly packFiles: string[];
  readonly conflictedPackFiles: string[];
  readonly faults: FolderFault[];
}

export interface WalkOptions {
  /** Only what is at or under these paths is found. A path must be spelt as its folder lists it. */
  readonly under?: ReadonlySet<string>;
  /** If not, a link to a folder is found like a file. */
  readonly followsLinks?: boolean;
}

/** A file, or with a `fault` a folder or link that could not be entered. */
export interface FoundEntry {
  readonly path: string;
  readonly kind: DiskEntry['kind'];
  readonly fault?: string;
}

export function isLevelName(name: string): boolean {
  return /\.gfl$/i.test(name);
}

async function isInItself(disk: PackDisk, folder: string): Promise<boolean> {
  const [own, ...above] = await Promise.all([folder, ...foldersAbove([folder])].map((each) => disk.identity(each)));
  return above.includes(own);
}

/** Everything under a folder, by name, but for hidden entries and `node_modules`. */
export async function walk(disk: PackDisk, { under, followsLinks = true }: WalkOptions = {}): Promise<FoundEntry[]> {
  const found: FoundEntry[] = [];
  const refuse = (path: string, fault: string): void => void found.push({ path, kind: 'folder', fault });
  const onTheWay = new Set(foldersAbove([...(under ?? [])]));
  let linkedFolders = 0;

  async function visit(folder: string, isWhole: boolean, link?: string, listing = disk.entries(folder)): Promise<void> {
    if (link !== undefined) {
      if (++linkedFolders === MAX_LINKED_FOLDERS + 1)
        refuse('', l10n.t('The links in a pack may lead to at most {0} folders.', figure(MAX_LINKED_FOLDERS)));
      if (linkedFolders > MAX_LINKED_FOLDERS) return;
      if (await isInItself(disk, folder))
        return refuse(link, l10n.t('This link leads back to a folder that holds it. Remove the link.'));
    }
    const entries = await listing;
    if (!Array.isArray(entries)) return refuse(folder, entries.message);
    const wanted = entries
      .map((entry) => ({ ...entry, path: folder ? `${folder}/${entry.name}` : entry.name }))
      .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
      .filter(({ path }) => isWhole || under?.has(path) || onTheWay.has(path))
      .sort((first, second) => compareNames(first.name, second.name))
      // Subfolders are listed side by side, since a remote file system is slow to answer.
      .map((entry) => ({ ...entry, inner: entry.kind === 'folder' && !entry.isLink && disk.entries(entry.path) }));
    for (const { path, kind, isLink, inner } of wanted) {
      if (kind !== 'folder' || (isLink && !followsLinks)) found.push({ path, kind });
      else await visit(path, isWhole || Boolean(under?.has(path)), isLink ? path : link, inner || undefined);
    }
  }

  await visit('', under?.has('') ?? true);
  return found;
}

/** What may hold playtests: all that is neither a level nor a pack file. */
export async function otherFiles(disk: PackDisk): Promise<FoundEntry[]> {
  return (await walk(disk))
    .filter(({ path, kind }) => kind !== 'folder' && !isLevelName(path) && nameIn(path) !== PACK_FILE)
    .sort((first, second) => (first.path < second.path ? -1 : 1));
}

function sortInto(found: PackListing, { path: file, kind, fault }: FoundEntry): void {
  const name = nameIn(file);
  if (fault !== undefined) found.faults.push({ file, severity: 'error', message: fault });
  else if (isLevelName(name)) found.levels.push(file);
  else if (name === PACK_FILE) found.packFiles.push(file);
  else if (/^grainfall-pack.*\.json/i.test(name) && leftOutByName(name)) found.conflictedPackFiles.push(file);
  else if (name.toLowerCase() === PACK_FILE)
    found.faults.push({ file, severity: 'error', message: l10n.t('Name it {0}, in lower case.', PACK_FILE) });
  else if (kind === 'nothing')
    found.faults.push({ file, severity: 'warning', message: l10n.t('This link leads nowhere, so it is left out.') });
}

/** Every level and pack file that `walk` finds. */
export async function listPack(disk: PackDisk, options?: WalkOptions): Promise<PackListing> {
  const found: PackListing = { levels: [], packFiles: [], conflictedPackFiles: [], faults: [] };
  for (const entry of await walk(disk, options)) sortInto(found, entry);
  return found;
}

async function readLevel(disk: PackDisk, path: string): Promise<PackSource['levels'][number]> {
  const text = await disk.text(path);
  return typeof text === 'string' ? { path, text } : { path, text: '', fault: text.message };
}

/** Drafts are read too; `partOut` tells them from the rest. */
export async function readFolder(disk: PackDisk, name: string): Promise<PackSource> {
  const { levels, packFiles: paths, conflictedPackFiles, faults } = await listPack(disk);
  const packFiles = [];
  for (const file of paths) {
    const text = await disk.text(file);
    if (typeof text === 'string') packFiles.push({ folder: folderIn(file), text });
    else faults.push({ file, severity: 'error', ...text });
  }
  const read = await Promise.all(levels.map((path) => readLevel(disk, path)));
  return { name, levels: read, packFiles, conflictedPackFiles, faults };
}

export async function readOneLevel(disk: PackDisk, file: string): Promise<PackSource> {
  return { name: file.replace(/\.gfl$/i, ''), levels: [await readLevel(disk, file)], packFiles: [], isOneLevel: true };
}
