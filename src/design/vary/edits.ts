import type { LevelEdit } from '../../core/edits';
import type { Variation } from './types';

/** The one gesture that turns the level into its variation. */
export function variationEdits({ runs, header = [] }: Variation): LevelEdit[] {
  return [{ kind: 'paint', runs }, ...header.map((entry) => ({ kind: 'header' as const, ...entry }))];
}
