import type { Move } from '../core/moves';
import { likenessOf } from './likeness';
import { boardId } from '../format/board-id';
import {
  eventCount,
  MAX_EVENTS,
  MAX_LEVEL_MS,
  MAX_PLAYER_NAME,
  MAX_RECORDS,
  playtestCodeOf,
  shortened,
  type LevelRecord,
  type Opinion,
  type PlayedLevel,
  type Playtest,
} from './playtest';

/** Of a longer pause, only this much counts as thought. */
export const IDLE_MS = 60_000;

/** The moves that a record's events leave on the board. */
function movesLeftBy(events: string): string {
  const lastStart = Math.max(events.lastIndexOf('o'), events.lastIndexOf('x'));
  return (events.slice(lastStart + 1).match(/\([RLF]*\)|[RLFu]/g) ?? []).reduce(
    (moves, event) => (event === 'u' ? moves.slice(0, -1) : event[0] === '(' ? event.slice(1, -1) : moves + event),
    '',
  );
}

/** Notes what a player does. Tell it of what took effect, not of each key. */
export class PlaytestRecorder {
  /** The moves on the board. Undefined between levels. */
  private moves?: string;
  /** The record of the level in play, with no play in it. */
  private blank?: LevelRecord;
  private isInSight = true;
  private lastSign = 0;

  /**
   * `state` is a `newPlaytest`, or one that was stored. It may be replaced at any time by what another tab has made of
   * it. `now` is a clock in milliseconds.
   */
  constructor(
    public state: Playtest,
    private readonly now: () => number,
  ) {}

  get code(): string {
    return playtestCodeOf(this.state);
  }

  /** The level is shown at its start, or after a reload with the moves that had been made. */
  opened(level: PlayedLevel, resumedAt?: string): void {
    this.left();
    const [file, board] = [shortened(level.file), boardId(level.board)];
    this.blank = { file, board, limit: level.limit, ms: 0, events: '', ...likenessOf(level) };
    const rules = level.playOn && { playOn: true };
    if (!this.hasRoom(1, this.record() ? 0 : 1)) return;
    this.moves = resumedAt ?? '';
    this.lastSign = this.now();
    const events = resumedAt === undefined || !this.record() ? 'o' : '';
    this.change((record) => ({ ...likenessOf(level), ...rules, events: record.events + events }));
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

  named(name: string): void {
    this.revise({ name: name.slice(0, MAX_PLAYER_NAME) || undefined });
  }

  /** Of a board that has been opened. */
  opined(board: string, opinion: Opinion): void {
    const record = this.state.levels.findLast((each) => each.board === board);
    this.revise({ levels: this.state.levels.map((each) => (each === record ? { ...each, ...opinion } : each)) });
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

  private revise(changes: Partial<Playtest>): void {
    this.state = { ...this.state, ...changes, revision: (this.state.revision ?? 0) + 1 };
  }

  private record(): LevelRecord | undefined {
    const { blank } = this;
    return this.state.levels.find(
      ({ file, board, limit }) => file === blank?.file && board === blank.board && limit === blank.limit,
    );
  }

  private note(event: string, moves: string | undefined): void {
    this.active();
    if (this.moves === undefined) return;
    // Where another tab has played this level meanwhile, this tab's game is set up again first.
    const added = movesLeftBy(this.record()?.events ?? '') === this.moves ? event : `o${this.moves}${event}`;
    if (!this.hasRoom(added.length, 0)) return;
    this.change(({ events }) => ({ events: events + added }));
    this.moves = moves;
  }

  /** Once one event is left out, so is every later one: a record with a gap would replay as another game. */
  private hasRoom(events: number, records: number): boolean {
    const { state } = this;
    if (!state.full && eventCount(state) + events <= MAX_EVENTS && state.levels.length + records <= MAX_RECORDS)
      return true;
    this.state = { ...state, full: true };
    this.moves = undefined;
    return false;
  }

  private change(changes: (record: LevelRecord) => Partial<LevelRecord>): void {
    const open = this.record() ?? this.blank;
    if (this.moves === undefined || !open) return;
    const others = this.state.levels.filter((record) => record !== open);
    this.state = { ...this.state, levels: [...others, { ...open, ...changes(open) }] };
  }
}
