// How a pack brings in its tricks. Each level is named by its place in the pack, from 0. All this is advice.
import * as l10n from '@vscode/l10n';
import { trickNames } from '../analysis/tricks/words';
import type { Role } from '../core/level';
import { ALL_TRICKS, type Trick } from '../core/tricks';
import { folderIn } from '../format/pack-order';

export interface LevelTricks {
  readonly path: string;
  /** Null or left out where they are not known. */
  readonly tricks?: readonly Trick[] | null;
  /** One that has none is no level's twin. */
  readonly hasWin: boolean;
  readonly role?: Role;
}

export interface PackTricks {
  /** By level: the tricks that no earlier level is known to need. */
  readonly fresh: readonly (readonly Trick[])[];
  /** Levels that bring two new tricks or more. */
  readonly crowded: readonly number[];
  /** Levels that need the same set as an earlier one of their chapter. */
  readonly twins: readonly { readonly level: number; readonly original: number }[];
  /** Tricks that one level needs, and none after it. */
  readonly dropped: readonly { readonly trick: Trick; readonly level: number }[];
}

export function packTricksOf(levels: readonly LevelTricks[]): PackTricks {
  const users = new Map(ALL_TRICKS.map((trick) => [trick, [] as number[]]));
  const firstWithSet = new Map<string, number>();
  const twins: { level: number; original: number }[] = [];
  levels.forEach(({ path, tricks, hasWin, role }, level) => {
    if (!tricks || !hasWin) return;
    for (const trick of tricks) users.get(trick)?.push(level);
    // A lesson is there to be repeated, and a player may pass a bonus by.
    if (role) return;
    const set = `${tricks.join()} ${folderIn(path)}`;
    const original = firstWithSet.get(set);
    if (original === undefined) firstWithSet.set(set, level);
    else twins.push({ level, original });
  });
  const fresh = levels.map(({ tricks }, level) => tricks?.filter((trick) => users.get(trick)?.[0] === level) ?? []);
  // A level whose tricks are not known may be the one that brings them in, or uses them again.
  const knownCount = [...levels, { tricks: null }].findIndex(({ tricks }) => !tricks);
  const crowded = fresh.flatMap((tricks, level) => (tricks.length > 1 && level < knownCount ? level : []));
  const dropped = [...users].flatMap(([trick, [level, ...others]]) =>
    others.length === 0 && level < levels.length - 1 && knownCount === levels.length ? { trick, level } : [],
  );
  return { fresh, crowded, twins, dropped };
}

export interface TrickAdvice {
  /** Its placeholders are for the levels, and then for the tricks. */
  readonly sentence: string;
  readonly levels: readonly number[];
  readonly tricks: string;
}

/** In the order of play. */
export function trickAdvice({ fresh, crowded, twins, dropped }: PackTricks): TrickAdvice[] {
  return [
    ...crowded.map((level) => ({
      sentence: l10n.t('{0} brings more than one new trick: {1}.'),
      levels: [level],
      tricks: trickNames(fresh[level]),
    })),
    ...twins.map(({ level, original }) => ({
      sentence: l10n.t('{0} needs the same tricks as {1}.'),
      levels: [level, original],
      tricks: '',
    })),
    ...dropped.map(({ level, trick }) => ({
      sentence: l10n.t('Only {0} needs {1}, and then it is dropped.'),
      levels: [level],
      tricks: trickNames([trick]),
    })),
  ].sort((first, second) => first.levels[0] - second.levels[0]);
}
