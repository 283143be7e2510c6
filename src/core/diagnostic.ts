import type { Point } from './geometry';
import type { HeaderKey } from './level';

export type Severity = 'error' | 'warning' | 'info' | 'hint';

/** Something to tell the designer about a level, placed on its board or header rather than in its text. */
export interface LevelDiagnostic {
  readonly code: string;
  readonly severity: Severity;
  readonly message: string;
  /** The cells that it is about, the chief one first. */
  readonly cells?: readonly Point[];
  /** The header line that it is about, if the file has that line. */
  readonly key?: HeaderKey;
}
