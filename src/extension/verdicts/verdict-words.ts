import type { Analysis } from '../../analysis/verdict/types';

/** "Real puzzle, par 7", or the headline alone where there is no par to speak of. */
export function verdictLine({ headline, verdict, par }: Analysis): string {
  return verdict === 'puzzle' || verdict === 'weak' ? `${headline}, par ${par}` : headline;
}
