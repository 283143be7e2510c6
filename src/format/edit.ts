import * as l10n from '@vscode/l10n';
import type { Board } from '../core/board';
import { editBoard, RefusedEdit, type LevelEdit, type ShapeEdit } from '../core/edits';
import type { Size } from '../core/geometry';
import { HEADER_KEYS, type HeaderKey } from '../core/level';
import { mirrorMoves } from '../core/moves';
import { namesAfter, NAMING_KEYS } from './cell-names';
import { EARLIER_BOARD_NOTE, hasComments } from './comments';
import { LineEdits, type EditedLine } from './line-edits';
import { headerEntry, isHeaderKey, readValue } from './header';
import type { ParsedLevel } from './parse';
import { headerLine, rowOf } from './print';
import { joinCells, PADDED, rewriteRow, spacingOf, splitRow, type RowText } from './spacing';
import { commentStart, LINE_BREAK, MAX_FILE_BYTES, trimmedSpan, utf8Length } from './text';
import type { TextEdit } from './types';

export { applyTextEdits } from './text';

/** The row or column that this one was before the edit. It is outside the old board for a new one. */
function sourceOf(edit: ShapeEdit, line: 'row' | 'column', place: number): number {
  if (edit.kind === 'resize') return place - (line === 'row' ? edit.top : edit.left);
  if (edit.kind === 'transform' || edit.line !== line || place < edit.at) return place;
  if (edit.kind === 'remove') return place + 1;
  return place === edit.at ? -1 : place - 1;
}

/** Takes out a line, but not the comment that follows `contentEnd`. */
function removeKeepingComment(line: EditedLine, contentEnd: number): void {
  const text = line.text ?? '';
  const rest = text.slice(contentEnd);
  const comment = rest.slice(commentStart(rest));
  line.text = comment ? text.slice(0, trimmedSpan(text)[0]) + comment : null;
}

/** One gesture's edits, applied in turn to the board and to a draft of the text. */
class Rewrite {
  readonly lineEdits: LineEdits;
  private board: Board;
  /** A row stays a line number until it is touched. */
  private rows: (number | EditedLine)[];
  private readonly header = new Map<HeaderKey, EditedLine>();
  private fileSpacing?: string;
  private hasNotedComments = false;

  constructor(private readonly parsed: ParsedLevel) {
    this.lineEdits = new LineEdits(parsed.text, parsed.lines);
    this.board = parsed.level.board;
    this.rows = [...parsed.rowLines];
    for (const { key, keyRange } of parsed.entries) {
      if (isHeaderKey(key)) this.header.set(key, this.lineEdits.line(keyRange.start.line));
    }
  }

  apply(edit: LevelEdit): void {
    const before = this.board;
    this.board = editBoard(before, edit);
    if (edit.kind === 'header' && edit.outdated) this.outdate(edit.key);
    if (edit.kind === 'header') this.setHeader(edit.key, edit.value);
    else if (edit.kind === 'paint')
      for (const y of new Set(edit.runs.map((run) => run[1]))) this.write(this.row(y), y, (x) => x);
    else if (this.rows.length) this.reshape(edit, before);
    else if (this.board.height) this.writeFirstRows();
  }

  private row(y: number): EditedLine {
    const row = this.rows[y];
    return typeof row === 'number' ? this.lineEdits.line(row) : row;
  }

  private spacing(row: RowText): string {
    const own = spacingOf(row);
    if (own !== undefined) return own;
    for (const line of this.parsed.rowLines) this.fileSpacing ??= spacingOf(splitRow(this.parsed.lines[line]));
    this.fileSpacing ??= PADDED;
    return row.gaps.length && !this.fileSpacing.startsWith(' ') ? PADDED : this.fileSpacing;
  }

  private write(line: EditedLine, y: number, columnSource: (x: number) => number): void {
    const row = splitRow(line.text ?? '');
    line.text = rewriteRow(row, rowOf(this.board, y), this.spacing(row), columnSource);
  }

  private writeFirstRows(): void {
    const { lines, entries } = this.parsed;
    const endsInBlankLine = lines.length > 1 && lines.slice(-2).every((line) => !line.trim());
    if ((entries.length || this.header.size) && !endsInBlankLine) this.lineEdits.append('');
    for (let y = 0; y < this.board.height; y++)
      this.rows.push(this.lineEdits.append(joinCells(rowOf(this.board, y), PADDED)));
  }

  private reshape(edit: ShapeEdit, before: Size): void {
    const old = this.rows.map((_, y) => this.row(y));
    const keepsColumns =
      edit.kind === 'resize' ? !edit.left && !edit.right : edit.kind !== 'transform' && edit.line === 'row';
    const rows: EditedLine[] = [];
    for (let y = 0; y < this.board.height; y++) {
      const kept: EditedLine | undefined = old[sourceOf(edit, 'row', y)];
      if (kept && !keepsColumns) this.write(kept, y, (x) => sourceOf(edit, 'column', x));
      if (kept) rows.push(kept);
      else {
        const neighbour = rows.at(-1) ?? old[0];
        const model = splitRow(neighbour.text ?? '');
        const text = model.indent + joinCells(rowOf(this.board, y), this.spacing(model));
        rows.push(this.lineEdits.insert(y ? 'after' : 'before', neighbour, text));
      }
    }
    const staying = new Set(rows);
    for (const line of old) if (!staying.has(line)) removeKeepingComment(line, 0);
    this.rows = rows;
    this.moveNames(edit, before);
    // Only this mirror has a law: the others change which way the opening settle falls.
    if (edit.kind === 'transform' && edit.transform === 'mirrorLeftRight') this.mirrorIntended();
  }

  private typedValue(key: HeaderKey): string {
    return headerEntry(this.header.get(key)?.text ?? '', 0)?.value ?? '';
  }

  private moveNames(edit: ShapeEdit, before: Size): void {
    for (const key of NAMING_KEYS) {
      const typed = this.typedValue(key);
      const moved = namesAfter(key, typed, before, edit);
      if (moved !== typed) this.setHeader(key, moved ?? null);
    }
  }

  private mirrorIntended(): void {
    const typed = this.typedValue('intended');
    if (!typed) return;
    const mirrored = typed.normalize('NFKC').replace(/[RL]/g, mirrorMoves);
    this.setHeader(
      'intended',
      mirrored.replace(/[rl]/g, (move) => mirrorMoves(move.toUpperCase()).toLowerCase()),
    );
  }

  private outdate(key: HeaderKey): void {
    const { parsed, lineEdits } = this;
    if (!this.hasNotedComments && hasComments(parsed) && !parsed.text.includes(EARLIER_BOARD_NOTE))
      lineEdits.insert('before', lineEdits.line(0), EARLIER_BOARD_NOTE);
    this.hasNotedComments = true;
    const line = this.header.get(key);
    if (!line?.text || !this.typedValue(key)) return;
    line.text = `// earlier ${line.text.trim()}`;
    this.header.delete(key);
  }

  private setHeader(key: HeaderKey, typed: string | null): void {
    const line = this.header.get(key);
    const text = line?.text ?? '';
    const range = headerEntry(text, 0)?.valueRange;
    if (typed === null) {
      if (line && range) removeKeepingComment(line, range.end.character);
      this.header.delete(key);
      return;
    }
    if (LINE_BREAK.test(typed)) throw new RefusedEdit(l10n.t('The value of {0} must fit on one line.', key));
    const value = typed.slice(...trimmedSpan(typed));
    const result = readValue(key, value);
    if ('code' in result) throw new RefusedEdit(result.message);
    if (!line || !range) {
      this.header.set(key, this.addHeaderLine(key, headerLine(key, value)));
      return;
    }
    const before = text.slice(0, range.start.character);
    const after = text.slice(range.end.character);
    const fillsGap = value && range.start.character === range.end.character;
    line.text = fillsGap ? `${before.trimEnd()} ${value}${after && ' '}${after}` : before + value + after;
  }

  /** Beside its neighbours in the table of keys, or else at the top. */
  private addHeaderLine(key: HeaderKey, text: string): EditedLine {
    const place = HEADER_KEYS.indexOf(key);
    const linesOf = (keys: readonly HeaderKey[]): EditedLine[] => keys.flatMap((each) => this.header.get(each) ?? []);
    const earlier = linesOf(HEADER_KEYS.slice(0, place)).at(-1);
    if (earlier) return this.lineEdits.insert('after', earlier, text);
    const later = linesOf(HEADER_KEYS.slice(place)).at(0);
    if (later) return this.lineEdits.insert('before', later, text);
    const firstRow = this.rows.length ? this.row(0) : undefined;
    if (firstRow?.origin !== 0) return this.lineEdits.insert('before', this.lineEdits.line(0), text);
    return this.lineEdits.insert('before', this.lineEdits.insert('before', firstRow, ''), text);
  }
}

/** The text edits for one gesture: none if nothing changes. Throws `RefusedEdit`, with a message for the designer. */
export function textEditsFor(parsed: ParsedLevel, edits: readonly LevelEdit[]): TextEdit[] {
  if (parsed.newerVersion !== undefined) throw new RefusedEdit(parsed.problems[0].message);
  if (parsed.state === 'broken') throw new RefusedEdit(l10n.t('The file has errors. Mend them in the text first.'));
  const rewrite = new Rewrite(parsed);
  for (const edit of edits) rewrite.apply(edit);
  const growth = rewrite.lineEdits.growth();
  const mayPassLimit = growth > 0 && parsed.text.length * 3 + growth > MAX_FILE_BYTES;
  if (mayPassLimit && utf8Length(parsed.text) + growth > MAX_FILE_BYTES) {
    throw new RefusedEdit(l10n.t('This would take the file past the limit of 8 MiB.'));
  }
  return rewrite.lineEdits.textEdits();
}
