import type { Severity } from '../core/diagnostic';

/** Line and UTF-16 column from 0, as editors count them. */
export interface TextPosition {
  readonly line: number;
  readonly character: number;
}

export interface TextRange {
  readonly start: TextPosition;
  readonly end: TextPosition;
}

export interface TextEdit {
  readonly range: TextRange;
  readonly newText: string;
}

/** A change to the text that mends a problem. */
export interface Fix {
  readonly title: string;
  readonly edits: readonly TextEdit[];
}

/** Something to tell the designer, placed in the text. */
export interface Problem {
  readonly code: string;
  readonly severity: Severity;
  readonly message: string;
  readonly range: TextRange;
  readonly fixes?: readonly Fix[];
}

export interface HeaderEntry {
  /** In lower case. It may be a key that this version does not know. */
  readonly key: string;
  /** As typed, without the white space around it or its comment. */
  readonly value: string;
  readonly keyRange: TextRange;
  readonly valueRange: TextRange;
}
