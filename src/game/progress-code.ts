// A player's progress as a code, to carry to another browser.
import * as l10n from '@vscode/l10n';
import { textOf } from '../format/bytes';
import { codesAmong, payloadBytes, payloadOf } from '../format/codes';
import { readProgressFile, type Progress, type Reading } from './progress';

const PREFIX = 'GFS1:';
/** Room for many thousands of levels. */
const MAX_BYTES = 1 << 20;

export function progressCodeOf(progress: Progress): string {
  return PREFIX + payloadOf(JSON.stringify(progress));
}

/** The code may stand among other words, and be wrapped as a chat wraps it. */
export function readProgressCode(text: string): Reading {
  const [code] = codesAmong(text.slice(0, MAX_BYTES), 'GFS');
  if (!code) return { fault: l10n.t('This is not a code of progress. One starts with {0}', PREFIX) };
  if (!code.startsWith(PREFIX)) return { fault: l10n.t('The progress is from a newer version of Grainfall.') };
  const bytes = payloadBytes(code.slice(PREFIX.length), MAX_BYTES);
  if (typeof bytes === 'string') return { fault: l10n.t('This code is damaged or cut short. Copy the whole of it.') };
  return readProgressFile(textOf(bytes) ?? '');
}
