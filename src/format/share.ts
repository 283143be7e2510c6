import { deflate } from 'pako';
import { base64Of, textOf, unpacked } from './bytes';
import { formatText } from './format';
import { firstError, parseLevel } from './parse';
import { LINE_BREAK, MAX_FILE_BYTES, SPACES } from './text';

const PREFIX = 'GFL1:';
/** Room for a file at the limit that does not compress at all, and for line breaks in its code. */
export const MAX_CODE_LENGTH = 2 * MAX_FILE_BYTES;
const OTHER_GAME = 'A code from the original Grainfall game, which also starts with GFL1:, may be the cause.';
const PAST_LIMIT = 'This share code holds more than the limit of 8 MiB.';
/** Chat and documents put quotes around a code, and white space anywhere in it. */
const WRAPPING = new RegExp(`[${SPACES}\`"'“”‘’]+`, 'g');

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

/** Whether it was meant as a code, of any version. It may still be damaged. */
export function looksLikeShareCode(text: string): boolean {
  return /^GFL\d+:/.test(text.slice(0, 1000).replace(WRAPPING, ''));
}

function decoded(payload: string): string {
  const bytes = unpacked(payload.replaceAll('-', '+').replaceAll('_', '/'), 'zlib', MAX_FILE_BYTES);
  if (bytes === 'too large') throw new BadShareCode(PAST_LIMIT);
  if (bytes === 'damaged') {
    throw new BadShareCode(`This share code is damaged or cut short: copy the whole of it again. ${OTHER_GAME}`);
  }
  const text = textOf(bytes);
  if (text === undefined) throw new BadShareCode(`This share code does not hold text. ${OTHER_GAME}`);
  return text.replace(/^\ufeff/, '');
}

/** The file in a code. Throws `BadShareCode`. */
export function textOfShareCode(code: string): string {
  if (code.length > MAX_CODE_LENGTH) throw new BadShareCode(PAST_LIMIT);
  const bare = code.replace(WRAPPING, '');
  if (!looksLikeShareCode(bare)) throw new BadShareCode(`This is not a share code: one starts with ${PREFIX}`);
  if (!bare.startsWith(PREFIX)) {
    throw new BadShareCode('This share code is of another version. Update Grainfall Level Editor to import it.');
  }
  const text = decoded(bare.slice(PREFIX.length));
  const { valid, newerVersion, problems } = parseLevel(text);
  if (valid || newerVersion !== undefined) return text;
  const cause = firstError(problems);
  throw new BadShareCode(`This share code does not hold a level. ${cause} ${OTHER_GAME}`);
}
