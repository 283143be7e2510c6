// The keys of a pack file, in any letter case.
import * as l10n from '@vscode/l10n';
import { closest } from 'fastest-levenshtein';
import { quoted } from './text';

export const PACK_TEXTS = ['id', 'formerId', 'title', 'author', 'intro', 'ending', 'cover'] as const;
export const PACK_SWITCHES = ['chaptersOpenInTurn', 'playOn'] as const;
const PACK_KEYS: readonly string[] = ['format', ...PACK_TEXTS, 'order', ...PACK_SWITCHES, 'openLevels', 'tint'];

const folded = (key: string): string => key.trim().toLowerCase();

/** Which of a file's keys is read as `key`. The exact spelling goes before any other. */
export function spellingOf(key: string, written: readonly string[]): string {
  return written.includes(key) ? key : (written.find((each) => folded(each) === folded(key)) ?? key);
}

/** Why one of a file's keys is not read. Undefined if it is, or if it is for other tools. */
export function whyUnread(key: string, written: readonly string[]): string | undefined {
  if (/^(x-|\$schema$)/i.test(key)) return undefined;
  const known = PACK_KEYS.find((each) => folded(each) === folded(key));
  if (!known)
    return l10n.t(
      'The key {0} is unknown and ignored. The nearest known key is "{1}"; keys for other tools start with "x-".',
      quoted(key),
      closest(folded(key).slice(0, 40), [...PACK_KEYS]),
    );
  const read = spellingOf(known, written);
  return read === key
    ? undefined
    : l10n.t('The key {0} is ignored, because the pack file also has {1}.', quoted(key), quoted(read));
}

/** An entry of `order` and the name that it means have one key, however the entry was typed or the disk spells it. */
export function orderKeyOf(entry: string): string {
  const bare = entry.trim().replace(/^\.[\\/]|[\\/]$/g, '');
  return bare
    .normalize()
    .toLowerCase()
    .replace(/\.gfl$/, '');
}

/** The level that `cover` names, by its path, however that was typed. */
export function coverAmong(paths: readonly string[], cover: string): string | undefined {
  return paths.find((path) => orderKeyOf(path) === orderKeyOf(cover.replaceAll('\\', '/')));
}
