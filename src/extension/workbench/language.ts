import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import chinese from '../../../l10n/bundle.l10n.zh-cn.json';
import { ENGLISH, speak, spokenLanguage, type Language } from '../../core/language';

const SETTING = 'grainfall.language';

const CHOICES: readonly Language[] = [ENGLISH, { id: 'zh-cn', catalogue: chinese }];

function wantedLanguage(): Language {
  const id = vscode.workspace.getConfiguration().get(SETTING);
  const { bundle } = vscode.l10n;
  const editorsOwn = bundle ? { id: vscode.env.language, catalogue: bundle } : ENGLISH;
  return CHOICES.find((choice) => choice.id === id) ?? editorsOwn;
}

async function offerReload(): Promise<void> {
  const reload = l10n.t('Reload Window');
  const message = l10n.t('Grainfall changes its language when the window is reloaded.');
  if ((await vscode.window.showInformationMessage(message, reload)) === reload) {
    await vscode.commands.executeCommand('workbench.action.reloadWindow');
  }
}

/** Call before anything is worded. The language holds until a reload, so no cache ever has words of two. */
export function chooseLanguage(): vscode.Disposable {
  speak(wantedLanguage());
  return vscode.workspace.onDidChangeConfiguration((change) => {
    if (change.affectsConfiguration(SETTING) && wantedLanguage().id !== spokenLanguage().id) void offerReload();
  });
}
