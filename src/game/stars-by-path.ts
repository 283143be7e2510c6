// Version 0.1 kept stars by a level's path.
import type { Gain, Progress } from './progress';
import type { Puzzle } from './puzzles';

/** Gives the key of the board that was won under a path, if that is known. */
export type WonAt = (path: string) => string | undefined;

/** With no record of play, it is the board that has the path now. */
export function boardNowAt(puzzles: readonly Puzzle[]): WonAt {
  return (path) => puzzles.find((puzzle) => puzzle.path === path)?.key;
}

/** The campaign's stars go by a level's place, such as `04-spikes/02`, since its boards and names have changed. */
export function boardInPlaceOf(puzzles: readonly Puzzle[]): WonAt {
  const placeOf = (path: string): string | undefined => /^.+\/\d\d/.exec(path)?.[0];
  return (path) => puzzles.find((puzzle) => placeOf(puzzle.path) === (placeOf(path) ?? ''))?.key;
}

/** Gives each path's stars to its board, once. Those of a path that leads nowhere yet wait for it. */
export function starsCarried({ stars, carried }: Progress, wonAt: WonAt): Gain {
  const gain = { stars: {} as Progress['stars'], carried: [] as string[] };
  for (const [path, count] of Object.entries(stars)) {
    const receipt = `${path} ${count}`;
    const key = path.startsWith('#') || carried.includes(receipt) ? undefined : wonAt(path);
    if (!key) continue;
    if (count > (gain.stars[key] ?? 0)) gain.stars[key] = count;
    gain.carried.push(receipt);
  }
  return gain;
}
