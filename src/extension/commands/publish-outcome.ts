// What Publish says when it is done, or cannot be.
import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { figure, sentences } from '../../core/words';
import type { PackRemark, PreparedPack } from '../../game/pack';
import { plainText } from '../workbench/plain-text';
import { pickOne } from '../workbench/questions';

async function open({ file }: PackRemark, folder: vscode.Uri): Promise<void> {
  await vscode.commands.executeCommand(file ? 'vscode.open' : 'revealInExplorer', vscode.Uri.joinPath(folder, file));
}

/** Whether one was opened. */
async function openOneOf(remarks: readonly PackRemark[], folder: vscode.Uri): Promise<boolean> {
  const items = remarks.map((remark) => ({ label: plainText(remark.file), detail: plainText(remark.message), remark }));
  const options = { title: l10n.t('Publish'), placeHolder: l10n.t('Choose a file to open'), matchOnDetail: true };
  const chosen = await pickOne(items, options);
  if (chosen) await open(chosen.remark, folder);
  return chosen !== undefined;
}

export async function tellRefusals({ pack, refusals }: PreparedPack, folder: vscode.Uri): Promise<void> {
  const [first] = refusals;
  if (refusals.length === 1) {
    const refusal = first.file
      ? l10n.t('{0} cannot be published because of {1}.', pack.title, first.file)
      : l10n.t('{0} cannot be published.', pack.title);
    const message = plainText(sentences(refusal, first.message));
    if (await vscode.window.showErrorMessage(message, l10n.t('Open'))) await open(first, folder);
    return;
  }
  const message = plainText(l10n.t('{0} cannot be published, for {1} reasons.', pack.title, figure(refusals.length)));
  // The message comes back after each file, as the way to the next.
  while (await vscode.window.showErrorMessage(message, l10n.t('Show Reasons')))
    if (!(await openOneOf(refusals, folder))) return;
}

export async function tellPublished(
  { pack, warnings }: PreparedPack,
  folder: vscode.Uri,
  to: vscode.Uri,
): Promise<void> {
  // Only a file on this machine can be handed to its browser.
  const isLocal = to.scheme === 'file' && !vscode.env.remoteName && vscode.env.uiKind === vscode.UIKind.Desktop;
  const run = (command: string) => (): Thenable<unknown> => vscode.commands.executeCommand(command, to);
  const offers = [
    isLocal && { title: l10n.t('Open in Browser'), act: () => vscode.env.openExternal(to) },
    isLocal && { title: l10n.t('Show File'), act: run('revealFileInOS') },
    !isLocal && vscode.workspace.getWorkspaceFolder(to) && { title: l10n.t('Show File'), act: run('revealInExplorer') },
    warnings.length > 0 && { title: l10n.t('Show Warnings'), act: () => openOneOf(warnings, folder) },
  ].flatMap((offer) => offer || []);
  const message = l10n.t('Published {0} as {1}.', pack.title, vscode.workspace.asRelativePath(to));
  const chosen = await vscode.window.showInformationMessage(plainText(message), ...offers);
  await chosen?.act();
}
