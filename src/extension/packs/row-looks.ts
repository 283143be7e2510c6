import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Standing } from '../../packs/types';
import { CLAIM_ICONS, claimsStanding, standingLine, STATUSES, statusOf, type Status } from '../../packs/words';
import type { Mark } from './marks';

const COLOURS: Partial<Record<Status, string>> = {
  puzzle: 'testing.iconPassed',
  weak: 'list.warningForeground',
  trivial: 'list.warningForeground',
  unsolvable: 'list.errorForeground',
  invalid: 'list.errorForeground',
};

/** A broken claim goes before the verdict, and whatever is not proved or not understood takes a real puzzle's tick away. */
export function iconOf(standing: Standing, isPartlyRead: boolean): vscode.ThemeIcon {
  const [status, claims] = [statusOf(standing), claimsStanding(standing)?.state];
  if (isPartlyRead && status === 'puzzle')
    return new vscode.ThemeIcon('warning', new vscode.ThemeColor('list.warningForeground'));
  if (claims === 'unproved' && status === 'puzzle') return new vscode.ThemeIcon(CLAIM_ICONS.unproved);
  const [icon, colour] =
    claims === 'broken' ? [CLAIM_ICONS.broken, COLOURS.weak] : [STATUSES[status].icon, COLOURS[status]];
  return new vscode.ThemeIcon(icon, colour ? new vscode.ThemeColor(colour) : undefined);
}

/** Shorter than `standingLine` where the icon says the rest. */
export function briefLine(standing: Standing): string {
  const [status, par] = [statusOf(standing), String(standing.summary?.par)];
  if (status === 'puzzle') return l10n.t('par {0}', par);
  return status === 'weak' && standing.summary?.par !== undefined
    ? l10n.t('Weak, par {0}', par)
    : standingLine(standing);
}

export function markIcon(mark: Mark | undefined): vscode.ThemeIcon | undefined {
  return mark?.icon ? new vscode.ThemeIcon(mark.icon, new vscode.ThemeColor('disabledForeground')) : undefined;
}
