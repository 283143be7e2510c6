import * as l10n from '@vscode/l10n';
import type { Advice } from '../../src/analysis/playback/types';

/** Where a try went wrong. */
export interface Setback {
  /** `fatal` left no win at all, and `slow` none within the limit. */
  readonly kind: 'fatal' | 'slow';
  /** Counted from 1. */
  readonly move: number;
}

/**
 * Undefined unless it is proved, both that the move did it and that all was well before. Where nobody may play past the
 * limit, a try that ends with no win left was lost from its first slow move.
 */
export function setbackIn({ played }: Advice, mayPlayOn = false): Setback | undefined {
  const kind = played.at(-1);
  if (kind !== 'fatal' && kind !== 'slow') return undefined;
  const first = played.findIndex((rating) => rating === kind || (rating === 'slow' && !mayPlayOn));
  return played[first - 1] === 'unknown' ? undefined : { kind, move: first + 1 };
}

export function setbackWords({ kind, move }: Setback): string {
  return kind === 'fatal'
    ? l10n.t('No way to win since move {0}.', move)
    : l10n.t('Still winnable, but too slow since move {0}.', move);
}
