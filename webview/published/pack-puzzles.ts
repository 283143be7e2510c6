import { tileIn } from '../../src/core/cells';
import { kindOf } from '../../src/core/tiles';
import { nameIn } from '../../src/format/pack-order';
import { parseLevel } from '../../src/format/parse';
import type { Puzzle } from '../../src/game/puzzles';
import { CODEX, type CodexPage } from '../../src/game/codex';
import { builtInWords } from '../../src/game/level-words';
import type { PlayableLevel, PlayablePack } from '../../src/game/pack';

/** A level in its place in the pack. */
export interface PackPuzzle extends PlayableLevel, Puzzle {
  readonly title: string;
  readonly hint?: string;
  /** From 1, through the whole pack. */
  readonly number: number;
  /** The index of its chapter. */
  readonly chapter: number;
  /** The pages of the tiles that no earlier level has. */
  readonly newTiles: readonly CodexPage[];
}

/** Only the campaign is published with translations of its own words, so any other pack stays as it is. */
export function spokenPack(pack: PlayablePack): PlayablePack {
  const spoken = (intro?: string): string | undefined => intro && builtInWords('intro', intro, 'chapter');
  const chapters = pack.chapters.map(({ title, intro, levels }) => ({
    title: builtInWords('title', title, 'chapter'),
    intro: spoken(intro),
    levels,
  }));
  return { ...pack, intro: spoken(pack.intro), chapters };
}

export function puzzlesOf({ chapters }: PlayablePack): PackPuzzle[] {
  const met = new Set<string>();
  let number = 0;
  return chapters.flatMap(({ levels }, chapter) =>
    levels.map((playable) => {
      const { level } = parseLevel(playable.text);
      const kinds = new Set<string>(Array.from(level.board.cells, (cell) => kindOf(tileIn(cell))));
      const newTiles = CODEX.filter(({ id }) => kinds.has(id) && !met.has(id));
      for (const kind of kinds) met.add(kind);
      // The catalogue holds these only where the pack is the campaign.
      const hint = level.hint && builtInWords('hint', level.hint);
      const title = level.title ? builtInWords('title', level.title) : nameIn(playable.path).replace(/\.gfl$/i, '');
      return { ...playable, id: playable.path, level, title, hint, number: ++number, chapter, newTiles };
    }),
  );
}

/** How sand moves, and the tiles that these levels have. */
export function codexOf(puzzles: readonly PackPuzzle[]): CodexPage[] {
  return CODEX.filter((page) => page.tile === undefined || puzzles.some(({ newTiles }) => newTiles.includes(page)));
}
