import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Severity } from '../../core/diagnostic';
import { diagnose, type PlacedDiagnostic } from '../../language/diagnostics';
import type { OpenLevel } from '../documents/open-level';
import type { OpenLevels } from '../documents/open-levels';
import { rangeOf } from '../documents/ranges';

/** How long old problems may stand while a search runs. Most searches end sooner, so the list does not blink. */
const GRACE_MS = 300;

const SEVERITIES: Readonly<Record<Severity, vscode.DiagnosticSeverity>> = {
  error: vscode.DiagnosticSeverity.Error,
  warning: vscode.DiagnosticSeverity.Warning,
  info: vscode.DiagnosticSeverity.Information,
  hint: vscode.DiagnosticSeverity.Hint,
};

/** What can be done about a diagnostic in the grid, the most telling first. */
export function gridCommandsFor(uri: vscode.Uri, { cell, finding }: PlacedDiagnostic): vscode.Command[] {
  const playback = finding?.playback;
  return [
    ...(playback
      ? [{ title: l10n.t('Watch it'), command: 'grainfall.previewPlaythrough', arguments: [uri.toString(), playback] }]
      : []),
    ...(cell
      ? [{ title: l10n.t('Show in grid'), command: 'grainfall.showInGrid', arguments: [uri.toString(), cell] }]
      : []),
  ];
}

function linkTo(command: vscode.Command): vscode.Uri {
  // VS Code decodes a link's query more than once, so the JSON must hold no percent sign of its own.
  const query = JSON.stringify(command.arguments).replaceAll('%', '\\u0025');
  return vscode.Uri.from({ scheme: 'command', path: command.command, query });
}

export function diagnosticOf(uri: vscode.Uri, found: PlacedDiagnostic): vscode.Diagnostic {
  const { range, message, severity, code } = found;
  const command = gridCommandsFor(uri, found).at(0);
  const diagnostic = new vscode.Diagnostic(rangeOf(range), message, SEVERITIES[severity]);
  diagnostic.source = 'Grainfall';
  // A click in Problems opens a grid without saying where, so the code is a link to its playback or its cell.
  diagnostic.code = command ? { value: code, target: linkTo(command) } : code;
  return diagnostic;
}

/** The one owner of the Problems panel's entries. A level in a tab has its own; any other has those of its last check. */
export class Diagnostics implements vscode.Disposable {
  private readonly collection = vscode.languages.createDiagnosticCollection('grainfall');
  private readonly timers = new Map<OpenLevel, ReturnType<typeof setTimeout>>();
  /** What each level last published, as JSON, so that the same list is not drawn again. */
  private readonly published = new Map<OpenLevel, string>();
  /** What is shown for each file that has no tab, by address. */
  private readonly checked = new Map<string, readonly PlacedDiagnostic[]>();
  private readonly subscription: vscode.Disposable;

  constructor(private readonly levels: OpenLevels) {
    this.subscription = levels.onDidChange((level) => this.update(level));
    for (const level of levels.inTabs) this.update(level);
  }

  /** Ignored for a level in a tab. Closing the tab clears the file's entries, so the check must then report again. */
  showChecked(key: string, found: readonly PlacedDiagnostic[] | undefined): void {
    const list = found?.length ? found : undefined;
    if (list === this.checked.get(key)) return;
    if (this.levels.inTabs.some(({ document }) => document.uri.toString() === key)) return;
    const uri = vscode.Uri.parse(key);
    if (list) this.checked.set(key, list);
    else this.checked.delete(key);
    // File by file, because VS Code drops whatever is past 1,100 entries in one call.
    this.collection.set(
      uri,
      list?.map((each) => diagnosticOf(uri, each)),
    );
  }

  dispose(): void {
    this.subscription.dispose();
    for (const timer of this.timers.values()) clearTimeout(timer);
    this.collection.dispose();
  }

  private update(level: OpenLevel): void {
    const { uri } = level.document;
    if (!this.levels.inTabs.includes(level)) {
      this.stopWaiting(level);
      if (this.published.delete(level)) this.collection.delete(uri);
      return;
    }
    // The level takes over whatever a check has shown, which stands until it has its own.
    if (this.checked.delete(uri.toString())) this.published.set(level, '');
    if (!level.isSolving) {
      this.publish(level);
    } else if (!this.timers.has(level)) {
      this.timers.set(
        level,
        setTimeout(() => this.publish(level), GRACE_MS),
      );
    }
  }

  private publish(level: OpenLevel): void {
    this.stopWaiting(level);
    const { uri } = level.document;
    const diagnostics = diagnose(level.parsed, level.isConcealed ? undefined : level.analysis).map((found) =>
      diagnosticOf(uri, found),
    );
    // The version counts, because the editor moves squiggles with the text.
    const json = JSON.stringify([level.version, diagnostics]);
    if (json === this.published.get(level)) return;
    this.published.set(level, json);
    this.collection.set(uri, diagnostics);
  }

  private stopWaiting(level: OpenLevel): void {
    clearTimeout(this.timers.get(level));
    this.timers.delete(level);
  }
}
