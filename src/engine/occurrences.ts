import type { Board } from '../core/board';
import { tileIn } from '../core/cells';
import { EVENT_KINDS, EVENT_TABLE, eventText, type SimpleEvent } from '../core/claims';
import { pointOf, type Point } from '../core/geometry';
import type { Grain } from '../core/grains';
import { MOVES, movesOf } from '../core/moves';
import { FLOOR, type Tile } from '../core/tiles';
import { KIND, PassWatch } from './pass-watch';

/** An event as it happened: with its own grain, and its place as a cell. */
export interface Occurrence {
  readonly event: SimpleEvent;
  /** 0 for the opening settle. */
  readonly move: number;
  /** Where the grain is, or comes to. */
  readonly at: Point;
  /** What is in the event's place. A pane that was broken and is then stood on is floor. */
  readonly tile?: Tile;
}

class OccurrenceWatch extends PassWatch {
  readonly found = new Map<string, Occurrence>();
  move = 0;
  protected override tellsPlaces = true;

  protected note(kindNumber: number, grain: number, spot: number, target: number): void {
    if (kindNumber === KIND.isAt) return;
    const { board, move } = this;
    const { chamber } = this.mover;
    const kind = EVENT_KINDS[kindNumber];
    const { takes } = EVENT_TABLE[kind];
    const cell = chamber.cellOf(takes === 'place' ? target : spot);
    if (takes === 'place' && !(chamber.spotOf(cell) === target && cell in board.cells)) return;
    const taken = { place: { place: { cell: pointOf(board, cell) } }, grain: { on: target }, nothing: {} }[takes];
    const event = { kind, grain: grain as Grain, ...taken } as SimpleEvent;
    const isGone = kind === 'landsAt' && tileIn(chamber.cells[target]) === FLOOR;
    const tile = takes !== 'place' ? undefined : isGone ? FLOOR : tileIn(board.cells[cell]);
    const key = `${move} ${eventText(event)}`;
    if (!this.found.has(key)) this.found.set(key, { event, move, at: pointOf(board, chamber.cellOf(spot)), tile });
  }
}

/** What happens in a game, in order, and each event once a move. That a grain is somewhere is left out. */
export function occurrencesIn(board: Board, moves: string): Occurrence[] {
  const watch = new OccurrenceWatch(board);
  watch.open();
  for (const move of movesOf(moves)) {
    watch.move++;
    watch.play(watch.mover.result.slice(), MOVES.indexOf(move));
  }
  return [...watch.found.values()];
}
