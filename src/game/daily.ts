import { Random } from '../core/random';
import { quietly, type Work } from '../core/work';
import { generate } from '../design/generate/generate';
import { CHAPTER_NAMES, LAST_GENTLE_CHAPTER } from '../design/generate/mechanisms';
import { GENERATOR_VERSION, type GenerateOptions } from '../design/generate/request';
import { printLevel } from '../format/print';

/** Less than a designer's level gets, since a player is waiting. */
export const GAME_POLISH = 20_000;

/** A search now and then takes many times longer than usual, so each is cut short, and the next asks for less. */
function attemptAt(index: number, chapter: number): GenerateOptions {
  if (index === 1) return { chapter, par: { min: 7, max: 11 }, effort: 40_000 };
  if (index === 2) return { chapter, par: { min: 6, max: 10 }, effort: 25_000 };
  return { mechanisms: ['spikes'], par: { min: 6, max: 10 }, grains: { min: 1, max: 2 }, effort: 15_000 };
}

/** The text of a date's level. Only chapters that keep the default thresholds take part. */
export function* dailyLevel(date: string): Work<string> {
  const seed = `daily ${date}`;
  const chapter = new Random(seed).between(LAST_GENTLE_CHAPTER + 1, CHAPTER_NAMES.length);
  for (let index = 1; ; index++) {
    const { level } = yield* quietly(generate({ ...attemptAt(index, chapter), polish: GAME_POLISH, seed, index }));
    if (level) return printLevel({ ...level, title: `Daily ${date}`, author: `Generator ${GENERATOR_VERSION}` });
  }
}
