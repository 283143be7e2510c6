// What shows only when levels are seen together. Each level is named by its place in the pack, from 0.
import type { Mechanism } from '../design/generate/mechanisms';
import { folderIn } from '../format/pack-order';
import type { PackLevel } from './types';
import { parOf } from './words';

/** A par lower by one move is not felt. */
const SMALLEST_DIP = 2;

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

export interface Debut {
  readonly level: number;
  /** Those that no earlier level has. */
  readonly mechanisms: readonly Mechanism[];
}

export interface Insights {
  readonly repeats: readonly Repeat[];
  readonly dips: readonly Dip[];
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

/** A new folder or a new mechanism is meant to start gently, so neither is a dip. */
function dipsIn(levels: readonly PackLevel[], debuts: readonly Debut[]): Dip[] {
  const dips: Dip[] = [];
  let run: { peak: number; top: number; last: number } | undefined;
  levels.forEach((each, level) => {
    const startsFolder = level > 0 && folderIn(each.path) !== folderIn(levels[level - 1].path);
    if (startsFolder || debuts.some((debut) => debut.level === level)) run = undefined;
    const par = parOf(each);
    if (par === undefined) return;
    if (run && par <= run.top - SMALLEST_DIP) {
      dips.push({ level, peak: run.peak });
      run = undefined;
    }
    if (run && par <= run.last) run.last = par;
    else run = { peak: level, top: par, last: par };
  });
  return dips;
}

export function insightsOf(levels: readonly PackLevel[]): Insights {
  const debuts = debutsIn(levels);
  return { repeats: repeatsIn(levels), dips: dipsIn(levels, debuts), debuts };
}
