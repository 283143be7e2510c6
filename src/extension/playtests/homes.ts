import * as vscode from 'vscode';
import { foldersAbove } from '../../format/pack-order';
import { boardsKnown, idsOf, packPlaces } from '../../playtests/pack';
import type { Playtest } from '../../playtests/playtest';
import { isIn } from '../packs/folders';
import type { PackFileStore } from '../packs/pack-files';
import { fileName } from '../workbench/files';

/** Finds the folder that a playtest was published from. */
export class Homes {
  private folders?: Promise<{ uri: vscode.Uri; ids: string[] }[]>;

  /** `asked` is the folder that the command was run on. */
  constructor(
    private readonly packFiles: PackFileStore,
    private readonly asked?: vscode.Uri,
  ) {}

  /** Among copies of a pack: the one that was asked for, or else the one with the most of the boards played. */
  async byId(playtest: Playtest): Promise<vscode.Uri | undefined> {
    const { asked } = this;
    const all = (await (this.folders ??= this.list())).filter(({ ids }) => ids.includes(playtest.pack));
    const near = all.filter(({ uri }) => asked && (isIn(asked, uri) || isIn(uri, asked)));
    const choices = (near.length > 0 ? near : all).map(({ uri }) => uri);
    if (choices.length < 2) return choices.at(0);
    const known = await Promise.all(
      choices.map(async (uri) => boardsKnown(await this.packFiles.readPack(uri), playtest)),
    );
    return choices[known.indexOf(Math.max(...known))];
  }

  /** Gives the folder, or the chapter of it, that has a playtest's boards. For a game that had no id of its own. */
  async within(folder: vscode.Uri): Promise<(playtest: Playtest) => vscode.Uri | undefined> {
    const placeOf = packPlaces(await this.packFiles.readPack(folder));
    return (playtest) => {
      const chapter = placeOf(playtest);
      return chapter === undefined ? undefined : vscode.Uri.joinPath(folder, chapter);
    };
  }

  private async list(): Promise<{ uri: vscode.Uri; ids: string[] }[]> {
    const roots = (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri);
    const found = new Map<string, { uri: vscode.Uri; ids: string[] }>();
    for (const root of this.asked ? [this.asked, ...roots] : roots) {
      for (const path of foldersAbove(await this.packFiles.pathsIn(root))) {
        const uri = vscode.Uri.joinPath(root, path);
        found.set(uri.toString(), {
          uri,
          ids: idsOf(fileName(uri), (await this.packFiles.files.get(uri))?.pack ?? {}),
        });
      }
    }
    return [...found.values()];
  }
}
