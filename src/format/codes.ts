// What the codes of levels, playtests and stars have in common: a prefix, then zlib in URL-safe base64.
import { deflate } from 'pako';
import { halfWidth } from '../core/typed';
import { base64Of, unpacked } from './bytes';

/** What chat, mail and forums put in a code: line breaks, quote marks and escapes, in plain text or in HTML. */
const WRAPPING = /&#?\w{1,8};|<\/?(?:w?br|p|div) ?\/?>|[^\w+/:-]/gi;

/** How zlib's header reads in base64, at the two levels that we pack at. It shows a code whose colon was lost. */
const PAYLOAD_START = 'eN[o-r]|eJ[w-z]';

/** On rows of cells, zlib's best level takes some twenty times as long as its usual one, to save an eighth. */
const LONGEST_PACKED_HARD = 32 * 1024;

export function payloadOf(text: string): string {
  const base64 = base64Of(deflate(text, { level: text.length > LONGEST_PACKED_HARD ? 6 : 9 }));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/**
 * Everything in a text that starts as a code of this kind does, of any version. Each runs on into any words after it,
 * which do no harm: the compressed stream marks its own end.
 */
export function codesAmong(text: string, kind: 'GFL' | 'GFP' | 'GFS'): string[] {
  // Smart punctuation makes one dash of two hyphens.
  const bare = halfWidth(text.replace(/[–—]/g, '--'))
    .replace(WRAPPING, '')
    .replace(new RegExp(`${kind}(\\d{1,9})(?::|(?=${PAYLOAD_START}))`, 'gi'), `${kind}$1:`);
  return [...new Set(bare.match(new RegExp(`${kind}\\d+:.*?(?=${kind}\\d+:|:|$)`, 'g')))];
}

export function payloadBytes(payload: string, limit: number): ReturnType<typeof unpacked> {
  // One character over holds no whole byte, so it can only belong to a word after the code.
  const whole = payload.length % 4 === 1 ? payload.slice(0, -1) : payload;
  return unpacked(whole.replaceAll('-', '+').replaceAll('_', '/'), 'zlib', limit);
}
