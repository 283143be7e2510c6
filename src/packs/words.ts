import type { Verdict } from '../analysis/verdict/types';
import { counted } from '../core/words';
import type { Standing } from './types';

export type Status = Verdict | Exclude<Standing['state'], 'done'>;

/** A codicon for each, and its words after a count. */
export const STATUSES: Readonly<Record<Status, { icon: string; one: string; many?: string }>> = {
  puzzle: { icon: 'pass', one: 'real puzzle', many: 'real puzzles' },
  weak: { icon: 'warning', one: 'weak' },
  unsolvable: { icon: 'circle-slash', one: 'unsolvable' },
  trivial: { icon: 'warning', one: 'wins by itself', many: 'win by themselves' },
  unknown: { icon: 'question', one: 'too big to tell' },
  invalid: { icon: 'error', one: 'invalid' },
  solving: { icon: 'ellipsis', one: 'still to solve' },
  stopped: { icon: 'debug-stop', one: 'not checked' },
  concealed: { icon: 'eye-closed', one: 'hidden by No spoilers' },
};

export function statusOf({ state, summary }: Standing): Status {
  return state === 'done' ? (summary?.verdict ?? 'stopped') : state;
}

export function parOf({ state, summary }: Standing): number | undefined {
  return state === 'done' ? summary?.par : undefined;
}

/** "Real puzzle, par 7", "Solving…". */
export function standingLine({ state, summary }: Standing): string {
  if (state === 'solving') return 'Solving…';
  if (state === 'concealed') return 'No spoilers';
  if (state === 'stopped' || !summary) return 'Not checked';
  return summary.par === undefined ? summary.headline : `${summary.headline}, par ${summary.par}`;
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
  const parts = Object.entries(STATUSES).flatMap(([status, { one, many = one }]) => {
    const count = tally[status as Status];
    return count ? [counted(count, one, many)] : [];
  });
  return total ? `${counted(total, 'level')}: ${parts.join(', ')}` : 'No levels';
}
