// What the Levels view says of a row beside its verdict: whether it goes into the game.
import * as l10n from '@vscode/l10n';
import { Minimatch } from 'minimatch';
import * as vscode from 'vscode';
import { foldersAbove } from '../../format/pack-order';
import { whyLeftOut } from '../../format/left-out';
import type { LevelCheck } from '../../packs/types';
import { LEFT_OUT, leftOutReason } from '../../packs/words';
import { pathInWorkspace } from './folders';

export interface RowNote {
  readonly brief: string;
  readonly reason: string;
  /** Only of what stays out of the game. */
  readonly icon?: string;
}

export class RowNotes {
  private readonly excludes = new Map<string, Minimatch[]>();

  /** A folder has no check. */
  of(uri: vscode.Uri, check?: LevelCheck): RowNote | undefined {
    const path = pathInWorkspace(uri);
    const reason = leftOutReason({ path, summary: check?.summary });
    if (reason) return { brief: LEFT_OUT[reason].brief(), reason: whyLeftOut(reason), icon: LEFT_OUT[reason].icon };
    if (!this.isExcluded(uri, path)) return undefined;
    return {
      brief: l10n.t('Hidden, but published'),
      reason: l10n.t('The setting {0} hides it from the Explorer, but it still goes into the game.', 'files.exclude'),
    };
  }

  /** For when `files.exclude` has changed. */
  forget(): void {
    this.excludes.clear();
  }

  private isExcluded(uri: vscode.Uri, path: string): boolean {
    const root = vscode.workspace.getWorkspaceFolder(uri);
    if (!root) return false;
    const patterns =
      this.excludes.get(root.uri.toString()) ??
      Object.entries(vscode.workspace.getConfiguration('files', root).get<object>('exclude') ?? {})
        .filter(([, isOn]) => isOn === true)
        .map(([glob]) => new Minimatch(glob.replace(/\/$/, ''), { nonegate: true, nocomment: true }));
    this.excludes.set(root.uri.toString(), patterns);
    return [...foldersAbove([path]), path].some((each) => each && patterns.some((pattern) => pattern.match(each)));
  }
}
