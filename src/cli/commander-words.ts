// Commander words its own headings and errors, in English only. These say the same through the catalogue.
import * as l10n from '@vscode/l10n';
import type { HelpConfiguration, Option } from 'commander';
import { commaList, sentences } from '../core/words';
import { errorLine } from './output';

const WIDE = /[\p{Script=Han}\u3000-\u303f\uff01-\uff60]/gu;

const HEADINGS: Readonly<Record<string, (() => string) | undefined>> = {
  'Usage:': () => l10n.t('Usage:'),
  'Arguments:': () => l10n.t('Arguments:'),
  'Options:': () => l10n.t('Options:'),
  'Commands:': () => l10n.t('Commands:'),
};

function optionDescription({ description, argChoices, defaultValue }: Option): string {
  const choices = argChoices && commaList(argChoices.map((choice) => JSON.stringify(choice)));
  const usual = defaultValue === undefined ? undefined : JSON.stringify(defaultValue);
  if (choices && usual) return l10n.t('{0} (choices: {1}, default: {2})', description, choices, usual);
  if (choices) return l10n.t('{0} (choices: {1})', description, choices);
  return usual ? l10n.t('{0} (default: {1})', description, usual) : description;
}

export const SPOKEN_HELP: HelpConfiguration = {
  styleTitle: (heading) => HEADINGS[heading]?.() ?? heading,
  displayWidth: (text) => text.replace(WIDE, '  ').length,
  optionDescription,
};

function advice(text: string): string {
  const choices = /^Allowed choices are (.*)\.$/.exec(text)?.[1];
  return choices ? l10n.t('Allowed choices are {0}.', commaList(choices.split(', '))) : text;
}

const ERRORS: readonly (readonly [RegExp, (...parts: string[]) => string])[] = [
  [/^error: unknown command '(.*)'$/, (name) => errorLine(l10n.t("unknown command '{0}'", name))],
  [/^error: unknown option '(.*)'$/, (flag) => errorLine(l10n.t("unknown option '{0}'", flag))],
  [/^error: missing required argument '(.*)'$/, (name) => errorLine(l10n.t("missing required argument '{0}'", name))],
  [/^error: option '(.*)' argument missing$/, (flag) => errorLine(l10n.t("option '{0}' argument missing", flag))],
  [
    /^error: option '(.*?)' argument '(.*)' is invalid\. (.*)$/,
    (flag, value, cure) =>
      errorLine(sentences(l10n.t("option '{0}' argument '{1}' is invalid.", flag, value), advice(cure))),
  ],
  [
    /^error: command-argument value '(.*)' is invalid for argument '(.*?)'\. (.*)$/,
    (value, name, cure) =>
      errorLine(sentences(l10n.t("command-argument value '{0}' is invalid for argument '{1}'.", value, name), cure)),
  ],
  [
    /^error: option '(.*)' cannot be used with option '(.*)'$/,
    (flag, other) => errorLine(l10n.t("option '{0}' cannot be used with option '{1}'", flag, other)),
  ],
  [
    /^error: too many arguments for '(.*)'\. Expected (\d+) arguments? but got (\d+)\.$/,
    (name, wanted, given) =>
      errorLine(
        wanted === '1'
          ? l10n.t("too many arguments for '{0}'. Expected 1 argument but got {1}.", name, given)
          : l10n.t("too many arguments for '{0}'. Expected {1} arguments but got {2}.", name, wanted, given),
      ),
  ],
  [/^\(Did you mean one of (.*)\?\)$/, (names) => l10n.t('(Did you mean one of {0}?)', commaList(names.split(', ')))],
  [/^\(Did you mean (.*)\?\)$/, (name) => l10n.t('(Did you mean {0}?)', name)],
];

/** One line of an error of commander's. A rare one stays as it is. */
export function spokenError(line: string): string {
  for (const [pattern, words] of ERRORS) {
    const match = pattern.exec(line);
    if (match) return words(...match.slice(1));
  }
  return line;
}
