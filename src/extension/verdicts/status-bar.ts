import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Verdict } from '../../analysis/verdict/types';
import { amount } from '../../core/amounts';
import { notUnderstoodNote } from '../../format/understood';
import { STATUSES } from '../../packs/words';
import type { OpenLevel } from '../documents/open-level';
import type { OpenLevels } from '../documents/open-levels';
import { activeUri } from '../documents/tabs';
import { verdictLine } from './verdict-words';

/** A search shorter than this leaves the old verdict up, so the bar does not jump at each stroke. */
const SPINNER_DELAY_MS = 300;

const ICONS: Readonly<Record<Verdict, string>> = {
  puzzle: 'pass',
  weak: 'warning',
  unsolvable: 'circle-slash',
  trivial: 'warning',
  unknown: 'question',
  invalid: 'error',
};

function wordsFor({ isSolving, stopped, analysis }: OpenLevel): { text: string; tooltip: string } {
  if (stopped !== undefined) return { text: `$(debug-stop) ${l10n.t('Search stopped')}`, tooltip: stopped };
  const found = isSolving ? analysis?.findings.find(({ code }) => code === 'best-win') : undefined;
  if (found?.moves) {
    const label = l10n.t('Solving: can be won in {0}', amount.moves(found.moves.length));
    return { text: `$(loading~spin) ${label}`, tooltip: found.message };
  }
  if (isSolving || !analysis)
    return { text: `$(loading~spin) ${l10n.t('Solving')}`, tooltip: l10n.t('Searching for a solution') };
  const label = analysis.verdict === 'puzzle' ? l10n.t('Par {0}', String(analysis.par)) : analysis.headline;
  return {
    text: `$(${analysis.isExcused ? STATUSES.lesson.icon : ICONS[analysis.verdict]}) ${label}`,
    tooltip: verdictLine(analysis),
  };
}

/** The verdict on the active grid or text. */
export class StatusBar implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem('grainfall.verdict', vscode.StatusBarAlignment.Right, 101);
  private readonly subscriptions: vscode.Disposable;
  private shown?: OpenLevel;
  private spinnerTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly levels: OpenLevels) {
    this.item.name = l10n.t('Grainfall Verdict');
    this.item.command = 'grainfall.checkLevel';
    const update = (): void => this.update();
    this.subscriptions = vscode.Disposable.from(
      levels.onDidChange(update),
      vscode.window.tabGroups.onDidChangeTabs(update),
      vscode.window.tabGroups.onDidChangeTabGroups(update),
      this.item,
    );
    update();
  }

  dispose(): void {
    clearTimeout(this.spinnerTimer);
    this.subscriptions.dispose();
  }

  private update(): void {
    const uri = activeUri();
    const level = uri && this.levels.find(uri);
    if (level?.isSolving && level === this.shown)
      this.spinnerTimer ??= setTimeout(() => this.show(level), SPINNER_DELAY_MS);
    else this.show(level);
  }

  private show(level: OpenLevel | undefined): void {
    clearTimeout(this.spinnerTimer);
    this.spinnerTimer = undefined;
    this.shown = level;
    if (!level || level.isConcealed) return this.item.hide();
    const { text, tooltip } = wordsFor(level);
    const note = notUnderstoodNote(level.parsed.problems);
    Object.assign(this.item, { text: note ? `${text}  $(warning) ${note.words}` : text, tooltip });
    this.item.show();
  }
}
