import { sameBoard } from '../core/board';
import { playerName } from '../playtests/kept';
import { boardId } from '../format/board-id';
import type { CurrentLevel } from '../playtests/statistics';
import type { LevelPlaytests } from '../playtests/types';
import type { PlayerView, PlaytestsView } from '../protocol/playtests';
import { reportFailure } from './failures';
import type { LiveLevel } from './live-level';

type Challenge = Omit<CurrentLevel, 'file'>;

/** Gives the playtests of a grid's level as it stands, if its pack has any. */
export type PlaytestSource = (level: Challenge) => Promise<LevelPlaytests | undefined>;

function playersOf({ statistics, tries, hinted }: LevelPlaytests): PlayerView[] {
  return statistics.results.map(({ player, gaveUpAt }) => ({
    name: playerName(player),
    tries: tries
      .filter((each) => each.player === player)
      .map(({ moves, undone, outcome }) => ({ lines: [...undone, moves], outcome })),
    hintedAt: hinted.filter((each) => each.player === player).map(({ moves }) => moves),
    gaveUpAt,
  }));
}

/** Keeps a page told of its level's playtests. */
export class PlaytestFeed {
  private asked?: Challenge;
  private hasHadAny = false;

  constructor(
    private readonly level: LiveLevel,
    private readonly source: PlaytestSource,
    private readonly post: (playtests: PlaytestsView) => void,
  ) {}

  /** The next update will ask again. */
  forget(): void {
    this.asked = undefined;
  }

  update(): void {
    const { parsed, analysis, isSolving } = this.level;
    const { board, limit = analysis?.limit ?? undefined } = parsed.level;
    // The usual limit follows from par, so it may be yet to come.
    if (limit === undefined && isSolving) return;
    if (this.asked && this.asked.limit === limit && sameBoard(this.asked.board, board)) return;
    this.asked = { board, limit };
    this.tell(this.asked).catch((error) => reportFailure(this.level.services.log, 'Showing a change', error));
  }

  private async tell(asked: Challenge): Promise<void> {
    const found = await this.source(asked);
    if (asked !== this.asked) return;
    const players = found ? playersOf(found) : [];
    const outdated = found?.statistics.changed ?? 0;
    this.hasHadAny ||= players.length + outdated > 0;
    if (!this.hasHadAny) return;
    const board = players.length ? boardId(asked.board) : '';
    this.post({ board, limit: asked.limit, players, outdated });
  }
}
