import type { HeaderChange, LevelEdit } from '../../core/edits';
import { PUZZLE_TEXTS } from '../../core/level';
import { withoutComments } from '../../format/comments';
import { applyTextEdits, textEditsFor } from '../../format/edit';
import { parseLevel, type ParsedLevel } from '../../format/parse';
import type { Variation } from './types';

type Change = Pick<Variation, 'runs' | 'header'>;

/** The one gesture that turns the level into its variation. */
export function variationEdits({ runs, header = [] }: Change): LevelEdit[] {
  return [{ kind: 'paint', runs }, ...header.map((entry) => ({ kind: 'header' as const, ...entry }))];
}

/** In the level's own place it keeps the title. Words that were for another solution go. */
export function inPlace({ runs, header = [] }: Change): Change {
  const words = PUZZLE_TEXTS.map((key): HeaderChange => ({ key, value: null, outdated: true }));
  return { runs, header: header.length > 0 ? [...header, ...words] : [] };
}

/** A variation as a level of its own, without the old one's hint and comments. The old one counts as number 1. */
export function newLevelText(parsed: ParsedLevel, edits: readonly LevelEdit[], variation: number): string {
  const bare = parseLevel(withoutComments(parsed));
  const { title } = bare.typedHeader;
  const words: LevelEdit[] = [
    { kind: 'header', key: 'title', value: title ? `${title} (${variation + 1})` : null },
    ...PUZZLE_TEXTS.map((key) => ({ kind: 'header' as const, key, value: null })),
  ];
  return applyTextEdits(bare.text, textEditsFor(bare, [...edits, ...words]));
}
