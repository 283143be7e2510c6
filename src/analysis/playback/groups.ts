import type { Playback } from './types';

export interface PlaybackGroups {
  readonly chief: readonly Playback[];
  readonly otherSolutions: readonly Playback[];
  readonly losingBots: readonly Playback[];
}

/** The solution, then what falls short. Winning bots may be many, so they follow the other faults. */
function rankOf({ id, kind, fault }: Playback): number {
  if (id === 'solution') return 0;
  return fault ? (kind === 'bot' ? 2 : 1) : 3;
}

/** Parts what is worth watching first from the long lists that would bury it. */
export function groupPlaybacks(list: readonly Playback[]): PlaybackGroups {
  const otherSolutions = list.filter(({ kind, id }) => kind === 'solution' && id !== 'solution');
  const losingBots = list.filter(({ kind, fault }) => kind === 'bot' && !fault);
  const chief = list.filter((entry) => !otherSolutions.includes(entry) && !losingBots.includes(entry));
  return { chief, otherSolutions, losingBots };
}

export function faultsFirst(list: readonly Playback[]): Playback[] {
  return list.toSorted((first, second) => rankOf(first) - rankOf(second));
}
