import * as l10n from '@vscode/l10n';
import { DEFAULT_SPARE_MOVES, type Level } from '../core/level';
import { chapterName } from '../design/generate/mechanisms';
import { parseLevel } from '../format/parse';
import { CAMPAIGN } from './campaign-files';
import type { Progress } from './progress';
import type { Stars } from './view';

/** A level with a shortest solution, whose length is its par. */
export interface Puzzle {
  readonly id: string;
  readonly text: string;
  readonly level: Level;
  readonly solution: string;
  readonly limit: number;
}

export interface Chapter {
  readonly name: string;
  readonly puzzles: readonly Puzzle[];
}

/** Reads a file by its path under levels/campaign. */
export type ReadCampaignFile = (path: string) => Promise<string>;

export function puzzleOf(id: string, text: string): Puzzle {
  const { level, valid } = parseLevel(text);
  const solution = level.intended;
  if (!valid) throw new Error(l10n.t('The level {0} has errors.', id));
  if (!solution) throw new Error(l10n.t('The level {0} has no intended solution.', id));
  return { id, text, level, solution, limit: level.limit ?? solution.length + DEFAULT_SPARE_MOVES };
}

export function levelIdsOf({ folder, files }: (typeof CAMPAIGN)[number]): string[] {
  return files.map((file) => `${folder}/${file}`);
}

export function loadCampaign(read: ReadCampaignFile): Promise<Chapter[]> {
  const load = async (id: string): Promise<Puzzle> => puzzleOf(id, await read(`${id}.gfl`));
  return Promise.all(
    CAMPAIGN.map(async (chapter, index) => ({
      name: chapterName(index + 1),
      puzzles: await Promise.all(levelIdsOf(chapter).map(load)),
    })),
  );
}

/** For a win in so many moves. */
export function starsFor({ solution, limit }: Puzzle, moveCount: number): Stars {
  return moveCount > limit ? 0 : moveCount <= solution.length ? 3 : moveCount === solution.length + 1 ? 2 : 1;
}

/** A chapter opens once more than half of the one before is won. */
export function winsNeeded(chapters: readonly Chapter[], index: number, { stars, unlocked }: Progress): number {
  if (index === 0 || unlocked) return 0;
  const { puzzles } = chapters[index - 1];
  return Math.max(0, Math.floor(puzzles.length / 2) + 1 - puzzles.filter(({ id }) => stars[id]).length);
}
