import type { Board } from '../core/board';
import { likenessOf, mostAlike, type Likeness } from './likeness';
import { boardId } from '../format/board-id';
import { shortened, type LevelRecord, type Playtest } from './playtest';
import { Replayer, type Replayed } from './replay';
import type { LevelPlaytests, PlayerResult } from './types';

/** A level as it stands now. One with no limit, because it has no par, cannot be the level that was played. */
export interface CurrentLevel {
  readonly file: string;
  readonly title?: string;
  readonly board: Board;
  readonly limit: number | undefined;
  readonly isBonus?: boolean;
}

/** A player's record of a level, played again. */
type Visit = Replayed & { readonly record: LevelRecord };

const total = <Item>(items: readonly Item[], count: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + count(item), 0);

const isWon = ({ tries }: Replayed): boolean => tries.some(({ outcome }) => outcome === 'won');

function resultOf(
  player: string,
  name: string | undefined,
  visits: readonly Visit[],
  stoppedHere: boolean,
): PlayerResult {
  const tries = visits.flatMap((visit) => visit.tries);
  const wins = tries.filter(({ outcome }) => outcome === 'won');
  const ending =
    wins.length > 0
      ? {
          triesToWin: tries.indexOf(wins[0]) + 1,
          best: wins.reduce((least, { moves }) => Math.min(least, moves.length), Infinity),
        }
      : { gaveUpAt: tries.at(-1)?.moves ?? '' };
  const [comment, rating] = [
    visits.findLast(({ record }) => record.comment?.trim())?.record.comment,
    visits.findLast(({ record }) => record.rating)?.record.rating,
  ];
  return {
    player,
    ...(name && { name }),
    ...(comment && { comment }),
    ...(rating && { rating }),
    won: wins.length > 0,
    ...(wins.length > 0 && wins.every(({ moves }) => moves.length > visits[0].record.limit) && { pastLimit: true }),
    tries: tries.length,
    undos: total(visits, ({ undos }) => undos),
    hints: total(visits, ({ hints }) => hints),
    seconds: Math.round(total(visits, ({ record }) => record.ms) / 1000),
    ...ending,
    stoppedHere,
  };
}

/** Gathers the play of one level. */
class Tally {
  readonly board: string;
  readonly file: string;
  readonly changed = new Set<string>();
  readonly stopped = new Set<string>();
  readonly visits = new Map<string, Visit[]>();
  readonly names = new Map<string, string | undefined>();
  private readonly replayers = new Map<number, Replayer>();
  private noted?: Likeness;

  constructor(readonly level: CurrentLevel) {
    this.board = boardId(level.board);
    this.file = shortened(level.file).normalize();
  }

  get likeness(): Likeness {
    return (this.noted ??= likenessOf(this.level));
  }

  add(player: string, name: string | undefined, record: LevelRecord): void {
    const limit = record.playOn ? Infinity : record.limit;
    const replayer = this.replayers.get(limit) ?? new Replayer(this.level.board, limit);
    this.replayers.set(limit, replayer);
    this.names.set(player, name);
    const visit = { ...replayer.replay(player, record.events), record };
    this.visits.set(player, [...(this.visits.get(player) ?? []), visit]);
  }

  get playtests(): LevelPlaytests {
    const results = [...this.visits].map(([player, visits]) =>
      resultOf(player, this.names.get(player), visits, this.stopped.has(player)),
    );
    const sum = (key: 'won' | 'tries' | 'undos' | 'hints' | 'seconds'): number =>
      total(results, (result) => Number(result[key]));
    return {
      statistics: {
        players: results.length,
        won: sum('won'),
        tries: sum('tries'),
        undos: sum('undos'),
        hints: sum('hints'),
        seconds: sum('seconds'),
        stopped: this.stopped.size,
        changed: this.changed.size,
        results,
      },
      tries: [...this.visits.values()].flat().flatMap(({ tries }) => tries),
      hinted: [...this.visits].flatMap(([player, visits]) =>
        visits.flatMap(({ hintedAt }) => hintedAt.map((moves) => ({ player, moves }))),
      ),
    };
  }
}

export interface PackPlaytests {
  /** One for each level given, in that order. */
  readonly levels: readonly LevelPlaytests[];
  /** The files that were played, of which the pack has neither the name nor the board. */
  readonly gone: readonly string[];
  /** For each file that was played and then both renamed and changed, the level that it is taken to be. */
  readonly renamed: ReadonlyMap<string, string>;
}

/** For each of a player's records that has lost both its name and its board, the level that it seems to have become. */
function heirsOf(records: readonly LevelRecord[], tallies: readonly Tally[]): Map<LevelRecord, Tally | undefined> {
  const matches = (record: LevelRecord, { file, board }: Tally): boolean =>
    board === record.board || file === record.file.normalize();
  const lost = records.filter((record) => !tallies.some((tally) => matches(record, tally)));
  if (lost.length === 0) return new Map();
  // Whoever played on in the next edition has a record of the level under both names.
  const all = tallies.map((tally) => ({ tally, file: tally.file, ...tally.likeness }));
  const unplayed = all.filter(({ tally }) => !records.some((record) => matches(record, tally)));
  const isOnlyPair = unplayed.length === 1 && lost.every(({ file }) => file === lost[0].file);
  return new Map(
    lost.map((record) => {
      const byElimination = isOnlyPair && record.rowDigests === undefined ? unplayed[0] : undefined;
      return [record, (mostAlike(record, unplayed) ?? mostAlike(record, all) ?? byElimination)?.tally];
    }),
  );
}

/** `playtests` holds one for each player. A record goes to the level that has its board and limit, whatever its name. */
export function packPlaytests(levels: readonly CurrentLevel[], playtests: readonly Playtest[]): PackPlaytests {
  const tallies = levels.map((level) => new Tally(level));
  const gone = new Set<string>();
  const renamed = new Map<string, string>();
  for (const { player, name, levels: records, full } of [...playtests].sort((a, b) => (a.player < b.player ? -1 : 1))) {
    const heirs = heirsOf(records, tallies);
    /** For each record, the level that has its board, or else the one that it is an earlier form of. */
    const visited = records.map((record) => {
      const isNamed = ({ file }: Tally): boolean => file === record.file.normalize();
      const alike = tallies.filter(({ board }) => board === record.board);
      const same = alike.filter(({ level }) => level.limit === record.limit);
      const home = same.find(isNamed) ?? same.at(0);
      const heir = heirs.get(record);
      if (heir) renamed.set(record.file, heir.level.file);
      const successor = tallies.find(isNamed) ?? alike.at(0) ?? heir;
      if (home) home.add(player, name, record);
      else if (successor) successor.changed.add(player);
      else gone.add(record.file);
      return { home, level: home ?? successor };
    });
    // Play of a board that has changed cannot be judged, so where that came last, no one can say where they stopped.
    const last = visited.findLast(({ level }) => !level?.level.isBonus && !level?.visits.get(player)?.some(isWon));
    if (!full) last?.home?.stopped.add(player);
  }
  return {
    levels: tallies.map((tally) => tally.playtests),
    gone: [...gone].filter((file) => !renamed.has(file)).sort(),
    renamed,
  };
}
