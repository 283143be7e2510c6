import * as l10n from '@vscode/l10n';
import { deflate } from 'pako';
import { sentences } from '../core/words';
import { base64Of, textOf, unpacked } from './bytes';
import { formatText } from './format';
import { firstError, parseLevel } from './parse';
import { LINE_BREAK, MAX_FILE_BYTES } from './text';

const PREFIX = 'GFL1:';
/** Room for a file at the limit that does not compress at all, and for line breaks in its code. */
export const MAX_CODE_LENGTH = 2 * MAX_FILE_BYTES;
const otherGame = (): string =>
  l10n.t('A code from the original Grainfall game, which also starts with GFL1:, may be the cause.');
const pastLimit = (): string => l10n.t('This share code holds more than the limit of 8 MiB.');
/** What chat, mail and forums put in a code: line breaks, quote marks and escapes, in plain text or in HTML. */
const WRAPPING = /&#?\w{1,8};|<\/?(?:w?br|p|div) ?\/?>|[^\w+/:-]/gi;
/** It runs on into any words after it, which do no harm: the compressed stream marks its own end. */
const CODE = /GFL\d+:.*?(?=GFL\d+:|:|$)/g;
/** Bounds the work on a text that is full of prefixes. */
const MAX_CODES_TRIED = 8;

/** Its message is for the designer. */
export class BadShareCode extends Error {
  override readonly name = 'BadShareCode';
}

/** The same code whatever the file's spacing, line endings or byte-order mark. */
export function shareCodeOf(text: string): string {
  const lines = formatText(text.replace(/^\ufeff/, '')).split(LINE_BREAK);
  const base64 = base64Of(deflate(lines.join('\n'), { level: 9 }));
  return PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Everything in a text that starts as a code does. */
function codesIn(text: string): string[] {
  // Smart punctuation makes one dash of two hyphens.
  const bare = text.replace(/[–—]/g, '--').replace(WRAPPING, '');
  return [...new Set(bare.match(CODE))].slice(0, MAX_CODES_TRIED);
}

/** Whether it was meant as a code, of any version, which may still be damaged. A level that quotes one is a level. */
export function looksLikeShareCode(text: string): boolean {
  return codesIn(text.slice(0, MAX_CODE_LENGTH)).length > 0 && !parseLevel(text).valid;
}

function decoded(payload: string): string {
  // One character over holds no whole byte, so it can only belong to a word after the code.
  const whole = payload.length % 4 === 1 ? payload.slice(0, -1) : payload;
  const bytes = unpacked(whole.replaceAll('-', '+').replaceAll('_', '/'), 'zlib', MAX_FILE_BYTES);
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
