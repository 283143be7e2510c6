import { comparePositions, LINE_BREAK, rangeOn, utf8Length } from './text';
import type { TextEdit } from './types';

export interface EditedLine {
  /** The line of the file in whose place it stands. */
  readonly origin: number;
  /** Null once it is removed. */
  text: string | null;
}

/** Changes to a file's lines, kept only for the lines that were asked for, and given back as text edits. */
export class LineEdits {
  private readonly places = new Map<number, { own: EditedLine; lines: EditedLine[] }>();
  private readonly lineBreak: string;
  /** The width of the byte-order mark, which stays first whatever happens to the first line. */
  private readonly mark: number;

  constructor(
    text: string,
    private readonly original: readonly string[],
  ) {
    this.lineBreak = LINE_BREAK.exec(text)?.[0] ?? '\n';
    this.mark = text.startsWith('\ufeff') ? 1 : 0;
  }

  line(origin: number): EditedLine {
    return this.place(origin).own;
  }

  insert(side: 'before' | 'after', neighbour: EditedLine, text: string): EditedLine {
    const { lines } = this.place(neighbour.origin);
    const added = { origin: neighbour.origin, text };
    lines.splice(lines.indexOf(neighbour) + (side === 'after' ? 1 : 0), 0, added);
    return added;
  }

  /** Adds a line at the end of the file, which then ends in a line break. */
  append(text: string): EditedLine {
    const { lines } = this.place(this.original.length - 1);
    const last = lines[lines.length - 1];
    return this.insert('before', last.text === '' ? last : this.insert('after', last, ''), text);
  }

  /** The bytes that the file gains. */
  growth(): number {
    let bytes = 0;
    for (const origin of this.places.keys()) {
      const text = this.textAt(origin);
      bytes += (text === undefined ? -this.lineBreak.length : utf8Length(text)) - utf8Length(this.originalAt(origin));
    }
    return bytes;
  }

  /** In the order of the text. They neither overlap nor touch. */
  textEdits(): TextEdit[] {
    const edits: TextEdit[] = [];
    const add = (edit: TextEdit): void => {
      const last = edits.at(-1);
      if (last && comparePositions(last.range.end, edit.range.start) === 0) {
        edits[edits.length - 1] = {
          range: { start: last.range.start, end: edit.range.end },
          newText: last.newText + edit.newText,
        };
      } else edits.push(edit);
    };
    const origins = [...this.places.keys()].sort((first, second) => first - second);
    // Lines removed from the very end have no line break after them, so they take the one before.
    let removedEnd = this.original.length;
    while (removedEnd > 0 && this.textAt(removedEnd - 1) === undefined) removedEnd--;
    for (const line of origins) {
      const text = this.textAt(line);
      const start = { line, character: this.startOf(line) };
      if (text !== undefined) {
        if (text !== this.originalAt(line)) add(this.difference(line, text));
      } else if (line < removedEnd) add({ range: { start, end: { line: line + 1, character: 0 } }, newText: '' });
      else {
        const before = line > 0 ? { line: line - 1, character: this.original[line - 1].length } : start;
        add({ range: { start: before, end: { line, character: this.original[line].length } }, newText: '' });
      }
    }
    return edits;
  }

  private startOf(line: number): number {
    return line === 0 ? this.mark : 0;
  }

  private originalAt(line: number): string {
    return this.original[line].slice(this.startOf(line));
  }

  /** What now stands in place of a line; undefined if nothing does. */
  private textAt(origin: number): string | undefined {
    const texts = this.places.get(origin)?.lines.flatMap(({ text }) => text ?? []) ?? [this.originalAt(origin)];
    return texts.length ? texts.join(this.lineBreak) : undefined;
  }

  private place(origin: number): { own: EditedLine; lines: EditedLine[] } {
    let place = this.places.get(origin);
    if (!place) {
      const own = { origin, text: this.originalAt(origin) };
      this.places.set(origin, (place = { own, lines: [own] }));
    }
    return place;
  }

  private difference(line: number, after: string): TextEdit {
    const before = this.originalAt(line);
    const shorter = Math.min(before.length, after.length);
    let head = 0;
    while (head < shorter && before[head] === after[head]) head++;
    if (/[\ud800-\udbff]/.test(before.charAt(head - 1))) head--;
    let tail = 0;
    while (tail < shorter - head && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
    if (/[\udc00-\udfff]/.test(before.charAt(before.length - tail))) tail--;
    const start = this.startOf(line);
    return {
      range: rangeOn(line, start + head, start + before.length - tail),
      newText: after.slice(head, after.length - tail),
    };
  }
}
