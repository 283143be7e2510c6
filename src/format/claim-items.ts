import { CLAIM_KEYS, MAX_CLAIMS } from '../core/claims';
import { readClaim } from './claims';
import type { HeaderEntry } from './header';
import { rangeOn, trimmedSpan } from './text';
import type { TextRange } from './types';

export function claimRangesIn(entries: readonly HeaderEntry[]): TextRange[] {
  return CLAIM_KEYS.flatMap((key) => {
    const entry = entries.find((each) => each.key === key);
    if (!entry) return [];
    const { line, character } = entry.valueRange.start;
    return [...entry.value.matchAll(/[^;；]+/g)].flatMap(({ 0: item, index }) => {
      const [start, end] = trimmedSpan(item).map((column) => character + index + column);
      return readClaim(key, item.normalize('NFKC')) ? [rangeOn(line, start, end)] : [];
    });
  }).slice(0, MAX_CLAIMS);
}
