import { createScanner } from 'jsonc-parser';

/** Far more than any file of ours needs, and far less than overflows the stack of a reader or a writer. */
export const MAX_JSON_DEPTH = 64;

/** Where JSON, with or without comments, first nests too deeply. Ask before anything that recurses reads it. */
export function tooDeepAt(text: string): number | undefined {
  const scanner = createScanner(text, true);
  const closers: string[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    const first = text[offset];
    // A reader that recovers from errors skips a bracket of the wrong kind, and stays as deep as it was.
    if (first === closers.at(-1)) closers.pop();
    else if ((first === '[' || first === '{') && closers.push(first === '[' ? ']' : '}') > MAX_JSON_DEPTH)
      return offset;
  }
  return undefined;
}
