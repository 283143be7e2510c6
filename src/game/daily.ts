import { Random } from '../core/random';
import type { Work } from '../core/work';
import { GAME_GENERATOR_VERSION, generateForGame, type GameRequest } from '../design/generate/for-game';
import { CHAPTER_NAMES, LAST_GENTLE_CHAPTER } from '../design/generate/mechanisms';
import { printLevel } from '../format/print';

/** A search now and then takes many times longer than usual, so each is cut short, and the next asks for less. */
function attemptAt(index: number, chapter: number): Omit<GameRequest, 'seed' | 'index'> {
  if (index === 1) return { chapter, par: { min: 7, max: 11 }, effort: 40_000 };
  if (index === 2) return { chapter, par: { min: 6, max: 10 }, effort: 25_000 };
  return { mechanisms: ['spikes'], par: { min: 6, max: 10 }, grains: { min: 1, max: 2 }, effort: 15_000 };
}

/** The text of a date's level. Only chapters that keep the default thresholds take part. */
export function* dailyLevel(date: string): Work<string> {
  const seed = `daily ${date}`;
  const chapter = new Random(seed).between(LAST_GENTLE_CHAPTER + 1, CHAPTER_NAMES.length);
  for (let index = 1; ; index++) {
    const level = yield* generateForGame({ ...attemptAt(index, chapter), seed, index });
    if (level) return printLevel({ ...level, title: `Daily ${date}`, author: `Generator ${GAME_GENERATOR_VERSION}` });
  }
}
