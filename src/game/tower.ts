import { Random } from '../core/random';
import type { Work } from '../core/work';
import { generateForGame } from '../design/generate/for-game';
import { CHAPTER_NAMES, LAST_GENTLE_CHAPTER } from '../design/generate/mechanisms';
import { printLevel } from '../format/print';

const FIRST_PAR = 4;
const HIGHEST_PAR = 20;
const EFFORT = 300_000;
const TRIES_AT_EACH_PAR = 3;

/** The text of a floor, from 1. Each has a longer par and the next chapter's mechanism, until those run out. */
export function* towerFloor(seed: string, floor: number): Work<string> {
  const random = new Random(`${floor} ${seed}`);
  const wanted = Math.min(FIRST_PAR + floor - 1, HIGHEST_PAR);
  for (let attempt = 0; ; attempt++) {
    const drawn = random.between(LAST_GENTLE_CHAPTER + 1, CHAPTER_NAMES.length);
    const chapter = floor <= CHAPTER_NAMES.length ? floor : drawn;
    // A floor must come, so a search that keeps failing settles for a shorter par.
    const min = Math.max(FIRST_PAR, wanted - Math.floor(attempt / TRIES_AT_EACH_PAR));
    const request = { chapter, par: { min, max: wanted + 1 }, effort: EFFORT, seed: `floor ${floor} ${seed}` };
    const level = yield* generateForGame({ ...request, index: attempt + 1 });
    if (level) return printLevel({ ...level, title: CHAPTER_NAMES[chapter - 1] });
  }
}
