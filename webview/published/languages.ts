import { LANGUAGE_IDS, type LanguageId } from '../../src/core/language';

/** The first of the browser's languages that the game has, in any region. */
export function preferredLanguage(tags: readonly string[]): LanguageId {
  const base = (tag: string): string => tag.toLowerCase().split('-')[0];
  return tags.flatMap((tag) => LANGUAGE_IDS.filter((id) => base(id) === base(tag))).at(0) ?? 'en';
}
