import { signal } from '@preact/signals';
import type { Point } from '../../src/core/geometry';
import type { RecordedSearch } from '../../src/paths/types';
import { searchLength } from '../../src/scene/search';
import { remembered } from '../host';
import { Playhead } from '../play/playhead';

/** The cells that the user has picked: none, the start, or the start and the goal. */
export const picked = remembered<readonly Point[]>('pathEnds', []);
/** Undefined while it runs; null if the board has no ends to offer. */
export const search = signal<RecordedSearch | null | undefined>(undefined);
export const speed = remembered('searchSpeed', 1);

const STEP_SECONDS = 0.12;
const LONGEST_SECONDS = 8;

function length(): number {
  return search.value ? searchLength(search.value) : 0;
}

export const playhead = new Playhead(length, () => Math.min(STEP_SECONDS, LONGEST_SECONDS / length()) / speed.value);

export function watchSearch(): void {
  playhead.jumpTo(0);
  playhead.travelTo(Infinity);
}
