// What Publish says when it is done, or cannot be.
import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { figure, sentences } from '../../core/words';
import type { PreparedPack } from '../../game/pack';
import type { PackRemark } from '../../game/pack-source';
import { editionSummary, idWritten, levelsIn } from '../../packs/edition';
import type { Services } from '../services';
import { statOf } from '../workbench/files';
import { plainText } from '../workbench/plain-text';
import { pickOne } from '../workbench/questions';
import { showError } from '../workbench/messages';

type Section = readonly [heading: string, remarks: readonly PackRemark[]];

async function open({ file, at }: PackRemark, folder: vscode.Uri): Promise<void> {
  const uri = vscode.Uri.joinPath(folder, file);
  if (at) {
    const selection = new vscode.Range(at.line, at.character, at.line, at.character);
    return void (await vscode.window.showTextDocument(uri, { selection }));
  }
  const isFile = ((await statOf(uri))?.type ?? 0) & vscode.FileType.File;
  await vscode.commands.executeCommand(isFile ? 'vscode.open' : 'revealInExplorer', uri);
}

function placeOf({ file, at }: PackRemark): string {
  return at ? l10n.t('{0}, line {1}', file, at.line + 1) : file;
}

/** Whether one was opened. */
async function openOneOf(sections: readonly Section[], folder: vscode.Uri, title: string): Promise<boolean> {
  const items = sections.flatMap(([heading, remarks]): (vscode.QuickPickItem & { remark?: PackRemark })[] => [
    ...(remarks.length > 0 ? [{ label: heading, kind: vscode.QuickPickItemKind.Separator }] : []),
    ...remarks.map((remark) => ({
      label: plainText(placeOf(remark) || title),
      detail: plainText(remark.message),
      remark,
    })),
  ]);
  const options = { title: l10n.t('Publish'), placeHolder: l10n.t('Choose a file to open'), matchOnDetail: true };
  const remark = (await pickOne(items, options))?.remark;
  if (remark) await open(remark, folder);
  return remark !== undefined;
}

export async function tellRefusals({ pack, refusals }: PreparedPack, folder: vscode.Uri): Promise<void> {
  const [first] = refusals;
  if (refusals.length === 1) {
    const refusal = first.file
      ? l10n.t('{0} cannot be published because of {1}.', pack.title, placeOf(first))
      : l10n.t('{0} cannot be published.', pack.title);
    const message = sentences(refusal, first.message);
    if (await showError(message, l10n.t('Open'))) await open(first, folder);
    return;
  }
  const message = l10n.t('{0} cannot be published, for {1} reasons.', pack.title, figure(refusals.length));
  // The message comes back after each file, as the way to the next.
  while (await showError(message, l10n.t('Show Reasons')))
    if (!(await openOneOf([['', refusals]], folder, pack.title))) return;
}

export interface Published {
  readonly edition: PreparedPack;
  readonly folder: vscode.Uri;
  readonly to: vscode.Uri;
  /** If this publish gave the pack its id. */
  readonly newId?: string;
}

export async function tellPublished({ openPage }: Services, { edition, folder, to, newId }: Published): Promise<void> {
  const { pack, warnings, leftOut } = edition;
  const report: Section[] = [
    [l10n.t('Warnings'), warnings],
    [l10n.t('Stayed out'), leftOut],
    [l10n.t('Went in'), levelsIn(edition)],
  ];
  // Only a file on this machine can be handed to its browser.
  const isLocal = to.scheme === 'file' && !vscode.env.remoteName && vscode.env.uiKind === vscode.UIKind.Desktop;
  const run = (command: string) => (): Thenable<unknown> => vscode.commands.executeCommand(command, to);
  const browse = (): Thenable<unknown> =>
    openPage?.(to.fsPath).catch(run('revealFileInOS')) ?? vscode.env.openExternal(to);
  const offers = [
    isLocal && { title: l10n.t('Open in Browser'), act: browse },
    isLocal && { title: l10n.t('Show File'), act: run('revealFileInOS') },
    !isLocal && vscode.workspace.getWorkspaceFolder(to) && { title: l10n.t('Show File'), act: run('revealInExplorer') },
    { title: l10n.t('Show Report'), act: () => openOneOf(report, folder, pack.title) },
  ].flatMap((offer) => offer || []);
  const message = plainText(
    sentences(
      editionSummary(edition, vscode.workspace.asRelativePath(to)),
      leftOut.length > 0 && l10n.t('Files and folders that stayed out: {0}.', figure(leftOut.length)),
      warnings.length > 0 && l10n.t('Warnings: {0}.', figure(warnings.length)),
      newId && idWritten(newId),
    ),
  );
  const chosen = await (warnings.length > 0
    ? vscode.window.showWarningMessage(message, ...offers)
    : vscode.window.showInformationMessage(message, ...offers));
  await chosen?.act();
}
