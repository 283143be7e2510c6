import * as l10n from '@vscode/l10n';
import type { Analysis } from '../analysis/verdict/types';
import { parsePackFile, type PackFile } from '../format/pack-file';
import { foldersAbove, orderOfPlay } from '../format/pack-order';
import { parseLevel } from '../format/parse';
import { printRows } from '../format/print';
import type { PackSource } from '../game/pack-source';
import { idByName } from '../packs/published';
import { boardId } from '../format/board-id';
import { shortened, type Playtest } from './playtest';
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
      const { board, title } = level;
      if (!valid || !played.has(boardId(board))) return { file, title, board, limit: undefined };
      const limit = level.limit ?? (await analyse(printRows(board))).limit ?? undefined;
      return { file, title, board, limit, isBonus: level.role === 'bonus' };
    }),
  );
}

/** The ids that a folder's games may have: its own, and those from before it had one. */
export function idsOf(name: string, { id, formerId, title = name, author }: PackFile): string[] {
  return [id, formerId, idByName({ title, author })].flatMap((each) => (each ? shortened(each) : []));
}

/** How many of a playtest's boards the pack has. */
export function boardsKnown({ levels }: PackSource, playtest: Playtest): number {
  const played = boardsIn([playtest]);
  return levels.filter(({ text }) => played.has(boardId(parseLevel(text).level.board))).length;
}

/**
 * Gives the chapter that a playtest is of: '' for the whole pack, and undefined for another pack. A game published with
 * no id, or as one level, was given one made from its name, which may have changed since. It is known by its boards.
 */
export function packPlaces({ name, levels, packFiles }: PackSource): (playtest: Playtest) => string | undefined {
  const packs = new Map(packFiles.map(({ folder, text }) => [folder, parsePackFile(text).pack]));
  const folders = foldersAbove(levels.map(({ path }) => path));
  const ids = folders.map((folder) => idsOf(folder.split('/').at(-1) || name, packs.get(folder) ?? {}));
  const parsed = levels.map(({ text }) => parseLevel(text).level);
  const boards = new Set(parsed.map(({ board }) => boardId(board)));
  const paths = new Set(levels.map(({ path }) => path));
  const authors = [...new Set([undefined, ...[...packs.values(), ...parsed].map(({ author }) => author)])];
  return ({ pack, title, levels: records }) => {
    const byId = folders.find((_, at) => ids[at].includes(pack));
    if (byId !== undefined) return byId;
    const isNameless = !packs.get('')?.id || authors.some((author) => idByName({ title, author }) === pack);
    if (!isNameless || !records.some(({ board }) => boards.has(board))) return undefined;
    return folders.find((folder) => records.some(({ file }) => paths.has(folder ? `${folder}/${file}` : file))) ?? '';
  };
}

export function otherPackWords({ title, pack }: Playtest): string {
  return l10n.t('This playtest is of another pack, "{0}" (id {1}).', title, pack);
}
