import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { commaList } from '../../core/words';
import type { LevelCheck } from '../../packs/types';
import { CLAIM_ICONS, claimsStatus, roleNames, statusLine, STATUSES, statusOf, type Status } from '../../packs/words';
import type { RowNote } from './row-notes';

const COLOURS: Partial<Record<Status, string>> = {
  puzzle: 'testing.iconPassed',
  lesson: 'testing.iconPassed',
  weak: 'list.warningForeground',
  trivial: 'list.warningForeground',
  unsolvable: 'list.errorForeground',
  invalid: 'list.errorForeground',
};

/** A broken claim goes before the verdict, and whatever is not proved or not understood takes a real puzzle's tick away. */
export function iconOf(check: LevelCheck, isPartlyRead: boolean): vscode.ThemeIcon {
  const [status, claims] = [statusOf(check), claimsStatus(check)?.state];
  const passes = status === 'puzzle' || status === 'lesson';
  if (isPartlyRead && passes) return new vscode.ThemeIcon('warning', new vscode.ThemeColor('list.warningForeground'));
  if (claims === 'unproved' && passes) return new vscode.ThemeIcon(CLAIM_ICONS.unproved);
  const [icon, colour] =
    claims === 'broken' ? [CLAIM_ICONS.broken, COLOURS.weak] : [STATUSES[status].icon, COLOURS[status]];
  return new vscode.ThemeIcon(icon, colour ? new vscode.ThemeColor(colour) : undefined);
}

/** Shorter than `statusLine` where the icon says the rest. */
export function briefLine(check: LevelCheck): string {
  const [status, par] = [statusOf(check), String(check.summary?.par)];
  if (status === 'puzzle') return commaList([...roleNames(check.summary ?? {}), l10n.t('par {0}', par)]);
  return status === 'weak' && check.summary?.par !== undefined ? l10n.t('Weak, par {0}', par) : statusLine(check);
}

export function noteIcon(note: RowNote | undefined): vscode.ThemeIcon | undefined {
  return note?.icon ? new vscode.ThemeIcon(note.icon, new vscode.ThemeColor('disabledForeground')) : undefined;
}
