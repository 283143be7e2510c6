import * as l10n from '@vscode/l10n';
import type { LastVersion } from '../design/diff/since';
import type { TextEdit } from '../format/types';
import type { LiveLevel } from './live-level';

/** Where a grid's edits go. */
export interface LevelFile {
  /** Without its folder. */
  readonly name: string;
  isClosed(): boolean;
  isUnsaved(): boolean;
  lastVersion(): Promise<LastVersion>;
  /** In words, if the place where it is kept cannot be written. */
  whyReadOnly(): string | undefined;
  /** Runs a task once those queued before it have ended. */
  enqueue(task: () => Promise<void>): Promise<void>;
  /** Resolves once the tasks queued so far have ended. */
  drained(): Promise<void>;
  /** Makes the edits as one step of undo, and says whether they were made. May throw `RefusedEdit`. */
  write(edits: readonly TextEdit[]): Promise<boolean>;
}

/** Why a grid may not write to this level, if there is a reason. */
export function readOnlyReason({ parsed }: LiveLevel, file: Pick<LevelFile, 'whyReadOnly'>): string | undefined {
  const tooNew = l10n.t('This file is in a newer version of the format. Update the extension to edit it.');
  return file.whyReadOnly() ?? (parsed.newerVersion ? tooNew : undefined);
}
