import { deflate, Inflate, Z_OK } from 'pako';
import { formatText } from './format';
import { parseLevel } from './parse';
import { LINE_BREAK, MAX_FILE_BYTES, SPACES } from './text';

// Every host has these, but this layer compiles without the types of any.
declare function atob(base64: string): string;
declare function btoa(binary: string): string;
declare const TextDecoder: new (label: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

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

function damaged(): BadShareCode {
  return new BadShareCode(`This share code is damaged or cut short: copy the whole of it again. ${OTHER_GAME}`);
}

/** The same code whatever the file's spacing, line endings or byte-order mark. */
export function shareCodeOf(text: string): string {
  const lines = formatText(text.replace(/^\ufeff/, '')).split(LINE_BREAK);
  const binary = Array.from(deflate(lines.join('\n'), { level: 9 }), (byte) => String.fromCharCode(byte)).join('');
  return PREFIX + btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Whether it was meant as a code, of any version. It may still be damaged. */
export function looksLikeShareCode(text: string): boolean {
  return /^GFL\d+:/.test(text.slice(0, 1000).replace(WRAPPING, ''));
}

function bytesOf(payload: string): Uint8Array {
  try {
    const binary = atob(payload.replaceAll('-', '+').replaceAll('_', '/'));
    return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  } catch {
    throw damaged();
  }
}

function inflated(bytes: Uint8Array): Uint8Array {
  const inflater = new Inflate({ windowBits: 15 });
  let size = 0;
  inflater.onData = (chunk): void => {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw new BadShareCode(PAST_LIMIT);
    inflater.chunks.push(chunk);
  };
  inflater.push(bytes, true);
  if (!inflater.ended || inflater.err !== Z_OK) throw damaged();
  return inflater.result;
}

function decoded(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new BadShareCode(`This share code does not hold text. ${OTHER_GAME}`);
  }
}

/** The file in a code. Throws `BadShareCode`. */
export function textOfShareCode(code: string): string {
  if (code.length > MAX_CODE_LENGTH) throw new BadShareCode(PAST_LIMIT);
  const bare = code.replace(WRAPPING, '');
  if (!looksLikeShareCode(bare)) throw new BadShareCode(`This is not a share code: one starts with ${PREFIX}`);
  if (!bare.startsWith(PREFIX)) {
    throw new BadShareCode('This share code is of another version. Update Grainfall Level Editor to import it.');
  }
  const text = decoded(inflated(bytesOf(bare.slice(PREFIX.length))));
  const { valid, newerVersion, problems } = parseLevel(text);
  if (valid || newerVersion !== undefined) return text;
  const cause = problems.find(({ severity }) => severity === 'error')?.message;
  throw new BadShareCode(`This share code does not hold a level. ${cause} ${OTHER_GAME}`);
}
