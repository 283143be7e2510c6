/** What a Chinese input method gives for a key, where that is not the key's own full-width form. */
const PUNCTUATION: Readonly<Record<string, string>> = {
  '\u3000': ' ',
  '。': '.',
  '、': ', ',
  '【': '[',
  '】': ']',
  '——': '-',
};
const WIDE = new RegExp(`[！-～]|${Object.keys(PUNCTUATION).join('|')}`, 'g');

/** Full-width digits, letters, signs and spaces as the plain ones. Not for text that is kept, such as a title. */
export function halfWidth(typed: string): string {
  return typed.replace(WIDE, (wide) => PUNCTUATION[wide] ?? wide.normalize('NFKC'));
}
