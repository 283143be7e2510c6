import * as l10n from '@vscode/l10n';
import { claimsOf, keyOfClaim } from '../../core/claims';
import type { Work } from '../../core/work';
import { IdeaSearch } from '../idea/idea-search';
import type { ClaimResult, Trap } from '../idea/types';
import { claimWords, counterexampleWords } from '../idea/words';
import type { LevelAnalysis } from '../level-analysis';
import { spelt, statements, withoutFullStop } from './phrases';
import type { Proved } from './proved';
import type { ClaimCheck, Finding } from './types';

/** The rows of a level's claims before any is proved. */
export function pendingClaims({ level }: Proved): ClaimCheck[] {
  return claimsOf(level).map((claim) => ({
    claim,
    holds: null,
    counterexample: null,
    state: 'proving',
    words: claimWords(claim),
  }));
}

function checkOf(result: ClaimResult, index: number, hasNoWin: boolean): ClaimCheck {
  const { claim, holds, counterexample, example } = result;
  return {
    ...result,
    state: holds === null ? (hasNoWin ? 'skipped' : 'unproved') : holds ? 'holds' : 'broken',
    words: claimWords(claim),
    ...(holds === false && { reason: counterexampleWords(claim) }),
    ...((counterexample ?? example) !== undefined && { playback: `claim-${index + 1}` }),
  };
}

/** Proves a level's claims, and words each result. */
export function* checkClaims(analysis: LevelAnalysis): Work<ClaimCheck[]> {
  const hasNoWin = ['invalid', 'trivial', 'unsolvable'].includes((yield* analysis.figures()).verdict);
  return (yield* analysis.claims()).map((result, index) => checkOf(result, index, hasNoWin));
}

export function claimFindings(claims: readonly ClaimCheck[]): Finding[] {
  return claims.flatMap(({ claim, state, words, reason = '', counterexample, playback }, index): Finding[] => {
    const place = { key: keyOfClaim(claim), claim: index };
    if (state === 'unproved') {
      const message = l10n.t('“{0}” is not proved: the budget ended first', words);
      return [{ code: 'claim-unproved', severity: 'info', message, ...place }];
    }
    if (state !== 'broken') return [];
    const found = { code: 'claim-broken', severity: 'warning', ...place } as const;
    if (counterexample === null) return [{ ...found, message: withoutFullStop(reason) }];
    const message = statements(l10n.t('{0} breaks “{1}”', spelt(counterexample), words), withoutFullStop(reason));
    return [{ ...found, message, moves: counterexample, playback }];
  });
}

/** The earliest lure that is proved, if there is one. */
export function* firstLure(analysis: LevelAnalysis): Work<Trap | undefined> {
  const search = IdeaSearch.after(analysis.search);
  if (!search) return undefined;
  const lure = (yield* search.lureEdges()).edges.at(0);
  return lure === undefined ? undefined : search.trapAt(lure);
}
