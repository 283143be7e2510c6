import { computed, signal, type ReadonlySignal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import { MOVE_TABLE, MOVES, type Move } from '../../src/core/moves';
import { capitalised } from '../../src/core/words';
import { lastTurn } from '../../src/engine/ending';
import type { Playthrough } from '../../src/engine/types';
import type { Shape } from '../../src/scene/shapes';
import { isQuickToPlay, previewShapes } from '../../src/scene/trails';
import type { View } from '../../src/scene/view';
import type { Binding } from '../ui/keys';
import type { Player } from './player';

/** In the order in which they lie on the keyboard. */
export const MOVE_KEYS = [
  { move: 'L', key: 'ArrowLeft', sign: () => '←' },
  { move: 'F', key: 'Space', sign: () => l10n.t('Space') },
  { move: 'R', key: 'ArrowRight', sign: () => '→' },
] as const;

export function moveBindings(player: { act(move: Move): void }): Binding[] {
  return MOVE_KEYS.map(({ move, key }) => ({
    keys: [key],
    does: capitalised(MOVE_TABLE[move].name()),
    run: () => player.act(move),
  }));
}

export function undoBindings(takeBack: (action: 'undo' | 'restart') => void): Binding[] {
  return [
    { keys: ['Z'], does: l10n.t('Undo a move, or go back to the game you left'), run: () => takeBack('undo') },
    { keys: ['R'], does: l10n.t('Restart'), run: () => takeBack('restart') },
  ];
}

/** Where each of the three moves would leave the sand. */
export class MovePreviews {
  /** The move whose small board is pointed at. */
  readonly pointed = signal<Move | undefined>(undefined);
  /** Undefined once the game is over, and where playing ahead would hold up the page. */
  readonly games: ReadonlySignal<Readonly<Record<Move, Playthrough>> | undefined>;

  constructor(private readonly player: Player) {
    this.games = computed(() => {
      const game = player.seen.value;
      if (game.outcome !== 'playing' || !isQuickToPlay(game.board)) return undefined;
      return Object.fromEntries(MOVES.map((move) => [move, game.play(move)])) as Record<Move, Playthrough>;
    });
  }

  shapes(view: View): Shape[] {
    const move = this.pointed.value;
    const game = move && this.player.isAtRest.value ? this.games.value?.[move] : undefined;
    return game ? previewShapes(game.board, lastTurn(game), view) : [];
  }
}
