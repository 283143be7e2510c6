import type { Dirent } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import * as l10n from '@vscode/l10n';
import pLimit from 'p-limit';
import type { Severity } from '../core/diagnostic';
import { PACK_FILE } from '../format/pack-file';
import { nameIn } from '../format/pack-order';
import type { PackRemark, PackSource } from '../game/pack-source';
import { readFolder, readOneLevel, type DiskEntry, type DiskFault, type PackDisk } from '../packs/reading';
import { readText, Unreadable } from './files';
import { Failure, FALLS_SHORT, labelled } from './output';

const FILES_AT_ONCE = 16;

export interface PackOnDisk {
  readonly source: PackSource;
  /** What the source's paths start from. */
  readonly folder: string;
}

async function entryOf(folder: string, entry: Dirent): Promise<DiskEntry> {
  const isLink = entry.isSymbolicLink();
  const found = isLink ? await stat(join(folder, entry.name)).catch(() => undefined) : entry;
  return {
    name: entry.name,
    isLink,
    kind: !found ? 'nothing' : found.isDirectory() ? 'folder' : found.isFile() ? 'file' : 'other',
  };
}

async function textOf(file: string): Promise<string | DiskFault> {
  // A pipe would never end.
  if ((await stat(file).catch(() => undefined))?.isFile() === false)
    return { message: l10n.t('Cannot be opened: it is not a regular file.') };
  const text = await readText(file).catch((error: Unreadable) => error.problem);
  return typeof text === 'string' ? text : { message: text.message, at: text.range.start };
}

export function diskAt(root: string): PackDisk {
  const limit = pLimit(FILES_AT_ONCE);
  return {
    entries: (folder) =>
      readdir(join(root, folder), { withFileTypes: true }).then(
        (entries) => Promise.all(entries.map((entry) => entryOf(join(root, folder), entry))),
        (error: unknown) => ({ message: new Unreadable(folder, error).problem.message }),
      ),
    identity: (folder) => realpath(join(root, folder)).catch(() => resolve(root, folder)),
    text: (file) => limit(() => textOf(join(root, file))),
  };
}

export function remarkLine(folder: string, severity: Severity, { file, at, message }: PackRemark): string {
  const place = at ? `:${at.line + 1}:${at.character + 1}` : '';
  return `${join(folder, file)}${place}: ${labelled(severity, message)}`;
}

/** A folder or one level, with whatever in it could not be read. Throws `Unreadable` if it is not there. */
export async function readPackAsItIs(path: string): Promise<PackOnDisk> {
  const found = await stat(path).catch((error: unknown) => {
    throw new Unreadable(path, error);
  });
  return found.isDirectory()
    ? { source: await readFolder(diskAt(path), basename(resolve(path))), folder: path }
    : { source: await readOneLevel(diskAt(dirname(path)), basename(path)), folder: dirname(path) };
}

/** Throws a `Failure` if a pack file cannot be read. */
export async function readPack(path: string): Promise<PackOnDisk> {
  const { source, folder } = await readPackAsItIs(path);
  const unread = source.faults?.find(({ file }) => nameIn(file) === PACK_FILE);
  if (unread) throw new Failure([remarkLine(folder, 'error', unread)], FALLS_SHORT);
  return { source, folder };
}
