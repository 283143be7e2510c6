import type { TextEdit, TextPosition, TextRange } from './types';

export const MAX_FILE_BYTES = 8 * 1024 * 1024;
export const LINE_BREAK = /\r\n|\r|\n/;

/** What counts as white space, as the inside of a character class: `\s` and the spaces that it leaves out. */
export const SPACES = '\\s\\u0085\\u180e\\u200b\\u2060';
const SPACE = new RegExp(`[${SPACES}]`);

export function isSpace(character: string): boolean {
  return SPACE.test(character);
}

/** The part of a line between two columns, without the white space at either end. */
export function trimmedSpan(line: string, start = 0, end = line.length): [start: number, end: number] {
  while (start < end && isSpace(line[start])) start++;
  while (end > start && isSpace(line[end - 1])) end--;
  return [start, end];
}

/** Where a line's comment starts, or its length if it has none. */
export function commentStart(line: string): number {
  const start = line.indexOf('//');
  return start < 0 ? line.length : start;
}

export function rangeOn(line: number, start: number, end = start): TextRange {
  return { start: { line, character: start }, end: { line, character: end } };
}

export function comparePositions(first: TextPosition, second: TextPosition): number {
  return first.line - second.line || first.character - second.character;
}

export function utf8Length(text: string): number {
  if (!/[\u0080-\uffff]/.test(text)) return text.length;
  let bytes = text.length;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code >= 0x80) bytes += code < 0x800 || (code >= 0xd800 && code < 0xe000) ? 1 : 2;
  }
  return bytes;
}

/** Spells out whatever could steer a terminal, break a line or reorder the text around it. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, (character) => `<${codePointName(character)}>`);
}

export function codePointName(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

const QUOTE_LENGTH = 24;

/** The user's own text, short and safe, for use in a message. */
export function quoted(text: string): string {
  const start = [...text.slice(0, QUOTE_LENGTH * 2)].slice(0, QUOTE_LENGTH).join('');
  return `"${printable(start)}${start.length < text.length ? '…' : ''}"`;
}

/** Applies edits that do not overlap, all placed in the text as it was. */
export function applyTextEdits(text: string, edits: readonly TextEdit[]): string {
  const lineStarts = [0];
  for (const match of text.matchAll(new RegExp(LINE_BREAK, 'g'))) lineStarts.push(match.index + match[0].length);
  const offsetOf = ({ line, character }: TextPosition): number => (lineStarts[line] ?? text.length) + character;
  let result = '';
  let done = 0;
  for (const { range, newText } of [...edits].sort((a, b) => comparePositions(a.range.start, b.range.start))) {
    if (offsetOf(range.start) < done) throw new RangeError('Text edits overlap.');
    result += text.slice(done, offsetOf(range.start)) + newText;
    done = offsetOf(range.end);
  }
  return result + text.slice(done);
}
