import { LANGUAGE_TABLE, type Language } from '../core/language';

export const LANGUAGE_ELEMENT = 'language';

/** For `<html lang>`, which chooses a screen reader's voice and the shapes of Han characters. */
export function languageTag({ id }: Language): string {
  return Object.entries(LANGUAGE_TABLE).find(([each]) => each === id)?.[1].tag ?? id;
}

/** The language as data in a page's own HTML, so that its first frame is already translated. It never runs. */
export function languageElement(language: Language): string {
  const json = JSON.stringify(language).replaceAll('<', '\\u003c');
  return `<script type="application/json" id="${LANGUAGE_ELEMENT}">${json}</script>`;
}
