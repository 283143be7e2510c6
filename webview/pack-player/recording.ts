import { packIdOf } from '../../src/format/pack-file';
import type { PlayablePack } from '../../src/game/pack';
import type { Puzzle } from '../../src/game/puzzles';
import { newPlaytest, type Playtest } from '../../src/playtests/playtest';
import { readPlaytest } from '../../src/playtests/read';
import { PlaytestRecorder } from '../../src/playtests/recorder';
import type { Player } from '../player/player';
import type { PlayerStorage } from './storage';

export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

/** One player's playtest. Each step is added to what is stored, since tabs may be opened and closed at any time. */
export class Recording {
  private readonly recorder: PlaytestRecorder;

  constructor(
    private readonly storage: PlayerStorage,
    private readonly pack: PlayablePack,
  ) {
    const stored = storage.get('playtest');
    // What cannot be read is copied aside, since the next write replaces it.
    if (stored !== undefined && !readPlaytest(stored).playtest) storage.set('playtest.unread', stored);
    this.recorder = new PlaytestRecorder(newPlaytest({ id: pack.id ?? '', title: pack.title }, randomId()), Date.now);
  }

  get fileName(): string {
    return `${packIdOf(this.pack.title, this.recorder.state.player)}.playtest.txt`;
  }

  get playtest(): Playtest {
    return this.recorder.state;
  }

  code(): string {
    this.note((recorder) => recorder.active());
    return this.recorder.code;
  }

  /** Returns a function that stops it. */
  follow({ path, level, limit }: Puzzle, player: Player, resumedAt?: string): () => void {
    this.note((recorder) =>
      recorder.opened(
        { file: path, title: level.title, board: level.board, limit, playOn: this.pack.playOn },
        resumedAt,
      ),
    );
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

  note(step: (recorder: PlaytestRecorder) => void): void {
    const { recorder, storage } = this;
    recorder.state = readPlaytest(storage.get('playtest')).playtest ?? recorder.state;
    step(recorder);
    storage.set('playtest', recorder.state);
  }
}
