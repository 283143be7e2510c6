import { digestOf } from '../format/board-id';
import { eventCount, type Playtest } from './playtest';

/** The subfolder of a pack that keeps its playtests. */
export const PLAYTESTS_FOLDER = 'playtests';
export const KEPT_SUFFIX = '.playtest.json';

/** A kept file, or the game's download, which a browser may have numbered: "a.playtest (1).txt". */
export function isPlaytestName(name: string): boolean {
  return /\.playtest\b[^/\\]*$/i.test(name);
}

/** A chapter's playtest, with its levels named as the pack above it names them. */
export function seenFrom(chapter: string | undefined, playtest: Playtest): Playtest {
  if (!chapter) return playtest;
  return { ...playtest, levels: playtest.levels.map((record) => ({ ...record, file: `${chapter}/${record.file}` })) };
}

/** A short name to show for a player. The id itself is whatever a code says. */
export function playerName(player: string, given?: string): string {
  return given?.trim() || digestOf(player).slice(0, 6);
}

/** Made of a digest, so that no id can name a path. */
export function keptName({ player }: Playtest): string {
  return digestOf(player) + KEPT_SUFFIX;
}

export function keptText({ format, pack, title, player, name, revision, full, levels }: Playtest): string {
  return `${JSON.stringify({ format, pack, title, player, name, revision, full, levels }, undefined, 2)}\n`;
}

/** A playtest only grows, so the later of two has more events, or else more revisions or time. No device's clock is trusted. */
export function isLater(one: Playtest, other: Playtest): boolean {
  const time = ({ levels }: Playtest): number => levels.reduce((sum, { ms }) => sum + ms, 0);
  const lead =
    eventCount(one) - eventCount(other) ||
    (one.revision ?? 0) - (other.revision ?? 0) ||
    time(one) - time(other) ||
    Number(!!one.full) - Number(!!other.full);
  return lead === 0 ? keptText(one) > keptText(other) : lead > 0;
}

/** The latest of each player, whatever their order. */
export function latestOfEach(playtests: readonly Playtest[]): Playtest[] {
  const latest = new Map<string, Playtest>();
  for (const playtest of playtests) {
    const known = latest.get(playtest.player);
    if (!known || isLater(playtest, known)) latest.set(playtest.player, playtest);
  }
  return [...latest.values()];
}
