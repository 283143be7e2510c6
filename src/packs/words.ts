import * as l10n from '@vscode/l10n';
import type { Verdict } from '../analysis/verdict/types';
import { amount } from '../core/amounts';
import { commaList, figure } from '../core/words';
import type { Standing } from './types';

export type Status = Verdict | Exclude<Standing['state'], 'done'>;

/** A codicon for each, and the words for so many levels that have it. */
export const STATUSES: Readonly<Record<Status, { icon: string; tally: (count: number) => string }>> = {
  puzzle: {
    icon: 'pass',
    tally: (count) => (count === 1 ? l10n.t('1 real puzzle') : l10n.t('{0} real puzzles', figure(count))),
  },
  weak: { icon: 'warning', tally: (count) => l10n.t('{0} weak', figure(count)) },
  unsolvable: { icon: 'circle-slash', tally: (count) => l10n.t('{0} unsolvable', figure(count)) },
  trivial: {
    icon: 'warning',
    tally: (count) => (count === 1 ? l10n.t('1 wins by itself') : l10n.t('{0} win by themselves', figure(count))),
  },
  unknown: { icon: 'question', tally: (count) => l10n.t('{0} too big to tell', figure(count)) },
  invalid: { icon: 'error', tally: (count) => l10n.t('{0} invalid', figure(count)) },
  solving: { icon: 'ellipsis', tally: (count) => l10n.t('{0} still to solve', figure(count)) },
  stopped: { icon: 'debug-stop', tally: (count) => l10n.t('{0} not checked', figure(count)) },
  concealed: { icon: 'eye-closed', tally: (count) => l10n.t('{0} hidden by No spoilers', figure(count)) },
};

export function statusOf({ state, summary }: Standing): Status {
  return state === 'done' ? (summary?.verdict ?? 'stopped') : state;
}

export function parOf({ state, summary }: Standing): number | undefined {
  return state === 'done' ? summary?.par : undefined;
}

/** "Real puzzle, par 7", "Solving…". */
export function standingLine({ state, summary }: Standing): string {
  if (state === 'solving') return l10n.t('Solving…');
  if (state === 'concealed') return l10n.t('No spoilers');
  if (state === 'stopped' || !summary) return l10n.t('Not checked');
  return summary.par === undefined ? summary.headline : l10n.t('{0}, par {1}', summary.headline, summary.par);
}

export type Tally = Partial<Record<Status, number>>;

export function tallyOf(standings: readonly Standing[]): Tally {
  const tally: Tally = {};
  for (const status of standings.map(statusOf)) tally[status] = (tally[status] ?? 0) + 1;
  return tally;
}

/** "12 levels: 9 real puzzles, 2 weak, 1 unsolvable". */
export function tallyLine(tally: Tally): string {
  const total = Object.values(tally).reduce((sum, count) => sum + count, 0);
  const parts = Object.entries(STATUSES).flatMap(([status, words]) => {
    const count = tally[status as Status];
    return count ? [words.tally(count)] : [];
  });
  return total
    ? l10n.t({
        message: '{0}: {1}',
        comment: ['A number of levels, and how many have each verdict'],
        args: [amount.levels(total), commaList(parts)],
      })
    : l10n.t('No levels');
}
