import * as l10n from '@vscode/l10n';
import type { PackFile } from '../../format/pack-file';
import type { Problem } from '../../format/types';
import { problemChanges } from './words';

export interface PackVersion {
  readonly pack: PackFile;
  readonly problems: readonly Pick<Problem, 'severity' | 'message'>[];
}

/** What a change did to a pack file, a sentence each. A missing file has no keys. */
export function packFileChanges(old: PackVersion, fresh: PackVersion): string[] {
  const problems = problemChanges(old.problems, fresh.problems);
  if ([...old.problems, ...fresh.problems].some(({ severity }) => severity === 'error')) return problems;
  const keys = Object.keys({ ...old.pack, ...fresh.pack }) as (keyof PackFile)[];
  const changes = keys.flatMap((key) => {
    const [before, after] = [old, fresh].map(({ pack }) => JSON.stringify(pack[key]) ?? l10n.t('(not set)'));
    return before === after ? [] : l10n.t('{0}: {1} → {2}', key, before, after);
  });
  const losesStars = old.pack.id !== undefined && old.pack.id !== fresh.pack.id;
  return [...changes, ...(losesStars ? [l10n.t('Under another id, players lose their stars.')] : []), ...problems];
}
