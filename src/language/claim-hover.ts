import * as l10n from '@vscode/l10n';
import { claimWords } from '../analysis/idea/words';
import type { Analysis, ClaimCheck } from '../analysis/verdict/types';
import { claimText, keyOfClaim, type Claim } from '../core/claims';

function standing({ state, reason = '', counterexample, example }: ClaimCheck): string[] {
  switch (state) {
    case 'proving':
      return [];
    case 'holds':
      return [
        example
          ? l10n.t('It holds: the last move of `{0}` is such a trap.', example)
          : l10n.t('It holds for every win.'),
      ];
    case 'broken':
      return [counterexample ? l10n.t('It is broken by `{0}`.', counterexample) : l10n.t('It is broken.'), reason];
    case 'unproved':
      return [l10n.t('It is not proved: the budget ended first.')];
    case 'skipped':
      return [l10n.t('It is not proved: the level has no win of one move or more.')];
  }
}

/** The claim in plain words, and how it stands once that is known. */
export function claimParagraphs(claim: Claim, analysis: Analysis | undefined): string[] {
  const isIt = (other: Claim): boolean =>
    keyOfClaim(other) === keyOfClaim(claim) && claimText(other) === claimText(claim);
  const check = analysis?.claims.find((each) => isIt(each.claim));
  return [`**${claimWords(claim)}**`, ...(check ? standing(check) : [])];
}
