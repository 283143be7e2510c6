import type { Figures, Verdict } from '../analysis/verdict/types';
import { counted, listed, percent } from '../core/words';

const VERDICTS: Readonly<Record<Verdict, string>> = {
  puzzle: 'Real puzzle',
  weak: 'Weak',
  unsolvable: 'Unsolvable',
  trivial: 'Wins by itself',
  unknown: 'Too big to tell',
  invalid: 'No coloured grain',
};

/** "Weak (fails tight): par 7, random 0.4%, tight 1 of 7". */
export function figureWords({ verdict, par, limit, winningBots, randomWinRate, tightSteps, failed }: Figures): string {
  const parts = [
    par ? `par ${par}${limit !== null && par > limit ? `, over the limit of ${limit}` : ''}` : '',
    winningBots?.length ? counted(winningBots.length, 'bot wins', 'bots win') : '',
    randomWinRate === null ? '' : `random ${percent(randomWinRate)}`,
    tightSteps === null ? '' : `tight ${tightSteps} of ${par}`,
  ].filter(Boolean);
  return `${VERDICTS[verdict]}${failed?.length ? ` (fails ${listed(failed)})` : ''}${parts.length ? `: ${parts.join(', ')}` : ''}`;
}
