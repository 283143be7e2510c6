import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { figure, sentences } from '../../core/words';
import { tallyLine, tallyOf, type Tally } from '../../packs/words';
import { asSentence } from '../verdicts/verdict-words';
import type { PackFileStore } from './pack-files';
import { levelsOf, packTreeOf } from './tree';
import type { LevelIndex } from './open-index';

type Progress = vscode.Progress<{ message?: string; increment?: number }>;

/** Ends when every level has settled, or at Cancel. */
function settling(levels: LevelIndex, progress: Progress, token: vscode.CancellationToken): Promise<void> {
  return new Promise((resolve) => {
    let shown = 0;
    const end = (): void => {
      subscriptions.dispose();
      resolve();
    };
    const report = (): void => {
      const { size } = levels.all;
      const done = [...levels.all.keys()].filter((key) => levels.checker.isSettled(key)).length;
      if (done === size || token.isCancellationRequested) return end();
      const increment = Math.max(0, (100 * done) / size - shown);
      shown += increment;
      progress.report({ message: l10n.t('{0} of {1}', figure(done), figure(size)), increment });
    };
    const subscriptions = vscode.Disposable.from(levels.onDidChange(report), token.onCancellationRequested(end));
    report();
  });
}

/** Solves every level in the order of play, says how they came out, and returns how many have each verdict. */
export async function checkAllLevels(levels: LevelIndex, store: PackFileStore): Promise<Tally> {
  const options = {
    location: vscode.ProgressLocation.Notification,
    title: l10n.t('Checking levels'),
    cancellable: true,
  };
  const wasCancelled = await vscode.window.withProgress(options, async (progress, token) => {
    store.files.forgetAll();
    await levels.followAfresh();
    levels.checker.prefer((await packTreeOf(levels.all, store)).flatMap(levelsOf));
    await settling(levels, progress, token);
    if (token.isCancellationRequested) levels.checker.stop();
    return token.isCancellationRequested;
  });
  levels.flush();
  const tally = tallyOf([...levels.all.keys()].map((key) => levels.checkOf(key)));
  const line = sentences(wasCancelled && l10n.t('Cancelled.'), asSentence(tallyLine(tally)));
  if (levels.all.size === 0) void vscode.window.showInformationMessage(l10n.t('This workspace has no .gfl files.'));
  else if (tally.puzzle === levels.all.size && !tally.brokenClaims && !tally.unprovedClaims)
    void vscode.window.showInformationMessage(line);
  else
    void vscode.window
      .showWarningMessage(line, l10n.t('Show Problems'))
      .then((chosen) => chosen && vscode.commands.executeCommand('workbench.panel.markers.view.focus'));
  return tally;
}
