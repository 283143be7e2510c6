import * as l10n from '@vscode/l10n';
import * as v from 'valibot';
import { tooDeepAt } from '../format/json-depth';

export const PROGRESS_VERSION = 1;
const STARTING_CLOCKS = 3;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const set = v.pipe(v.array(v.string()), v.readonly());

const schema = v.object({
  version: v.literal(PROGRESS_VERSION),
  resets: count,
  /** The best for each board won, by its `starKey`. Version 0.1 kept them by the level's path. */
  stars: v.record(v.string(), v.picklist([1, 2, 3])),
  /** Each clock is named for what earned it or what it bought, so that a merge counts it once. */
  clocksEarned: set,
  clocksSpent: set,
  /** The dates of the dailies won. */
  dailies: v.pipe(v.array(v.pipe(v.string(), v.isoDate())), v.readonly()),
  bestFloor: count,
  achievements: set,
  codexRead: set,
  unlocked: v.boolean(),
  /** The key and the path of each level that has been open in a pack with locks. */
  opened: v.optional(set, []),
  /** The stars kept by a path that have been given to a board, so that no later board of that name gets them. */
  carried: v.optional(set, []),
  /** The key of each board that was finished past its limit. */
  finished: v.optional(set, []),
});

/** Between resets every field only grows, which is what lets any two copies merge. */
export type Progress = Readonly<v.InferOutput<typeof schema>>;
export type Gain = Partial<Omit<Progress, 'version' | 'resets'>>;

export const NO_PROGRESS: Progress = {
  version: PROGRESS_VERSION,
  resets: 0,
  stars: {},
  clocksEarned: [],
  clocksSpent: [],
  dailies: [],
  bestFloor: 0,
  achievements: [],
  codexRead: [],
  unlocked: false,
  opened: [],
  carried: [],
  finished: [],
};

function union(first: readonly string[], second: readonly string[]): string[] {
  return [...new Set([...first, ...second])].sort();
}

/** Commutative, associative and idempotent. A copy that has missed a reset counts for nothing. */
export function merged(one: Progress, other: Progress): Progress {
  const resets = Math.max(one.resets, other.resets);
  const [first, second] = [one, other].map((copy) => (copy.resets === resets ? copy : NO_PROGRESS));
  const best = (id: string): 1 | 2 | 3 => Math.max(first.stars[id] ?? 1, second.stars[id] ?? 1) as 1 | 2 | 3;
  return {
    version: PROGRESS_VERSION,
    resets,
    stars: Object.fromEntries(union(Object.keys(first.stars), Object.keys(second.stars)).map((id) => [id, best(id)])),
    clocksEarned: union(first.clocksEarned, second.clocksEarned),
    clocksSpent: union(first.clocksSpent, second.clocksSpent),
    dailies: union(first.dailies, second.dailies),
    bestFloor: Math.max(first.bestFloor, second.bestFloor),
    achievements: union(first.achievements, second.achievements),
    codexRead: union(first.codexRead, second.codexRead),
    unlocked: first.unlocked || second.unlocked,
    opened: union(first.opened, second.opened),
    carried: union(first.carried, second.carried),
    finished: union(first.finished, second.finished),
  };
}

/** Adds to progress. The gain may be a whole export, which then counts whatever resets either side has seen. */
export function withGain(progress: Progress, gain: Gain): Progress {
  return merged(progress, { ...NO_PROGRESS, ...gain, resets: progress.resets });
}

/** Two windows may each spend the last clock. */
export function clocksOf({ clocksEarned, clocksSpent }: Progress): number {
  return Math.max(0, STARTING_CLOCKS + clocksEarned.length - clocksSpent.length);
}

export type Reading = { readonly progress: Progress } | { readonly progress?: undefined; readonly fault: string };

/** A fault is a sentence for the player. */
export function readProgress(stored: unknown): Reading {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(PROGRESS_VERSION)) }), stored)) {
    return { fault: l10n.t('The progress is from a newer version of Grainfall.') };
  }
  const result = v.safeParse(schema, stored, { abortEarly: true });
  if (result.success) return { progress: result.output };
  const field = result.issues[0].path?.[0].key;
  if (typeof field !== 'string') return { fault: l10n.t('The progress cannot be read.') };
  return { fault: l10n.t('The progress cannot be read: its "{0}" is missing or wrong.', field) };
}

export function readProgressFile(text: string): Reading {
  if (tooDeepAt(text) !== undefined) return { fault: l10n.t('This file is nested too deeply to be read.') };
  try {
    return readProgress(JSON.parse(text));
  } catch {
    return { fault: l10n.t('The progress cannot be read: it is not complete JSON.') };
  }
}
