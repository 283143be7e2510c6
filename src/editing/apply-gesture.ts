import * as l10n from '@vscode/l10n';
import { sameBoard } from '../core/board';
import { editBoard, RefusedEdit, type LevelEdit } from '../core/edits';
import { applyTextEdits, textEditsFor } from '../format/edit';
import type { ParsedLevel } from '../format/parse';
import type { TextEdit } from '../format/types';
import type { LiveLevel } from './live-level';
import { readOnlyReason, type LevelFile } from './level-file';

const MOST_ATTEMPTS = 8;

function replacingAll({ lines }: ParsedLevel, newText: string): TextEdit {
  const end = { line: lines.length - 1, character: lines[lines.length - 1].length };
  return { range: { start: { line: 0, character: 0 }, end }, newText };
}

/** Gestures that each take the place of the last, as the keys of a typed width do: "1" must not crop what "12" keeps. */
export interface Series {
  readonly start: ParsedLevel;
  /** The text that the last of them left. */
  readonly text: string;
}

interface Gesture {
  readonly edits: readonly LevelEdit[];
  readonly pasted?: string;
}

function textEditsOf(parsed: ParsedLevel, { edits, pasted }: Gesture, series?: Series): TextEdit[] {
  if (pasted !== undefined && !parsed.text.trim()) return [replacingAll(parsed, pasted)];
  if (!series || series.start.text === parsed.text) return textEditsFor(parsed, edits);
  if (series.text !== parsed.text)
    throw new RefusedEdit(l10n.t('The file kept changing while this change was being written.'));
  const text = applyTextEdits(series.start.text, textEditsFor(series.start, edits));
  return text === parsed.text ? [] : [replacingAll(parsed, text)];
}

/** Writes the text over itself, in place of a key that undo must not bring back. A refusal shows when the key is written. */
export async function markUnsaved(level: LiveLevel, file: LevelFile): Promise<void> {
  if (readOnlyReason(level, file)) return;
  await file.write([replacingAll(level.parsed, level.parsed.text)]).catch(() => false);
}

/** Writes one gesture as one step of undo. Throws `RefusedEdit`. Call it only from the document's edit queue. */
export async function applyGesture(
  level: LiveLevel,
  file: LevelFile,
  gesture: Gesture,
  series?: Series,
): Promise<void> {
  for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
    const obstacle = file.isClosed() ? l10n.t('The file has been closed.') : readOnlyReason(level, file);
    if (obstacle) throw new RefusedEdit(obstacle);
    const { parsed, version } = level;
    const textEdits = textEditsOf(parsed, gesture, series);
    if (textEdits.length === 0) return;
    const painted = gesture.edits.reduce(editBoard, (series?.start ?? parsed).level.board);
    if (await level.whileWriting(painted, () => file.write(textEdits))) {
      // After any further version, someone else has had a say in the board.
      if (level.version !== version + 1) return;
      if (sameBoard(level.parsed.level.board, painted)) return;
      throw new Error(l10n.t('The file does not hold the board that was painted. Undo takes the change back.'));
    }
    if (level.document.version === version)
      throw new RefusedEdit(l10n.t('VS Code did not accept the change. The file may be read-only.'));
  }
  throw new RefusedEdit(l10n.t('The file kept changing while this change was being written.'));
}
