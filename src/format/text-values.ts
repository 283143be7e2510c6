// In a value that is text, `//` may be text or a private comment. `\//` and the strokes of an address are text.

/** From the last letters before an address's colon to its end. TextMate reads this pattern too. */
export const ADDRESS =
  '(?:[Hh][Tt][Tt][Pp][Ss]?://+|[a-z0-9]://+(?=[A-Za-z0-9]))' + '(?:/{0,9}[!-.0-\\[\\]-~]){0,2000}';
const STROKES = new RegExp(`${ADDRESS}|\\\\?//+`, 'g');

/** What a value in a file says. */
export function readText(typed: string): string {
  return typed.replaceAll('\\//', '//');
}

/** Where the first `//` stands that may start a comment, or -1. */
export function maybeCommentAt(typed: string): number {
  if (!typed.includes('//')) return -1;
  for (const { 0: match, index } of typed.matchAll(STROKES)) if (match.startsWith('/')) return index;
  return -1;
}

/** How a file spells a text that is meant whole. */
export function escapedText(text: string): string {
  return text.replace(STROKES, (match) => (match.includes(':') ? match : `\\${match}`));
}

/** The spelling of a text that replaces `oldTyped`. A doubtful comment that is still at its end stays in doubt. */
export function retypedText(text: string, oldTyped = ''): string {
  const at = maybeCommentAt(oldTyped);
  const rest = at < 0 ? '' : readText(oldTyped.slice(at));
  if (!rest || !text.endsWith(rest)) return escapedText(text);
  const kept = escapedText(text.slice(0, -rest.length)) + oldTyped.slice(at);
  return readText(kept) === text ? kept : escapedText(text);
}
