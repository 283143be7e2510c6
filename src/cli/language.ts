import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import * as l10n from '@vscode/l10n';
import { InvalidArgumentError, Option } from 'commander';
import { LANGUAGE_IDS, loadLanguage, type Language, type LanguageId } from '../core/language';
import { listed } from '../core/words';

function languageNamed(typed: string): LanguageId | undefined {
  return LANGUAGE_IDS.find((id) => id === typed.toLowerCase());
}

/** Reads `--lang` before the other arguments, since the help needs it. The locale is ignored, so scripts see one output. */
export function languageOfCall(args: readonly string[], dist: string): Promise<Language> {
  const { lang } = parseArgs({ args: [...args], options: { lang: { type: 'string' } }, strict: false }).values;
  return loadLanguage(languageNamed(String(lang)) ?? 'en', (path) => readFile(join(dist, '..', path), 'utf8'));
}

export function languageOption(): Option {
  const ids = listed(LANGUAGE_IDS, 'or');
  return new Option('--lang <language>', l10n.t('the language of messages: {0} (default: en)', ids)).argParser(
    (typed) => {
      if (languageNamed(typed)) return typed;
      throw new InvalidArgumentError(l10n.t('Choose {0}.', ids));
    },
  );
}
