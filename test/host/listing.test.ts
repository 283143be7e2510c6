import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { Listing } from '../../src/extension/packs/listing';

describe('listing levels where the file system ignores case', () => {
  it('finds a renamed file or folder under its new spelling alone', async () => {
    const root = vscode.workspace.workspaceFolders[0].uri;
    const readDirectory = async ({ path }) =>
      /\/pack$/i.test(path) ? [['Dune.gfl', vscode.FileType.File]] : [['Pack', vscode.FileType.Directory]];
    const listing = new Listing(console, { readDirectory });
    const found = async (path) =>
      (await listing.levelsAt(vscode.Uri.joinPath(root, path))).map((uri) => vscode.workspace.asRelativePath(uri));
    for (const path of ['Pack', 'Pack/Dune.gfl']) assert.deepEqual(await found(path), ['Pack/Dune.gfl']);
    for (const path of ['pack', 'pack/Dune.gfl', 'Pack/dune.gfl']) assert.deepEqual(await found(path), []);
  });
});
