import { sameBoard } from '../../../core/board';
import { CLAIM_KEYS } from '../../../core/claims';
import { HEADER_TABLE, type Level, type LevelKey } from '../../../core/level';
import { BOTS } from './bots';
import { RANDOM } from './random';
import { SOLVABLE } from './solvable';
import { TIGHT } from './tight';

/** A solvable level that fails one of these is weak. */
export const QUALITY_FILTERS = [BOTS, RANDOM, TIGHT] as const;
/** The one list of filters, in the order in which they are shown. */
export const FILTERS = [SOLVABLE, ...QUALITY_FILTERS] as const;

/** The header keys on which an analysis depends. */
const JUDGED_KEYS: readonly LevelKey[] = [...FILTERS.flatMap(({ keys }) => keys), 'intended', 'role', ...CLAIM_KEYS];

/** Whether two levels are sure to have the same analysis. */
export function sameChallenge(first: Level, second: Level): boolean {
  const rulesOf = (level: Level): string => JSON.stringify(JUDGED_KEYS.map((key) => level[HEADER_TABLE[key].field]));
  return rulesOf(first) === rulesOf(second) && sameBoard(first.board, second.board);
}
