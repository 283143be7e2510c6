import * as l10n from '@vscode/l10n';
import { withDigits } from './chinese-numerals';
import type { PackFile, PackProblem, ParsedPackFile } from './pack-file';
import { coverAmong, orderKeyOf } from './pack-keys';
import { printable, quoted } from './text';

const { compare } = new Intl.Collator('en', { numeric: true });

export function folderIn(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function nameIn(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** As people count: 2 before 10, 第二关 before 第三关, and `level.gfl` before `level-2.gfl`. */
export function compareNames(first: string, second: string): number {
  const stem = (name: string): string => withDigits(name.replace(/\.gfl$/i, ''));
  return compare(stem(first), stem(second)) || Number(first > second) - Number(first < second);
}

/** The pack files of a pack by their folder's path, which for its own is empty. */
export type PackFiles = ReadonlyMap<string, PackFile>;

/**
 * Compares paths by the order of play. In each folder, what its `order` lists comes first; then its other levels, then
 * its other folders.
 */
export function orderOfPlay(packFiles: PackFiles): (first: string, second: string) => number {
  const places = new Map(
    [...packFiles].map(([folder, { order = [] }]) => [
      folder,
      new Map(order.map((entry, place) => [orderKeyOf(entry), place] as const).reverse()),
    ]),
  );
  return (first, second) => {
    const [ours, theirs] = [first.split('/'), second.split('/')];
    let depth = 0;
    while (depth < ours.length - 1 && depth < theirs.length - 1 && ours[depth] === theirs[depth]) depth++;
    const listed = places.get(ours.slice(0, depth).join('/'));
    const placeOf = (path: string[]): number => listed?.get(orderKeyOf(path[depth])) ?? Number.MAX_SAFE_INTEGER;
    const foldersLast = Number(depth < ours.length - 1) - Number(depth < theirs.length - 1);
    return placeOf(ours) - placeOf(theirs) || foldersLast || compareNames(ours[depth], theirs[depth]);
  };
}

/** The order where there is no pack file. */
export const comparePaths = orderOfPlay(new Map());

/** A warning for each entry of `order` that is none of the folder's levels and subfolders. */
export function goneEntries({ pack, orderSpans }: ParsedPackFile, names: readonly string[]): PackProblem[] {
  const present = new Set(names.map(orderKeyOf));
  return (pack.order ?? []).flatMap((entry, place) => {
    if (present.has(orderKeyOf(entry))) return [];
    const message = l10n.t('"{0}" is in the order, but this folder has no such level or subfolder.', printable(entry));
    return [{ ...orderSpans[place], code: 'pack-entry-gone', severity: 'warning', message } as const];
  });
}

/** A warning if `cover` is none of these levels, whose paths start from the pack file's folder. */
export function goneCover({ pack: { cover }, coverSpan }: ParsedPackFile, paths: readonly string[]): PackProblem[] {
  if (!cover || !coverSpan || coverAmong(paths, cover)) return [];
  const message = l10n.t('The cover {0} is no level of the game, so it is left out.', quoted(cover));
  return [{ ...coverSpan, code: 'pack-entry-gone', severity: 'warning', message }];
}

/** The names, with some moved to stand before another, or last. */
export function movedBefore(names: readonly string[], moved: readonly string[], before: string | undefined): string[] {
  const at = before === undefined ? names.length : names.indexOf(before);
  const staying = (some: readonly string[]): string[] => some.filter((name) => !moved.includes(name));
  return [...staying(names.slice(0, at)), ...moved, ...staying(names.slice(at))];
}

/** The folders that the paths pass through, the pack's own first. */
export function foldersAbove(paths: readonly string[]): string[] {
  const above = (path: string): string[] => (path ? [...above(folderIn(path)), folderIn(path)] : []);
  return [...new Set(['', ...paths.flatMap(above)])];
}

/** The names that a folder holds, given paths from the pack's folder. A name may come more than once. */
export function namesUnder(folder: string, paths: readonly string[]): string[] {
  return pathsUnder(folder, paths).map((path) => path.split('/')[0]);
}

/** Those that are in a folder, each as a path from it. */
export function pathsUnder(folder: string, paths: readonly string[]): string[] {
  const prefix = folder && `${folder}/`;
  return paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
}

/** A folder's own levels and chapters in the order of play, given the paths of all the levels under it. */
export function namesInOrder(pack: PackFile, paths: readonly string[]): string[] {
  return [...new Set([...paths].sort(orderOfPlay(new Map([['', pack]]))).map((path) => path.split('/')[0]))];
}

/** An `order` that lists all of `names`. Entries whose files are gone stay, since another branch may have them. */
export function fullOrder({ order = [] }: PackFile, names: readonly string[]): string[] {
  const spellings = new Map(names.map((name) => [orderKeyOf(name), name]));
  return [...new Set([...order.map((entry) => spellings.get(orderKeyOf(entry)) ?? entry), ...names])];
}
