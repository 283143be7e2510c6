import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { ENGLISH, LANGUAGE_IDS, loadLanguage, speak, spokenLanguage, type Language } from '../../core/language';
import { readText } from './files';

const SETTING = 'grainfall.language';

async function wantedLanguage(extensionUri: vscode.Uri): Promise<Language> {
  const chosen = LANGUAGE_IDS.find((id) => id === vscode.workspace.getConfiguration().get(SETTING));
  if (chosen) return loadLanguage(chosen, (path) => readText(vscode.Uri.joinPath(extensionUri, path)));
  return vscode.l10n.bundle ? { id: vscode.env.language, catalogue: vscode.l10n.bundle } : ENGLISH;
}

async function offerReload(): Promise<void> {
  const reload = l10n.t('Reload Window');
  const message = l10n.t('Grainfall changes its language when the window is reloaded.');
  if ((await vscode.window.showInformationMessage(message, reload)) === reload) {
    await vscode.commands.executeCommand('workbench.action.reloadWindow');
  }
}

/** Call before anything is worded. The language changes only on a reload, so no cache mixes two languages. */
export async function chooseLanguage(extensionUri: vscode.Uri): Promise<vscode.Disposable> {
  speak(await wantedLanguage(extensionUri));
  return vscode.workspace.onDidChangeConfiguration(async (change) => {
    if (change.affectsConfiguration(SETTING) && (await wantedLanguage(extensionUri)).id !== spokenLanguage().id)
      await offerReload();
  });
}
