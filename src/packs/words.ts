import * as l10n from '@vscode/l10n';
import type { Verdict } from '../analysis/verdict/types';
import { amount } from '../core/amounts';
import { ROLE_TABLE, type Level } from '../core/level';
import { commaList, figure } from '../core/words';
import { leftOutByName, type LeftOutReason } from '../format/left-out';
import { MOST_TRIES } from '../solver/players';
import type { ClaimsSummary, PackLevel, LevelCheck } from './types';

export type Status = Verdict | 'lesson' | Exclude<LevelCheck['state'], 'done'>;

/** A codicon for each, and the words for so many levels that have it. */
export const STATUSES: Readonly<Record<Status, { icon: string; tally: (count: number) => string }>> = {
  puzzle: {
    icon: 'pass',
    tally: (count) => (count === 1 ? l10n.t('1 real puzzle') : l10n.t('{0} real puzzles', figure(count))),
  },
  lesson: {
    icon: 'mortar-board',
    tally: (count) => (count === 1 ? l10n.t('1 lesson') : l10n.t('{0} lessons', figure(count))),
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

export function statusOf({ state, summary }: LevelCheck): Status {
  if (state === 'done' && summary?.verdict === 'weak' && summary.role === 'lesson') return 'lesson';
  return state === 'done' ? (summary?.verdict ?? 'stopped') : state;
}

const DRAFT = { icon: 'edit', brief: (): string => l10n.t('Draft') };

/** A codicon and a label for what stays out of the game. */
export const LEFT_OUT: Readonly<Record<LeftOutReason, typeof DRAFT>> = {
  draft: DRAFT,
  underscore: DRAFT,
  'conflicted-copy': { icon: 'sync-ignored', brief: () => l10n.t('Conflicted copy') },
};

export function leftOutReason({ path, summary }: Pick<PackLevel, 'path' | 'summary'>): LeftOutReason | undefined {
  return leftOutByName(path) ?? (summary?.role === 'draft' ? 'draft' : undefined);
}

export function leftOutLine(count: number): string {
  return l10n.t('plus {0} left out of the game', figure(count));
}

export function parOf({ state, summary }: LevelCheck): number | undefined {
  return state === 'done' ? summary?.par : undefined;
}

export function triesOf({ state, summary }: LevelCheck): number | undefined {
  return state === 'done' ? summary?.tries : undefined;
}

/** The simulated player's figure: "108", "1,000+". */
export function triesFigure(tries: number): string {
  return tries >= MOST_TRIES ? `${figure(MOST_TRIES)}+` : figure(tries);
}

export function triesLine(tries: number): string {
  if (tries >= MOST_TRIES) return l10n.t('{0} simulated tries or more', figure(MOST_TRIES));
  return tries === 1 ? l10n.t('1 simulated try') : l10n.t('{0} simulated tries', figure(tries));
}

export const CLAIM_ICONS = { holding: 'verified', broken: 'report', unproved: 'unverified' } as const;

export interface ClaimsStatus {
  /** That of the worst. */
  readonly state: keyof typeof CLAIM_ICONS;
  /** "3 claims hold", "1 claim broken". */
  readonly brief: string;
  /** How many hold, and then each that does not. */
  readonly lines: readonly string[];
}

function claimsState({ broken, unproved }: ClaimsSummary): ClaimsStatus['state'] {
  return broken.length > 0 ? 'broken' : unproved.length > 0 ? 'unproved' : 'holding';
}

const CLAIM_COUNTS: Readonly<Record<ClaimsStatus['state'], (count: number) => string>> = {
  holding: (count) => (count === 1 ? l10n.t('1 claim holds') : l10n.t('{0} claims hold', count)),
  broken: (count) => (count === 1 ? l10n.t('1 claim broken') : l10n.t('{0} claims broken', count)),
  unproved: (count) => (count === 1 ? l10n.t('1 claim not proved') : l10n.t('{0} claims not proved', count)),
};

export function claimsStatus(check: LevelCheck): ClaimsStatus | undefined {
  const claims = check.state === 'done' ? check.summary?.claims : undefined;
  if (!claims) return undefined;
  const { count, broken, unproved } = claims;
  const state = claimsState(claims);
  return {
    state,
    brief: CLAIM_COUNTS[state](broken.length || unproved.length || count),
    lines: [
      l10n.t('Claims that hold: {0} of {1}', count - broken.length - unproved.length, count),
      ...broken.map((words) => l10n.t('Broken: {0}', words)),
      ...unproved.map((words) => l10n.t('Not proved: {0}', words)),
    ],
  };
}

/** Of a lesson or a bonus. A draft is marked as left out. */
export function roleNames({ role }: Pick<Level, 'role'>): string[] {
  return role && role !== 'draft' ? [ROLE_TABLE[role].name()] : [];
}

/** "Real puzzle, par 7", "Solving…". */
export function statusLine({ state, summary }: LevelCheck): string {
  if (state === 'solving') return l10n.t('Solving…');
  if (state === 'concealed') return l10n.t('No spoilers');
  if (state === 'stopped' || !summary) return l10n.t('Not checked');
  const headline = commaList([summary.headline, ...(summary.verdict === 'puzzle' ? roleNames(summary) : [])]);
  return summary.par === undefined ? headline : l10n.t('{0}, par {1}', headline, summary.par);
}

/** Levels by status. Those with a broken claim, or else with one not proved, are counted again under that. */
export type Tally = Partial<Record<Status | 'brokenClaims' | 'unprovedClaims', number>>;

export function tallyOf(checks: readonly LevelCheck[]): Tally {
  const tally: Tally = {};
  const count = (key: keyof Tally): number => (tally[key] = (tally[key] ?? 0) + 1);
  for (const check of checks) {
    count(statusOf(check));
    const claims = check.state === 'done' && check.summary?.claims && claimsState(check.summary.claims);
    if (claims && claims !== 'holding') count(`${claims}Claims`);
  }
  return tally;
}

/** "12 levels: 9 real puzzles, 2 weak, 1 unsolvable". */
export function tallyLine({ brokenClaims, unprovedClaims, ...tally }: Tally): string {
  const total = Object.values(tally).reduce((sum, count) => sum + count, 0);
  const parts = Object.entries(STATUSES).flatMap(([status, words]) => {
    const count = tally[status as Status];
    return count ? [words.tally(count)] : [];
  });
  if (brokenClaims) parts.push(l10n.t('{0} with a broken claim', figure(brokenClaims)));
  if (unprovedClaims) parts.push(l10n.t('{0} with a claim not proved', figure(unprovedClaims)));
  return total
    ? l10n.t({
        message: '{0}: {1}',
        comment: ['A number of levels, and how many have each verdict'],
        args: [amount.levels(total), commaList(parts)],
      })
    : l10n.t('No levels');
}
