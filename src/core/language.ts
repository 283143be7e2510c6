import * as l10n from '@vscode/l10n';

export interface Language {
  /** As VS Code names it: `en`, `zh-cn`. */
  readonly id: string;
  /** Translations by their English, as in `l10n/bundle.l10n.*.json`. */
  readonly catalogue: Readonly<Record<string, string>>;
}

/** By VS Code's name for each. `tag` is for `<html lang>`, and `cannotRun` is what a page says when it cannot run. */
export const LANGUAGE_TABLE = {
  en: {
    tag: 'en-GB',
    cannotRun: 'This game could not run here. Open it in an up-to-date browser, with JavaScript on.',
  },
  'zh-cn': { tag: 'zh-cn', cannotRun: '游戏无法在这里运行。请用较新的浏览器打开，并启用 JavaScript。' },
} as const satisfies Record<string, { tag: string; cannotRun: string }>;

export type LanguageId = keyof typeof LANGUAGE_TABLE;
export const LANGUAGE_IDS = Object.keys(LANGUAGE_TABLE) as LanguageId[];

export const ENGLISH: Language = { id: 'en', catalogue: {} };

/** `read` is given a path in the package, so a catalogue is shipped once and is in no bundle. */
export async function loadLanguage(id: LanguageId, read: (path: string) => Promise<string>): Promise<Language> {
  if (id === 'en') return ENGLISH;
  return { id, catalogue: JSON.parse(await read(`l10n/bundle.l10n.${id}.json`)) as Language['catalogue'] };
}

let spoken = ENGLISH;

/** Sets the language of every `l10n.t` in this thread. A pool hands it on to its workers. */
export function speak(language: Language): void {
  spoken = language;
  l10n.config({ contents: language.catalogue });
}

export function spokenLanguage(): Language {
  return spoken;
}

/** For words that go into a file, whose bytes never depend on the language. */
export function inEnglish<Result>(make: () => Result): Result {
  const before = spoken;
  speak(ENGLISH);
  try {
    return make();
  } finally {
    speak(before);
  }
}
