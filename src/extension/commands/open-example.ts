import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { editPackFile, PACK_FILE } from '../../format/pack-file';
import { parseLevel } from '../../format/parse';
import { freshId } from '../../packs/identity';
import { createLevelFile, freeFolder, readText, statOf, unsavedText, writeText } from '../workbench/files';
import { plainText } from '../workbench/plain-text';
import type { Services } from '../services';
import { openGrid } from '../documents/tabs';
import { pickOne } from '../workbench/questions';
import { inform } from '../workbench/messages';
import { EXAMPLE_PACKS, EXAMPLES, type ExamplePack } from './examples';

interface Copy {
  readonly name: string;
  readonly uri: vscode.Uri;
  readonly text: string;
}

interface Choice extends vscode.QuickPickItem {
  readonly open?: () => Promise<unknown>;
}

/** Each with its unsaved changes, if it has any. */
async function copiesIn(folder: vscode.Uri): Promise<Copy[]> {
  const entries = (await statOf(folder)) ? await vscode.workspace.fs.readDirectory(folder) : [];
  const files = entries.filter(([name, type]) => type === vscode.FileType.File && name.endsWith('.gfl'));
  return Promise.all(
    files.map(async ([name]) => {
      const uri = vscode.Uri.joinPath(folder, name);
      return { name, uri, text: unsavedText(uri) ?? (await readText(uri)) };
    }),
  );
}

/** The copy goes in the workspace, since only there is a pack listed, checked and published. */
async function openExamplePack(extensionUri: vscode.Uri, pack: ExamplePack): Promise<void> {
  const parent = vscode.workspace.workspaceFolders?.at(0)?.uri;
  if (!parent) return void inform(l10n.t('Open a folder to make a pack in it.'));
  const folder = await freeFolder(parent, pack.folder);
  // Copies with one id would share their players' stars.
  const id = freshId(pack.folder);
  for (const name of pack.files) {
    const shipped = vscode.Uri.joinPath(extensionUri, 'levels', pack.folder, name);
    const text = await readText(shipped);
    const copy = name === PACK_FILE ? editPackFile(text, { id }, id) : text;
    await writeText(vscode.Uri.joinPath(folder, name), copy);
  }
  await vscode.commands.executeCommand('grainfall.packOverview', folder);
}

/** Copies of levels live in the extension's storage. One that has been changed is never reused, and is offered apart. */
export async function openExample({ extensionUri, storageUri }: Services): Promise<void> {
  const folder = vscode.Uri.joinPath(storageUri, 'examples');
  const copies = await copiesIn(folder);
  const examples = await Promise.all(
    EXAMPLES.map(async (example) => ({
      ...example,
      text: await readText(vscode.Uri.joinPath(extensionUri, 'levels/examples', example.name)),
    })),
  );
  const changed = copies.filter((copy) => !examples.some(({ text }) => text === copy.text));
  const choices: Choice[] = [
    ...examples.map(({ name, label, text }) => ({
      label: label(),
      description: name,
      open: async () =>
        openGrid(
          copies.find((copy) => copy.text === text)?.uri ??
            (await createLevelFile(vscode.Uri.joinPath(folder, name), text)),
        ),
    })),
    ...EXAMPLE_PACKS.map((pack) => ({
      label: pack.label(),
      description: pack.folder,
      open: () => openExamplePack(extensionUri, pack),
    })),
    { label: l10n.t('Your changed copies'), kind: vscode.QuickPickItemKind.Separator },
    ...changed.map(({ name, uri, text }) => {
      const { title } = parseLevel(text).level;
      return { label: plainText(title || name), description: title && plainText(name), open: () => openGrid(uri) };
    }),
  ];
  const choice = await pickOne(choices, {
    placeHolder: l10n.t('Choose an example to open a copy of'),
    matchOnDescription: true,
  });
  await choice?.open?.();
}
