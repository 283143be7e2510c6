import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { figure, sentences } from '../../core/words';
import { tallyLine, tallyOf, type Tally } from '../../packs/words';
import { asSentence } from '../verdicts/verdict-words';
import type { PackFileStore } from './pack-files';
import { levelsOf, packTreeOf } from './tree';
import type { LevelIndex } from './open-index';
import { inform, warn, withProgress, type ProgressBar } from '../workbench/messages';

/** Ends when every level has settled, or at Cancel. */
function settling(levels: LevelIndex, progress: ProgressBar, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    let shown = 0;
    const end = (): void => {
      subscription.dispose();
      resolve();
    };
    const report = (): void => {
      const { size } = levels.all;
      const done = [...levels.all.keys()].filter((key) => levels.checker.isSettled(key)).length;
      if (done === size || signal.aborted) return end();
      const increment = Math.max(0, (100 * done) / size - shown);
      shown += increment;
      progress.report({ message: l10n.t('{0} of {1}', figure(done), figure(size)), increment });
    };
    const subscription = levels.onDidChange(report);
    signal.addEventListener('abort', end);
    report();
  });
}

/** Solves every level in the order of play, says how they came out, and returns how many have each verdict. */
export async function checkAllLevels(levels: LevelIndex, store: PackFileStore): Promise<Tally> {
  const wasCancelled = await withProgress(l10n.t('Checking levels'), async (progress, { signal }) => {
    store.files.forgetAll();
    await levels.followAfresh();
    levels.checker.prefer((await packTreeOf(levels.all, store)).flatMap(levelsOf));
    await settling(levels, progress, signal);
    if (signal.aborted) levels.checker.stop();
    return signal.aborted;
  });
  levels.flush();
  const tally = tallyOf([...levels.all.keys()].map((key) => levels.checkOf(key)));
  const line = sentences(wasCancelled && l10n.t('Cancelled.'), asSentence(tallyLine(tally)));
  if (levels.all.size === 0) void inform(l10n.t('This workspace has no .gfl files.'));
  else if (tally.puzzle === levels.all.size && !tally.brokenClaims && !tally.unprovedClaims) void inform(line);
  else
    void warn(line, l10n.t('Show Problems')).then(
      (chosen) => chosen && vscode.commands.executeCommand('workbench.panel.markers.view.focus'),
    );
  return tally;
}
