import { isHeaderKey } from './header';
import { parseLevel, type ParsedLevel } from './parse';
import { rowOf } from './print';
import { joinCells, PADDED } from './spacing';
import { applyTextEdits, commentStart, LINE_BREAK, MAX_FILE_BYTES, rangeOn, trimmedSpan, utf8Length } from './text';
import type { HeaderEntry, TextEdit } from './types';

function trimmed(text: string): string {
  return text.slice(...trimmedSpan(text));
}

function spaced(...parts: string[]): string {
  return parts.filter(Boolean).join(' ');
}

function formattedEntry(line: string, { key, value, keyRange, valueRange }: HeaderEntry): string {
  // Another tool may care about the case of its own key.
  const name = isHeaderKey(key) ? key : line.slice(keyRange.start.character, keyRange.end.character);
  return spaced(`${name}:`, value, trimmed(line.slice(valueRange.end.character)));
}

/** None for a file with errors, where what each line means is a guess, or one that would grow past the size limit. */
export function formatEdits({ state, text, lines, entries, rowLines, level, problems }: ParsedLevel): TextEdit[] {
  if (state === 'broken') return [];
  const entryOn = new Map(entries.map((entry) => [entry.keyRange.start.line, entry]));
  const rowOn = new Map(rowLines.map((line, y) => [line, y]));
  // Spacing out a row that may be a title would hide the warning about it.
  for (const { code, range } of problems) if (code === 'word-row') rowOn.delete(range.start.line);

  const formatted = (content: string, line: number): string => {
    const entry = entryOn.get(line);
    if (entry) return formattedEntry(content, entry);
    const y = rowOn.get(line);
    if (y === undefined) return trimmed(content);
    return spaced(joinCells(rowOf(level.board, y), PADDED), trimmed(content.slice(commentStart(content))));
  };

  const lineBreak = LINE_BREAK.exec(text)?.[0] ?? '\n';
  const edits: TextEdit[] = [];
  let bytes = utf8Length(text);
  lines.forEach((content, line) => {
    const start = line === 0 && content.startsWith('\ufeff') ? 1 : 0;
    const before = content.slice(start);
    const result = formatted(content, line);
    const newText = result && line === lines.length - 1 ? result + lineBreak : result;
    if (newText === before) return;
    bytes += utf8Length(newText) - utf8Length(before);
    edits.push({ range: rangeOn(line, start, content.length), newText });
  });
  return bytes > MAX_FILE_BYTES ? [] : edits;
}

export function formatText(text: string): string {
  return applyTextEdits(text, formatEdits(parseLevel(text)));
}
