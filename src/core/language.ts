import * as l10n from '@vscode/l10n';

export interface Language {
  /** As VS Code names it: `en`, `zh-cn`. */
  readonly id: string;
  /** Translations by their English, as in `l10n/bundle.l10n.*.json`. */
  readonly catalogue: Readonly<Record<string, string>>;
}

export const ENGLISH: Language = { id: 'en', catalogue: {} };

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
