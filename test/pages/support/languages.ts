import english from '../../../l10n/bundle.l10n.json';
import { ENGLISH } from '../../../src/core/language';
import { CHINESE } from '../../support/languages';

const SMALL = 'áƀçðéƒĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýž';

/** The same words with no ASCII letter: "Move {0}" becomes "Ḿóṽé {0}". Placeholders, icons and link targets stay. */
export function pseudo(message: string) {
  return message.replace(/\{\w+\}|\$\([\w~-]+\)|\]\([^)]*\)|[a-z]/gi, (found) => {
    if (found.length > 1) return found;
    const letter = SMALL[found.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0)];
    return found === found.toLowerCase() ? letter : letter.toUpperCase();
  });
}

const catalogue = Object.fromEntries(
  Object.entries<string | { message: string }>(english).map(([key, entry]) => [
    key,
    pseudo(typeof entry === 'string' ? entry : entry.message),
  ]),
);

export const LANGUAGES = { en: ENGLISH, 'zh-cn': CHINESE, pseudo: { id: 'en-XA', catalogue } };
