import type { Move } from '../core/moves';
import { likenessOf } from './likeness';
import {
  boardId,
  eventCount,
  MAX_EVENTS,
  MAX_LEVEL_MS,
  MAX_RECORDS,
  playtestCodeOf,
  shortened,
  type LevelRecord,
  type PlayedLevel,
  type Playtest,
} from './playtest';

/** Of a longer pause, only this much counts as thought. */
export const IDLE_MS = 60_000;

/** Notes what a player does. Tell it of what took effect, not of each key. */
export class PlaytestRecorder {
  /** The moves on the board. Undefined between levels. */
  private moves?: string;
  private isInSight = true;
  private lastSign = 0;

  /** `playtest` is a `newPlaytest`, or a `state` that was stored. `now` is a clock in milliseconds. */
  constructor(
    private playtest: Playtest,
    private readonly now: () => number,
  ) {}

  get state(): Playtest {
    return this.playtest;
  }

  get code(): string {
    return playtestCodeOf(this.playtest);
  }

  /** The level is shown at its start. */
  opened(level: PlayedLevel): void {
    this.left();
    const { levels } = this.playtest;
    const fresh = { file: shortened(level.file), board: boardId(level.board), limit: level.limit, ms: 0, events: '' };
    const known = levels.find(
      ({ file, board, limit }) => file === fresh.file && board === fresh.board && limit === fresh.limit,
    );
    if (!this.hasRoom(1, known ? 0 : 1)) return;
    this.playtest = {
      ...this.playtest,
      levels: [...levels.filter((each) => each !== known), { ...(known ?? fresh), ...likenessOf(level) }],
    };
    this.moves = '';
    this.lastSign = this.now();
    this.note('o', '');
  }

  left(): void {
    this.active();
    this.moves = undefined;
  }

  moved(move: Move): void {
    this.note(move, `${this.moves}${move}`);
  }

  /** `moves` are on the board after the undo, which may have brought back a game that was restarted. */
  undone(moves: string): void {
    this.note(this.moves && moves === this.moves.slice(0, -1) ? 'u' : `(${moves})`, moves);
  }

  restarted(): void {
    this.note('x', '');
  }

  hinted(): void {
    this.note('h', this.moves);
  }

  /** Time stands still while the page is hidden, or something covers the level. */
  setInSight(isInSight: boolean): void {
    this.active();
    this.isInSight = isInSight;
  }

  /** Any sign that the player is there. It brings the time up to date. */
  active(): void {
    const now = this.now();
    const passed = Math.round(Math.min(Math.max(now - this.lastSign, 0), IDLE_MS));
    this.lastSign = now;
    if (this.isInSight) this.change(({ ms }) => ({ ms: Math.min(ms + passed, MAX_LEVEL_MS) }));
  }

  private note(event: string, moves: string | undefined): void {
    this.active();
    if (this.moves === undefined || !this.hasRoom(event.length, 0)) return;
    this.change(({ events }) => ({ events: events + event }));
    this.moves = moves;
  }

  /** Once one event is left out, so is every later one: a record with a gap would replay as another game. */
  private hasRoom(events: number, records: number): boolean {
    const { playtest } = this;
    if (
      !playtest.full &&
      eventCount(playtest) + events <= MAX_EVENTS &&
      playtest.levels.length + records <= MAX_RECORDS
    )
      return true;
    this.playtest = { ...playtest, full: true };
    this.moves = undefined;
    return false;
  }

  private change(changes: (record: LevelRecord) => Partial<LevelRecord>): void {
    if (this.moves === undefined) return;
    const { levels } = this.playtest;
    const open = levels[levels.length - 1];
    this.playtest = { ...this.playtest, levels: [...levels.slice(0, -1), { ...open, ...changes(open) }] };
  }
}
