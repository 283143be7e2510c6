import { ENGLISH, type Language } from '../../src/core/language';
import { LANGUAGE_ELEMENT } from '../../src/protocol/page-language';

/** The language that this page's HTML carries. */
export function embeddedLanguage(): Language {
  const json = document.getElementById(LANGUAGE_ELEMENT)?.textContent;
  return json ? (JSON.parse(json) as Language) : ENGLISH;
}
