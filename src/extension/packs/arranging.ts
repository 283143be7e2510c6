import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { movedBefore } from '../../format/pack-order';
import {
  coverAfter,
  movedAfter,
  orderAfter,
  orderOnReturn,
  stepped,
  type Drop,
  type Renaming,
} from '../../packs/arranging';
import { fileName, folderName, folderOf, sameUri, statOf } from '../workbench/files';
import { warn } from '../workbench/messages';
import { pathFrom } from './folders';
import type { PackFileStore } from './pack-files';
import { foldersWith } from './tree';

function byFolder<Item>(items: readonly Item[], uriOf: (item: Item) => vscode.Uri): [vscode.Uri, Item[]][] {
  const groups = new Map<string, [vscode.Uri, Item[]]>();
  for (const item of items) {
    const folder = folderOf(uriOf(item));
    if (!groups.get(folder.toString())?.[1].push(item)) groups.set(folder.toString(), [folder, [item]]);
  }
  return [...groups.values()];
}

/** Moves levels and chapters one place, each within its own folder. */
export async function step(store: PackFileStore, uris: readonly vscode.Uri[], way: 'up' | 'down'): Promise<void> {
  for (const [folder, own] of byFolder(uris, (uri) => uri))
    await store.rearrange(folder, (order, present) => stepped(order, present, own.map(fileName), way));
}

/** Carries out a drop whose paths are addresses. No file is moved unless all can be, and can be given their place. */
export async function drop(store: PackFileStore, { folder: address, paths, beside }: Drop): Promise<void> {
  const folder = vscode.Uri.parse(address);
  const uris = paths.map((path) => vscode.Uri.parse(path));
  const names = uris.map(fileName);
  if (!(await store.isWritable(folder))) return;
  const edit = new vscode.WorkspaceEdit();
  const strangers = uris.filter((uri) => !sameUri(folderOf(uri), folder));
  for (const uri of strangers) {
    const name = fileName(uri);
    const wanted = vscode.Uri.joinPath(folder, name);
    if (names.indexOf(name) !== names.lastIndexOf(name) || (await statOf(wanted))) {
      const message = l10n.t('Nothing was moved, since {0} would have "{1}" twice.', folderName(folder), name);
      return void warn(message);
    }
    edit.renameFile(uri, wanted);
  }
  if (strangers.length > 0 && !(await vscode.workspace.applyEdit(edit)))
    return void warn(l10n.t('The files could not be moved.'));
  const neighbour = beside && decodeURIComponent(beside.name);
  await store.rearrange(folder, (order) =>
    neighbour && beside.side === 'after' ? movedAfter(order, names, neighbour) : movedBefore(order, names, neighbour),
  );
}

/** Any pack file above a level may name it as its cover. */
async function followCover(store: PackFileStore, oldUri: vscode.Uri, newUri: vscode.Uri): Promise<void> {
  for (const folder of foldersWith(new Map([[oldUri.toString(), oldUri]]))) {
    const [from, to] = [pathFrom(folder, oldUri), pathFrom(folder, newUri)];
    if (!from || !to) continue;
    await store.update(folder, (pack) => {
      const cover = pack?.cover && coverAfter(pack.cover, from, to);
      return Promise.resolve(cover ? { cover } : undefined);
    });
  }
}

/** Keeps pack files true to what is renamed, moved and deleted in the editor. A folder with none goes by its names. */
export function keepPlaces(store: PackFileStore, failed: (error: unknown) => void): vscode.Disposable {
  /** For each address that has left its folder, the order that it left, so that Undo finds its place. */
  const ordersLeft = new Map<string, readonly string[]>();
  const follow = (files: readonly { oldUri: vscode.Uri; newUri?: vscode.Uri }[]): void => {
    for (const [folder, own] of byFolder(files, ({ oldUri }) => oldUri)) {
      const renamings = own.map(({ oldUri, newUri }): Renaming => {
        const stays = newUri && sameUri(folderOf(newUri), folder);
        return [fileName(oldUri), stays ? fileName(newUri) : undefined];
      });
      store
        .update(folder, async (pack) => {
          const order = pack && orderAfter(pack, await store.pathsIn(folder), renamings);
          for (const [at, { oldUri }] of own.entries())
            if (order && !renamings[at][1]) ordersLeft.set(oldUri.toString(), pack.order ?? []);
          return order && { order };
        })
        .catch(failed);
    }
  };
  const putBack = (uris: readonly vscode.Uri[]): void => {
    for (const [folder, own] of byFolder(uris, (uri) => uri)) {
      store
        .update(folder, (pack) => {
          const before = pack?.order ?? [];
          let order = before;
          for (const uri of own) {
            order = orderOnReturn(order, fileName(uri), ordersLeft.get(uri.toString()) ?? []);
            ordersLeft.delete(uri.toString());
          }
          return Promise.resolve(pack && order.length > before.length ? { order } : undefined);
        })
        .catch(failed);
    }
  };
  return vscode.Disposable.from(
    vscode.workspace.onDidCreateFiles(({ files }) => putBack(files)),
    vscode.workspace.onDidRenameFiles(({ files }) => {
      follow(files);
      for (const { oldUri, newUri } of files) followCover(store, oldUri, newUri).catch(failed);
      putBack(files.map(({ newUri }) => newUri));
    }),
    vscode.workspace.onDidDeleteFiles(({ files }) => follow(files.map((oldUri) => ({ oldUri })))),
  );
}
