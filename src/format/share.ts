import * as l10n from '@vscode/l10n';
import { sentences } from '../core/words';
import { textOf } from './bytes';
import { codesAmong, payloadBytes, payloadOf } from './codes';
import { formatText } from './format';
import { firstError, parseLevel } from './parse';
import { LINE_BREAK, MAX_FILE_BYTES } from './text';

const PREFIX = 'GFL1:';
/** Room for a file at the limit that does not compress at all, and for line breaks in its code. */
export const MAX_CODE_LENGTH = 2 * MAX_FILE_BYTES;
const otherGame = (): string =>
  l10n.t('A code from the original Grainfall game, which also starts with GFL1:, may be the cause.');
const pastLimit = (): string => l10n.t('This share code holds more than the limit of 8 MiB.');
/** Bounds the work on a text that is full of prefixes. */
const MAX_CODES_TRIED = 8;

/** Its message is for the designer. */
export class BadShareCode extends Error {
  override readonly name = 'BadShareCode';
}

/** The same code whatever the file's spacing, line endings or byte-order mark. */
export function shareCodeOf(text: string): string {
  const lines = formatText(text.replace(/^\ufeff/, '')).split(LINE_BREAK);
  return PREFIX + payloadOf(lines.join('\n'));
}

function codesIn(text: string): string[] {
  return codesAmong(text, 'GFL').slice(0, MAX_CODES_TRIED);
}

/** Whether it was meant as a code, of any version, which may still be damaged. A level that quotes one is a level. */
export function looksLikeShareCode(text: string): boolean {
  return codesIn(text.slice(0, MAX_CODE_LENGTH)).length > 0 && !parseLevel(text).valid;
}

function decoded(payload: string): string {
  const bytes = payloadBytes(payload, MAX_FILE_BYTES);
  if (bytes === 'too large') throw new BadShareCode(pastLimit());
  if (bytes === 'damaged') {
    throw new BadShareCode(
      sentences(l10n.t('This share code is damaged or cut short: copy the whole of it again.'), otherGame()),
    );
  }
  const text = textOf(bytes);
  if (text === undefined) throw new BadShareCode(sentences(l10n.t('This share code does not hold text.'), otherGame()));
  return text.replace(/^\ufeff/, '');
}

function levelTextOf(bare: string): string {
  if (!bare.startsWith(PREFIX)) {
    throw new BadShareCode(
      l10n.t('This share code is of another version. Update Grainfall Level Editor to import it.'),
    );
  }
  const text = decoded(bare.slice(PREFIX.length));
  const { valid, newerVersion, problems } = parseLevel(text);
  if (valid || newerVersion !== undefined) return text;
  const cause = firstError(problems);
  throw new BadShareCode(sentences(l10n.t('This share code does not hold a level.'), cause, otherGame()));
}

/** The file in a code, which may stand among other words. Throws `BadShareCode`. */
export function textOfShareCode(pasted: string): string {
  if (pasted.length > MAX_CODE_LENGTH) throw new BadShareCode(pastLimit());
  const texts = new Set<string>();
  let refusal: BadShareCode | undefined;
  for (const code of codesIn(pasted)) {
    try {
      texts.add(levelTextOf(code));
    } catch (error) {
      if (!(error instanceof BadShareCode)) throw error;
      refusal ??= error;
    }
    if (texts.size > 1) throw new BadShareCode(l10n.t('This text holds more than one share code. Copy one at a time.'));
  }
  if (texts.size === 0)
    throw refusal ?? new BadShareCode(l10n.t('This is not a share code: one starts with {0}', PREFIX));
  return [...texts][0];
}
