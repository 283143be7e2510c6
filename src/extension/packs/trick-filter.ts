import * as l10n from '@vscode/l10n';
import { amount } from '../../core/amounts';
import { ALL_TRICKS, rareFirst, TRICK_TABLE, trickName } from '../../core/tricks';
import { pickOne } from '../workbench/questions';
import type { LevelIndex } from './open-index';
import type { LevelsView } from './view';

/** Asks for the trick, unless its id is given. */
export async function filterByTrick(levels: LevelIndex, view: LevelsView, given: unknown): Promise<void> {
  await levels.follow();
  const needed = [...levels.all.keys()].flatMap((key) => levels.checkOf(key).summary?.tricks ?? []);
  const choices = rareFirst(ALL_TRICKS).map((trick) => ({
    trick,
    label: trickName(trick),
    description: amount.levels(needed.filter((each) => each === trick).length),
    detail: TRICK_TABLE[trick].sentence(),
  }));
  const options = { title: l10n.t('Filter by Trick'), matchOnDetail: true };
  const chosen = choices.find(({ trick }) => trick === given) ?? (await pickOne(choices, options));
  if (chosen) view.filterBy(chosen.trick);
}
