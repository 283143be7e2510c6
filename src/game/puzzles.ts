import { tileIn } from '../core/cells';
import { PUZZLE_TEXTS, type Level } from '../core/level';
import { kindOf } from '../core/tiles';
import { boardId } from '../format/board-id';
import { nameIn } from '../format/pack-order';
import { parseLevel } from '../format/parse';
import { CODEX, type CodexPage } from './codex';
import { builtInWords } from './level-words';
import type { PlayableLevel, PlayablePack } from './pack';
import { usualTint } from './tints';

export type Stars = 0 | 1 | 2 | 3;

/** A level that is ready to play. */
export interface Puzzle extends PlayableLevel {
  /** Its name in saved progress. */
  readonly key: string;
  /** Its words are in the player's language. */
  readonly level: Level;
  readonly title: string;
}

/** A level in its place in a pack. */
export interface PackPuzzle extends Puzzle {
  /** From 1, through the whole pack. */
  readonly number: number;
  /** The index of its chapter. */
  readonly chapter: number;
  /** The pages of the tiles that no earlier level has. */
  readonly newTiles: readonly CodexPage[];
}

export interface Chapter {
  readonly title: string;
  readonly intro?: string;
  readonly tint: string;
  readonly puzzles: readonly PackPuzzle[];
}

/** No path has this form, since a level's ends in `.gfl` and one of the campaign's has a stroke. */
export function starKey(board: string): string {
  return `#${board}`;
}

export function puzzleOf(playable: PlayableLevel, isCampaign = false): Puzzle {
  const level = { ...parseLevel(playable.text).level };
  if (isCampaign)
    for (const field of ['title', ...PUZZLE_TEXTS] as const) level[field] &&= builtInWords(field, level[field]);
  const title = level.title ?? nameIn(playable.path).replace(/\.gfl$/i, '');
  return { ...playable, key: starKey(boardId(level.board)), level, title };
}

export function chaptersOf({ chapters, isCampaign }: PlayablePack): Chapter[] {
  const met = new Set<string>();
  let number = 0;
  return chapters.map(({ title, intro, tint, levels }, chapter) => ({
    title: isCampaign ? builtInWords('title', title, 'chapter') : title,
    intro: isCampaign && intro ? builtInWords('intro', intro, 'chapter') : intro,
    tint: tint ?? usualTint(chapter),
    puzzles: levels.map((playable) => {
      const puzzle = puzzleOf(playable, isCampaign);
      const kinds = new Set<string>(Array.from(puzzle.level.board.cells, (cell) => kindOf(tileIn(cell))));
      const newTiles = CODEX.filter(({ id }) => kinds.has(id) && !met.has(id));
      for (const kind of kinds) met.add(kind);
      return { ...puzzle, number: ++number, chapter, newTiles };
    }),
  }));
}

/** For a win in so many moves. */
export function starsFor({ solution, limit }: Pick<Puzzle, 'solution' | 'limit'>, moveCount: number): Stars {
  return moveCount > limit ? 0 : moveCount <= solution.length ? 3 : moveCount === solution.length + 1 ? 2 : 1;
}
