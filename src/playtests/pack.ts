import * as l10n from '@vscode/l10n';
import type { Analysis } from '../analysis/verdict/types';
import { parsePackFile } from '../format/pack-file';
import { orderOfPlay } from '../format/pack-order';
import { parseLevel } from '../format/parse';
import { printRows } from '../format/print';
import type { PackSource } from '../game/pack';
import { idByName } from '../packs/published';
import { boardId, newPlaytest, type Playtest } from './playtest';
import type { PlaytestReading } from './read';
import type { CurrentLevel } from './statistics';

const boardsIn = (playtests: readonly Playtest[]): Set<string> =>
  new Set(playtests.flatMap(({ levels }) => levels.map(({ board }) => board)));

/** A pack's levels in the order of play. Only a board that was played, and has no limit of its own, is solved. */
export function currentLevels(
  { levels, packFiles }: PackSource,
  playtests: readonly Playtest[],
  analyse: (rows: string) => Promise<Pick<Analysis, 'limit'>>,
): Promise<CurrentLevel[]> {
  const inOrder = orderOfPlay(new Map(packFiles.map(({ folder, text }) => [folder, parsePackFile(text).pack])));
  const played = boardsIn(playtests);
  const sorted = [...levels].sort((first, second) => inOrder(first.path, second.path));
  return Promise.all(
    sorted.map(async ({ path: file, text }) => {
      const { valid, level } = parseLevel(text);
      const { board } = level;
      if (!valid || !played.has(boardId(board))) return { file, board, limit: undefined };
      return { file, board, limit: level.limit ?? (await analyse(printRows(board))).limit ?? undefined };
    }),
  );
}

/**
 * Gives a check that refuses the playtests of other packs. A game published with no id, or as one level, was given one
 * made from its name, which may have changed since. So such a playtest is known by its boards.
 */
export function packCheck({ name, levels, packFiles }: PackSource): (reading: PlaytestReading) => PlaytestReading {
  const own = parsePackFile(packFiles.find(({ folder }) => folder === '')?.text ?? '').pack;
  const { title = name, author } = own;
  const { pack: id } = newPlaytest({ id: own.id ?? idByName({ title, author }), title }, '');
  const parsed = levels.map(({ text }) => parseLevel(text).level);
  const boards = new Set(parsed.map(({ board }) => boardId(board)));
  const authors = [...new Set([undefined, author, ...parsed.map((level) => level.author)])];
  const belongs = (playtest: Playtest): boolean => {
    if (playtest.pack === id) return true;
    const isNameless =
      !own.id || authors.some((each) => idByName({ title: playtest.title, author: each }) === playtest.pack);
    return isNameless && playtest.levels.some(({ board }) => boards.has(board));
  };
  return (reading) => {
    const { playtest } = reading;
    if (!playtest || belongs(playtest)) return reading;
    return { refusal: l10n.t('This playtest is of another pack, "{0}" (id {1}).', playtest.title, playtest.pack) };
  };
}
