import pLimit from 'p-limit';
import type * as vscode from 'vscode';
import { playerName } from '../../playtests/kept';
import type { LevelPlaytests } from '../../playtests/types';
import type { LevelResults } from '../../protocol/pack';
import type { PlaytestStore } from '../playtests/store';
import { isIn } from './folders';

/** Replaying reads the whole pack, so it waits for a pause in the changes. */
const QUIET_MILLISECONDS = 500;

function resultsOf([path, { statistics }]: readonly [string, LevelPlaytests]): LevelResults {
  const players = statistics.results.map(
    ({ player, name, won, pastLimit, tries, triesToWin, seconds, stoppedHere, comment, rating }) => ({
      name: playerName(player, name),
      comment,
      rating,
      won,
      pastLimit,
      tries: triesToWin ?? tries,
      seconds,
      stoppedHere,
    }),
  );
  return { path, players, outdated: statistics.changed };
}

/** Keeps an overview supplied with how its levels were played. */
export class OverviewResults implements vscode.Disposable {
  private readonly inTurn = pLimit(1);
  private readonly subscription: vscode.Disposable;
  private hasPlayers = true;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly store: PlaytestStore,
    private readonly folder: () => vscode.Uri,
    private readonly show: (results: LevelResults[], notes: readonly string[]) => void,
    private readonly fail: (error: unknown) => void,
  ) {
    this.subscription = store.onDidChange((changed) => {
      if (isIn(folder(), changed) || isIn(changed, folder())) this.refresh();
    });
  }

  refresh(): void {
    if (this.inTurn.pendingCount > 0) return;
    this.inTurn(async () => {
      const { players, levels, notes } = await this.store.ofFolder(this.folder());
      this.hasPlayers = players > 0;
      this.show(
        [...levels].map(resultsOf).filter((level) => level.players.length + level.outdated > 0),
        notes,
      );
    }).catch(this.fail);
  }

  /** A changed board is no longer the one that was played. */
  levelsChanged(): void {
    clearTimeout(this.timer);
    if (this.hasPlayers) this.timer = setTimeout(() => this.refresh(), QUIET_MILLISECONDS);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscription.dispose();
  }
}
