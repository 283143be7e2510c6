import type { Board } from '../core/board';
import { MOVES, movesOf, type Move } from '../core/moves';
import { Mover } from '../engine/mover';
import type { Try, TryOutcome } from './types';

/** A position in the tree of all that was played, so that no line is settled twice. */
interface Place {
  readonly moves: string;
  readonly outcome: TryOutcome;
  readonly position: Mover['result'];
  readonly before?: Place;
  readonly after: Partial<Record<Move, Place>>;
}

interface Attempt {
  at: Place;
  hasMoved: boolean;
  /** The last thing done was a move, so an undo now leaves a line behind. */
  isAdvancing: boolean;
  readonly undone: Set<string>;
}

export interface Replayed {
  readonly tries: readonly Try[];
  readonly undos: number;
  readonly hints: number;
  /** The moves on the board at each hint. */
  readonly hintedAt: readonly string[];
}

/** Plays records again on one board. A move that the game would not have taken counts for nothing. */
export class Replayer {
  private readonly mover: Mover;
  private readonly start: Place;

  constructor(
    board: Board,
    private readonly limit: number,
  ) {
    this.mover = new Mover(board);
    this.start = { moves: '', outcome: this.mover.open(), position: this.mover.result.slice(), after: {} };
  }

  replay(player: string, events: string): Replayed {
    const attempts: Attempt[] = [];
    const begin = (at: Place): Attempt => {
      attempts.push({ at, hasMoved: false, isAdvancing: false, undone: new Set() });
      return attempts[attempts.length - 1];
    };
    /** The tries that an undo could bring back. */
    let restarted: Attempt[] = [];
    let current = begin(this.start);
    let undos = 0;
    const hintedAt: string[] = [];

    for (const [event] of events.matchAll(/\([RLF]*\)|./g)) {
      const { at } = current;
      if (event === 'h') hintedAt.push(at.moves);
      else if (event === 'o' || event === 'x') {
        if (event === 'o') restarted = [];
        else if (at !== this.start) restarted.push(current);
        current = begin(this.start);
      } else if (event === 'u') {
        if (!at.before) continue;
        undos++;
        // A win has ended its try, so what follows is another.
        if (at.outcome === 'won') current = begin(at);
        if (current.isAdvancing) current.undone.add(at.moves);
        Object.assign(current, { at: at.before, isAdvancing: false });
      } else if (event.startsWith('(')) {
        undos++;
        const place = movesOf(event.slice(1, -1)).reduce((from, move) => this.after(from, move), this.start);
        const latest = restarted.pop();
        // The restart is taken back, and its try goes on.
        current = latest?.at === place ? latest : begin(place);
      } else if (at.outcome === 'playing') {
        Object.assign(current, { at: this.after(at, event as Move), hasMoved: true, isAdvancing: true });
      }
    }
    const tries = [...attempts.filter((each) => each !== current), current]
      .filter(({ hasMoved }) => hasMoved)
      .map(({ at, undone }) => ({ player, moves: at.moves, outcome: at.outcome, undone: [...undone] }));
    return { tries, undos, hints: hintedAt.length, hintedAt };
  }

  private after(place: Place, move: Move): Place {
    if (place.outcome !== 'playing') return place;
    return (place.after[move] ??= this.settled(place, move));
  }

  private settled(before: Place, move: Move): Place {
    const moves = before.moves + move;
    const found = this.mover.move(before.position, 0, MOVES.indexOf(move), false);
    const outcome = found === 'playing' && moves.length >= this.limit ? 'outOfMoves' : found;
    return { moves, outcome, position: this.mover.result.slice(), before, after: {} };
  }
}
