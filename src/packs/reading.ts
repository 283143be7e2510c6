// The one reader of packs, so that the editor and the command line find the same files.
import * as l10n from '@vscode/l10n';
import { figure } from '../core/words';
import { leftOutByName } from '../format/left-out';
import { PACK_FILE } from '../format/pack-file';
import { compareNames, folderIn, nameIn } from '../format/pack-order';
import type { TextPosition } from '../format/types';
import type { FolderFault, PackSource } from '../game/pack';

/** A link can lead to a whole disk, and links to links multiply. */
export const MAX_LINKED_FOLDERS = 2000;

export interface DiskEntry {
  readonly name: string;
  /** Of a link, what it leads to. */
  readonly kind: 'file' | 'folder' | 'nothing';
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

function foldersFromTop(folder: string): string[] {
  return folder ? [...foldersFromTop(folderIn(folder)), folder] : [''];
}

export async function isInItself(disk: PackDisk, folder: string): Promise<boolean> {
  const identities = await Promise.all(foldersFromTop(folder).map((each) => disk.identity(each)));
  return identities.indexOf(identities[identities.length - 1]) < identities.length - 1;
}

function sortInto(found: PackListing, file: string, kind: DiskEntry['kind']): void {
  const name = nameIn(file);
  if (/\.gfl$/i.test(name)) found.levels.push(file);
  else if (name === PACK_FILE) found.packFiles.push(file);
  else if (/^grainfall-pack.*\.json/i.test(name) && leftOutByName(name)) found.conflictedPackFiles.push(file);
  else if (name.toLowerCase() === PACK_FILE)
    found.faults.push({ file, severity: 'error', message: l10n.t('Name it {0}, in lower case.', PACK_FILE) });
  else if (kind === 'nothing')
    found.faults.push({ file, severity: 'warning', message: l10n.t('This link leads nowhere, so it is left out.') });
}

/** Every level and pack file under a folder, by name. Links are followed; hidden entries and `node_modules` are not. */
export async function listPack(disk: PackDisk): Promise<PackListing> {
  const found: PackListing = { levels: [], packFiles: [], conflictedPackFiles: [], faults: [] };
  const refuse = (file: string, message: string): void => void found.faults.push({ file, severity: 'error', message });
  let linkedFolders = 0;

  async function visit(folder: string, link: string | undefined): Promise<void> {
    if (link !== undefined) {
      if (++linkedFolders === MAX_LINKED_FOLDERS + 1)
        refuse('', l10n.t('The links in a pack may lead to at most {0} folders.', figure(MAX_LINKED_FOLDERS)));
      if (linkedFolders > MAX_LINKED_FOLDERS) return;
      if (await isInItself(disk, folder))
        return refuse(link, l10n.t('This link leads back to a folder that holds it. Remove the link.'));
    }
    const entries = await disk.entries(folder);
    if (!Array.isArray(entries)) return refuse(folder, entries.message);
    for (const { name, kind, isLink } of entries.sort((first, second) => compareNames(first.name, second.name))) {
      if (name.startsWith('.') || name === 'node_modules') continue;
      const path = folder ? `${folder}/${name}` : name;
      if (kind === 'folder') await visit(path, isLink ? path : link);
      else sortInto(found, path, kind);
    }
  }

  await visit('', undefined);
  return found;
}

async function readLevel(disk: PackDisk, path: string): Promise<PackSource['levels'][number]> {
  const text = await disk.text(path);
  return typeof text === 'string' ? { path, text } : { path, text: '', fault: text.message };
}

/** It holds the drafts too. */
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
