import type { ParsedLevel } from './parse';
import { commentStart } from './text';

/** In English, as all that goes into a file is. */
export const EARLIER_BOARD_NOTE = '// The board was replaced. Comments from before then may no longer be true.';

/** Where each line's comment starts, or its length where it has none. A header's text may hold `//` itself. */
function commentStarts({ lines, entries }: ParsedLevel): number[] {
  const valueEnds = new Map(entries.map(({ valueRange: { end } }) => [end.line, end.character]));
  return lines.map((text, line) => {
    const from = valueEnds.get(line) ?? 0;
    return from + commentStart(text.slice(from));
  });
}

export function hasComments(parsed: ParsedLevel): boolean {
  return commentStarts(parsed).some((start, line) => start < parsed.lines[line].length);
}

export function withoutComments(parsed: ParsedLevel): string {
  const starts = commentStarts(parsed);
  const lines = parsed.lines.flatMap((text, line) =>
    starts[line] === text.length ? text : text.slice(0, starts[line]).trimEnd() || [],
  );
  return lines.join(parsed.text.includes('\r\n') ? '\r\n' : '\n').replace(/^[\r\n]+/, '');
}
