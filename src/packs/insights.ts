// What shows only when levels are seen together. Each level is named by its place in the pack, from 0.
import type { Mechanism } from '../design/generate/mechanisms';
import { folderIn } from '../format/pack-order';
import type { PackLevel } from './types';
import { triesOf } from './words';

/** Tries are a median of few players, so only a large ratio tells, and none among levels that all fall in a few tries. */
const [DIP_RATIO, LOWEST_PEAK] = [5, 20];
const [CLIFF_RATIO, LOWEST_CLIFF] = [10, 30];
/** A cliff stands above so many levels before it, so that the climb back from one easy level is none. */
const LEVELS_BEFORE_CLIFF = 3;

export interface Repeat {
  readonly level: number;
  readonly original: number;
  readonly kind: 'duplicate' | 'mirror';
}

export interface Dip {
  readonly level: number;
  /** Where the fall began. */
  readonly peak: number;
}

export interface Cliff {
  readonly level: number;
  /** The hardest of the levels just before it. */
  readonly foot: number;
}

export interface Debut {
  readonly level: number;
  /** Those that no earlier level has. */
  readonly mechanisms: readonly Mechanism[];
}

export interface Insights {
  readonly repeats: readonly Repeat[];
  readonly dips: readonly Dip[];
  readonly cliffs: readonly Cliff[];
  readonly debuts: readonly Debut[];
}

function repeatsIn(levels: readonly PackLevel[]): Repeat[] {
  const firstFacing = new Map<string, number>();
  const firstEither = new Map<string, number>();
  return levels.flatMap(({ summary }, level): Repeat[] => {
    if (!summary?.fingerprint) return [];
    const { either, facing } = summary.fingerprint;
    const [same, alike] = [firstFacing.get(facing), firstEither.get(either)];
    if (same !== undefined) return [{ level, original: same, kind: 'duplicate' }];
    firstFacing.set(facing, level);
    if (alike !== undefined) return [{ level, original: alike, kind: 'mirror' }];
    firstEither.set(either, level);
    return [];
  });
}

function debutsIn(levels: readonly PackLevel[]): Debut[] {
  const seen = new Set<Mechanism>();
  return levels.flatMap(({ summary }, level) => {
    const mechanisms = summary?.mechanisms.filter((mechanism) => !seen.has(mechanism)) ?? [];
    for (const mechanism of mechanisms) seen.add(mechanism);
    return mechanisms.length > 0 ? [{ level, mechanisms }] : [];
  });
}

/** A lesson is meant to be easy and a bonus to be hard, so neither is on the curve. */
export function triesOnCurve(level: PackLevel): number | undefined {
  return level.summary?.role ? undefined : triesOf(level);
}

/** A new folder, a new mechanism or what follows a lesson is meant to start gently, so none is a dip. */
function dipsIn(levels: readonly PackLevel[], debuts: readonly Debut[]): Dip[] {
  const dips: Dip[] = [];
  let run: { peak: number; top: number; last: number } | undefined;
  levels.forEach((each, level) => {
    const startsFolder = level > 0 && folderIn(each.path) !== folderIn(levels[level - 1].path);
    if (startsFolder || each.summary?.role === 'lesson' || debuts.some((debut) => debut.level === level))
      run = undefined;
    const tries = triesOnCurve(each);
    if (tries === undefined) return;
    if (run && run.top >= Math.max(LOWEST_PEAK, tries * DIP_RATIO)) {
      dips.push({ level, peak: run.peak });
      run = undefined;
    }
    if (run && tries <= run.last) run.last = tries;
    else run = { peak: level, top: tries, last: tries };
  });
  return dips;
}

function cliffsIn(levels: readonly PackLevel[]): Cliff[] {
  const known = levels.flatMap((each, level) => {
    const tries = triesOnCurve(each);
    return tries === undefined ? [] : { level, tries };
  });
  return known.flatMap(({ level, tries }, index) => {
    const before = known.slice(Math.max(0, index - LEVELS_BEFORE_CLIFF), index);
    const foot = before.sort((first, second) => first.tries - second.tries).at(-1);
    return foot && tries >= Math.max(LOWEST_CLIFF, foot.tries * CLIFF_RATIO) ? { level, foot: foot.level } : [];
  });
}

export function insightsOf(levels: readonly PackLevel[]): Insights {
  const debuts = debutsIn(levels);
  return { repeats: repeatsIn(levels), dips: dipsIn(levels, debuts), cliffs: cliffsIn(levels), debuts };
}
