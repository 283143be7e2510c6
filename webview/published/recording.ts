import { packIdOf } from '../../src/format/pack-file';
import type { PlayablePack } from '../../src/game/pack';
import { eventCount, newPlaytest, type Playtest } from '../../src/playtests/playtest';
import { readPlaytest } from '../../src/playtests/read';
import { PlaytestRecorder } from '../../src/playtests/recorder';
import type { Player } from '../player/player';
import type { PackStore } from './pack-store';
import type { PackPuzzle } from './pack-puzzles';

export interface Clock {
  /** In milliseconds. */
  readonly now: () => number;
  readonly randomId: () => string;
}

function checked(stored: unknown): Playtest {
  const { playtest, refusal } = readPlaytest(stored);
  if (!playtest) throw new Error(refusal);
  return playtest;
}

/** One player's playtest, stored at each step, since a tab may be closed at any time. */
export class Recording {
  private recorder: PlaytestRecorder;

  constructor(
    private readonly store: PackStore,
    private readonly pack: PlayablePack,
    private readonly clock: Clock,
  ) {
    const playtest =
      store.read('playtest', checked) ?? newPlaytest({ id: pack.id ?? '', title: pack.title }, clock.randomId());
    this.recorder = new PlaytestRecorder(playtest, clock.now);
  }

  get fileName(): string {
    return `${packIdOf(this.pack.title, this.recorder.state.player)}.playtest.txt`;
  }

  code(): string {
    return this.latest().code;
  }

  /** Returns a function that stops it. */
  follow({ path, level, limit }: PackPuzzle, player: Player): () => void {
    this.recorder = this.latest();
    this.note((recorder) => recorder.opened({ file: path, title: level.title, board: level.board, limit }));
    player.onAction = (action, moves) =>
      this.note((recorder) => {
        if (action === 'undo') recorder.undone(moves);
        else if (action === 'restart') recorder.restarted();
        else recorder.moved(action);
      });
    return () => {
      player.onAction = undefined;
      this.note((recorder) => recorder.left());
    };
  }

  hinted(): void {
    this.note((recorder) => recorder.hinted());
  }

  setInSight(isInSight: boolean): void {
    this.note((recorder) => recorder.setInSight(isInSight));
  }

  /** Another tab may have played on. The longer record counts. */
  private latest(): PlaytestRecorder {
    const stored = this.store.read('playtest', checked);
    const isLonger = stored && eventCount(stored) > eventCount(this.recorder.state);
    return isLonger ? new PlaytestRecorder(stored, this.clock.now) : this.recorder;
  }

  private note(step: (recorder: PlaytestRecorder) => void): void {
    step(this.recorder);
    this.store.write('playtest', this.latest().state);
  }
}
