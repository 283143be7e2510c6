import * as l10n from '@vscode/l10n';
import type { Figures, Verdict } from '../analysis/verdict/types';
import { commaList, figure, listed, percent } from '../core/words';
import { MOST_TRIES } from '../solver/players';
import type { Proposal } from './types';

const VERDICTS: Readonly<Record<Verdict, () => string>> = {
  puzzle: () => l10n.t('Real puzzle'),
  weak: () => l10n.t('Weak'),
  unsolvable: () => l10n.t('Unsolvable'),
  trivial: () => l10n.t('Wins by itself'),
  unknown: () => l10n.t('Too big to tell'),
  invalid: () => l10n.t('No coloured grain'),
};

const FILTERS = {
  bots: () => l10n.t({ message: 'bots', comment: ['A filter, in short'] }),
  random: () => l10n.t({ message: 'random', comment: ['A filter, in short'] }),
  tight: () => l10n.t({ message: 'tight', comment: ['A filter, in short'] }),
};

function parWords(par: number, limit: number | null): string {
  return limit !== null && par > limit ? l10n.t('par {0}, over the limit of {1}', par, limit) : l10n.t('par {0}', par);
}

/** "Weak (fails tight): par 7, random 0.4%, tight 1 of 7". */
export function figureWords({ verdict, par, limit, winningBots, randomWinRate, tightSteps, failed }: Figures): string {
  const bots = winningBots?.length ?? 0;
  const parts = [
    par ? parWords(par, limit) : '',
    bots ? (bots === 1 ? l10n.t('1 bot wins') : l10n.t('{0} bots win', figure(bots))) : '',
    randomWinRate === null ? '' : l10n.t('random {0}', percent(randomWinRate)),
    tightSteps === null ? '' : l10n.t('tight {0} of {1}', tightSteps, par ?? 0),
  ].filter(Boolean);
  const name = VERDICTS[verdict]();
  const label = failed?.length
    ? l10n.t('{0} (fails {1})', name, listed(failed.map((filter) => FILTERS[filter]())))
    : name;
  return parts.length
    ? l10n.t({ message: '{0}: {1}', comment: ['A verdict and its figures'], args: [label, commaList(parts)] })
    : label;
}

/** What a proposal does to the tries, and what it loses: a sentence each. */
export function proposalNotes({ tries, losses = [] }: Proposal): string[] {
  if (!tries) return [...losses];
  const [before, after] = [tries.before, tries.after].map((count) => figure(count) + (count < MOST_TRIES ? '' : '+'));
  return [l10n.t('Simulated tries: {0} → {1}.', before, after), ...losses];
}

export function solutionWarning(): string {
  return l10n.t('Changes your solution.');
}
