import { parseArgs } from 'node:util';
import * as l10n from '@vscode/l10n';
import { InvalidArgumentError, Option } from 'commander';
import chinese from '../../l10n/bundle.l10n.zh-cn.json';
import { ENGLISH, type Language } from '../core/language';
import { listed } from '../core/words';

const LANGUAGES: readonly Language[] = [ENGLISH, { id: 'zh-cn', catalogue: chinese }];

function languageNamed(typed: string): Language | undefined {
  return LANGUAGES.find(({ id }) => id === typed.toLowerCase());
}

/** Read ahead of the call, since the help is worded before it is parsed. The locale has no say, so no script changes. */
export function languageOfCall(args: readonly string[]): Language {
  const { lang } = parseArgs({ args: [...args], options: { lang: { type: 'string' } }, strict: false }).values;
  return languageNamed(String(lang)) ?? ENGLISH;
}

export function languageOption(): Option {
  const ids = listed(
    LANGUAGES.map(({ id }) => id),
    'or',
  );
  return new Option('--lang <language>', l10n.t('the language of messages: {0} (default: en)', ids)).argParser(
    (typed) => {
      if (languageNamed(typed)) return typed;
      throw new InvalidArgumentError(l10n.t('Choose {0}.', ids));
    },
  );
}
