// What a gesture does to the order of a pack. Paths have slashes, and all start from one place.
import * as l10n from '@vscode/l10n';
import type { PackFile } from '../format/pack-file';
import { folderIn, fullOrder, movedBefore, nameIn, namesInOrder } from '../format/pack-order';
import { coverAmong, orderKeyOf } from '../format/pack-keys';

/** Each of `moved` passes one present neighbour that stays. Those at the end wait there. */
export function stepped(
  order: readonly string[],
  present: readonly string[],
  moved: readonly string[],
  way: 'up' | 'down',
): string[] {
  const result = [...order];
  const places = order.flatMap((name, place) => (present.includes(name) ? place : []));
  if (way === 'down') places.reverse();
  for (let at = 1; at < places.length; at++) {
    const [ahead, own] = [places[at - 1], places[at]];
    if (moved.includes(result[own]) && !moved.includes(result[ahead]))
      [result[ahead], result[own]] = [result[own], result[ahead]];
  }
  return result;
}

export function movedAfter(order: readonly string[], moved: readonly string[], after: string): string[] {
  return movedBefore(order, moved, order[order.indexOf(after) + 1]);
}

/** Leaves out what goes along with a folder that is there too. */
export function outermost(paths: readonly string[]): string[] {
  return paths.filter((path) => !paths.some((other) => path.startsWith(`${other}/`)));
}

export interface Drop {
  readonly folder: string;
  /** Those that are not in `folder` are moved there. */
  readonly paths: readonly string[];
  /** Without one they go last. */
  readonly beside?: { readonly name: string; readonly side: 'before' | 'after' };
}

/**
 * A tree's rows are dropped on a row, never between two. On a level they take its place, and so do chapters on a chapter
 * beside them. On any other folder they go into it. `rows` are in the order shown.
 */
export function dropOn(
  target: string,
  dragged: readonly string[],
  rows: readonly string[],
  isFolder: (path: string) => boolean,
): Drop | undefined {
  const paths = outermost(rows.filter((row) => dragged.includes(row)));
  if (paths.length === 0 || paths.some((path) => `${target}/`.startsWith(`${path}/`))) return undefined;
  const isBeside = (path: string): boolean => folderIn(path) === folderIn(target);
  if (isFolder(target) && !paths.every((path) => isFolder(path) && isBeside(path))) return { folder: target, paths };
  const goesDown = isBeside(paths[0]) && rows.indexOf(paths[0]) < rows.indexOf(target);
  return { folder: folderIn(target), paths, beside: { name: nameIn(target), side: goesDown ? 'after' : 'before' } };
}

/** A name in a folder, and its new one; none if it has left the folder. */
export type Renaming = readonly [from: string, to: string | undefined];

/** The order that keeps every place, or undefined if the pack file needs no change. `paths` are the levels as they are now. */
export function orderAfter(
  pack: PackFile,
  paths: readonly string[],
  renamings: readonly Renaming[],
): string[] | undefined {
  const oldNames = new Map(renamings.map(([from, to]) => [to, from]));
  const oldPaths = paths.map((path) => path.replace(/^[^/]+/, (name) => oldNames.get(name) ?? name));
  const present = namesInOrder(pack, paths);
  const newNames = new Map(renamings.map(([from, to]) => [orderKeyOf(from), to]));
  const renamed = (names: readonly string[]): string[] => {
    const now = names.flatMap((name) => {
      // Something else may have the name, as the level "a.gfl" has when the folder "a" goes.
      const stays = present.includes(name) && !renamings.some(([from]) => from === name);
      return newNames.has(orderKeyOf(name)) && !stays ? (newNames.get(orderKeyOf(name)) ?? []) : name;
    });
    return [...new Set(now)];
  };
  const listed = renamed(pack.order ?? []);
  const before = namesInOrder(pack, oldPaths);
  const keepsPlaces = namesInOrder({ order: listed }, paths).join('/') === renamed(before).join('/');
  const order = keepsPlaces ? listed : renamed(fullOrder(pack, before));
  return order.join('/') === (pack.order ?? []).join('/') ? undefined : order;
}

/** Puts back the entry of a name that has returned, after the nearest of those that stood before it in `earlier`. */
export function orderOnReturn(order: readonly string[], name: string, earlier: readonly string[]): string[] {
  const [keys, earlierKeys] = [order.map(orderKeyOf), earlier.map(orderKeyOf)];
  const was = earlierKeys.indexOf(orderKeyOf(name));
  if (was < 0 || keys.includes(orderKeyOf(name))) return [...order];
  const before = earlierKeys.slice(0, was).findLast((key) => keys.includes(key));
  return order.toSpliced(before === undefined ? 0 : keys.indexOf(before) + 1, 0, earlier[was]);
}

/** Why a level or folder cannot have this name on every system. */
export function nameFault(name: string, taken: readonly string[]): string | undefined {
  if (!name) return l10n.t('Type a name.');
  const [unfit] = /[\\/:*?"<>|]/.exec(name) ?? [];
  if (unfit) return l10n.t('A name cannot hold {0}.', unfit);
  if (/^\.|\.$/.test(name)) return l10n.t('A name cannot start or end with a full stop.');
  const isTaken = taken.some((other) => other.toLowerCase() === name.toLowerCase());
  return isTaken ? l10n.t('{0} exists already.', name) : undefined;
}

/** Where `cover` is once a level, or a chapter that holds it, has gone from one path to another. Undefined if it stays. */
export function coverAfter(cover: string, from: string, to: string): string | undefined {
  const names = cover.split(/[\\/]/);
  const depth = from.split('/').length;
  return coverAmong([from], names.slice(0, depth).join('/')) && [to, ...names.slice(depth)].join('/');
}
