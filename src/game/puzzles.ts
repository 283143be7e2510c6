import * as l10n from '@vscode/l10n';
import type { Figures } from '../analysis/verdict/types';
import type { Level } from '../core/level';
import { parseLevel } from '../format/parse';
import type { PlayablePack } from './pack';
import type { PackRemark } from './pack-source';
import type { Progress } from './progress';
import type { Stars } from './view';

/** A level with the solver's solution, whose length is its par. */
export interface Puzzle {
  /** Its name in saved progress. */
  readonly id: string;
  readonly text: string;
  readonly level: Level;
  readonly solution: string;
  readonly limit: number;
}

export interface Chapter {
  readonly name: string;
  readonly intro?: string;
  readonly puzzles: readonly Puzzle[];
}

/** A pack with its levels parsed. */
export interface GamePack extends Omit<PlayablePack, 'chapters'> {
  readonly chapters: readonly Chapter[];
  /** What was left out, and why. */
  readonly refusals: readonly PackRemark[];
}

export function puzzleOf(id: string, text: string, { solution, limit }: Pick<Figures, 'solution' | 'limit'>): Puzzle {
  if (!solution || limit === null) throw new Error(l10n.t('The solver found no way to win the level {0}.', id));
  return { id, text, level: parseLevel(text).level, solution, limit };
}

/** Each level is named by its path. */
export function gamePackOf(pack: PlayablePack, refusals: readonly PackRemark[] = []): GamePack {
  const chapters = pack.chapters.map(({ title, intro, levels }) => ({
    name: title,
    intro,
    puzzles: levels.map((level) => puzzleOf(level.path, level.text, level)),
  }));
  return { ...pack, chapters, refusals };
}

/** For a win in so many moves. */
export function starsFor({ solution, limit }: Pick<Puzzle, 'solution' | 'limit'>, moveCount: number): Stars {
  return moveCount > limit ? 0 : moveCount <= solution.length ? 3 : moveCount === solution.length + 1 ? 2 : 1;
}

/** Where chapters open in turn, one opens once more than half of the one before is won. */
export function winsNeeded(
  { chapters, chaptersOpenInTurn }: Pick<GamePack, 'chapters' | 'chaptersOpenInTurn'>,
  index: number,
  { stars, unlocked }: Pick<Progress, 'stars' | 'unlocked'>,
): number {
  if (index === 0 || unlocked || !chaptersOpenInTurn) return 0;
  const { puzzles } = chapters[index - 1];
  return Math.max(0, Math.floor(puzzles.length / 2) + 1 - puzzles.filter(({ id }) => stars[id]).length);
}
