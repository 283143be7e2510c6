import { computed, signal, type Signal } from '@preact/signals';

interface Left {
  readonly moves: string;
  /** How many moves were on the board when play went on elsewhere. Left out until it does. */
  readonly fork?: number;
}

export interface Games {
  /** The moves that the player made. Empty while a route of someone else's is on the timeline. */
  readonly own: string;
  /** The games that were left behind, the latest last. */
  readonly left: readonly Left[];
}

export const NO_GAMES: Games = { own: '', left: [] };
const MOST_LEFT = 100;

/** Keeps each game that the player leaves, so that undo can bring it back. */
export class GameHistory {
  readonly hasLeftGames = computed(() => this.games.value.left.length > 0);

  constructor(private readonly games: Signal<Games> = signal(NO_GAMES)) {}

  /** The timeline is about to be replaced. `otherwise` is kept if the player has no game of their own. */
  leave(otherwise = ''): void {
    const { own, left } = this.games.peek();
    const moves = own || otherwise;
    if (moves) this.games.value = { own: '', left: [...left, { moves }].slice(-MOST_LEFT) };
  }

  /** The moves on the timeline are the player's. */
  adopt(moves: string): void {
    this.games.value = { ...this.games.peek(), own: moves };
  }

  /** The player has made the last of these moves. */
  moved(moves: string): void {
    const { own } = this.games.peek();
    if (own.startsWith(moves)) return;
    // After a step back on the timeline, this move takes the place of later ones.
    if (!moves.startsWith(own)) this.leave();
    const { left } = this.games.peek();
    const latest = left.slice(-1).map((game) => ({ ...game, fork: Math.min(game.fork ?? Infinity, moves.length - 1) }));
    this.games.value = { own: moves, left: [...left.slice(0, -1), ...latest] };
  }

  /** Undoes one thing with so many moves on the board. Gives the game that comes back, or undefined for one move back. */
  undo(moveCount: number): string | undefined {
    const { own, left } = this.games.peek();
    const latest = left.at(-1);
    if (latest && moveCount <= (latest.fork ?? Infinity)) {
      this.games.value = { own: latest.moves, left: left.slice(0, -1) };
      return latest.moves;
    }
    if (moveCount === own.length) this.adopt(own.slice(0, -1));
    return undefined;
  }
}
