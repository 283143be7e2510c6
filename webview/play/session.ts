import { batch, computed, effect, untracked } from '@preact/signals';
import { changedEndingWords } from '../../src/analysis/play/ending-words';
import { amount } from '../../src/core/amounts';
import { filledBoard } from '../../src/core/board';
import { MAX_LIMIT } from '../../src/core/level';
import { readMoves } from '../../src/core/moves';
import { playthrough } from '../../src/engine/playthrough';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';
import type { Verdicts } from '../level/verdicts';
import { MovePreviews } from '../player/controls';
import { GameHistory, NO_GAMES } from '../player/history';
import { Player } from '../player/player';
import * as l10n from '@vscode/l10n';

const NO_GAME = playthrough(filledBoard({ width: 1, height: 1 }));

export function faultInMoves(typed: string): string | undefined {
  const moves = readMoves(typed);
  if (moves === undefined) return l10n.t('Moves are R for clockwise, L for anticlockwise and F for a flip.');
  return moves.length > MAX_LIMIT ? l10n.t('At most {0} moves can be played.', MAX_LIMIT) : undefined;
}

/** The game in play mode, kept in step with the document. */
export class PlaySession {
  readonly speed = this.page.remembered('playSpeed', 1);
  readonly previews = this.page.remembered('previews', true);
  readonly noSpoilers = this.page.remembered('noSpoilers', false);
  readonly mapOpen = this.page.remembered('mapOpen', false);
  readonly tab = this.page.remembered('playTab', 'watch');
  /** Moves that are typed and not yet played. */
  readonly typedMoves = this.page.remembered<string | null>('typedMoves', null);
  /** The moves on the timeline and how many are played, to take up again on a new board or in a new page. */
  private readonly line = this.page.remembered('playLine', { moves: '', played: 0 });
  private readonly history = new GameHistory(this.page.remembered('playHistory', NO_GAMES));
  readonly player = new Player(this.page, NO_GAME, () => this.speed.value, undefined, this.history);
  readonly movePreviews = new MovePreviews(this.player);

  /** Of all the moves on the timeline, however far they have played. */
  readonly whyNotPin = computed((): string | undefined => {
    const { moves, outcome } = this.player.game.value;
    const { limit = this.verdicts.analysis.value?.limit, intended } = this.level.file.value?.header ?? {};
    if (this.level.whyLocked.value !== undefined) return this.level.whyLocked.value;
    if (!moves) return l10n.t('There are no moves to pin. Play or type a win first.');
    if (outcome === 'lost') return l10n.t('These moves lose, and only a win can be pinned.');
    if (outcome === 'playing') return l10n.t('These moves do not win yet, and only a win can be pinned.');
    if (moves.length > (limit ?? Infinity))
      return l10n.t('This win takes {0}, which is past the limit, so it cannot be pinned.', amount.moves(moves.length));
    return moves === intended ? l10n.t('These moves are already the intended solution.') : undefined;
  });

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
    private readonly verdicts: Verdicts,
  ) {}

  showPlayers(): void {
    batch(() => {
      this.noSpoilers.value = false;
      this.mapOpen.value = true;
      this.tab.value = 'players';
    });
  }

  watchMoves(moves: string, after?: number): void {
    if (!this.level.board.value.cells.length) return;
    this.history.leave();
    this.player.show(playthrough(this.level.board.value, moves), after);
  }

  /** Plays moves that were typed or pasted, from the start. */
  playTyped(typed: string): void {
    const fault = faultInMoves(typed);
    const moves = readMoves(typed) ?? '';
    if (fault) return this.page.notify(fault, 'error');
    this.watchMoves(moves);
    const played = this.player.game.value.moves.length;
    this.history.adopt(moves.slice(0, played));
    if (played < moves.length)
      this.page.notify(l10n.t('The game ends at move {0}, so the rest are not played.', played));
  }

  /** Puts a route on the timeline, at rest after so many of its moves. */
  goTo(moves: string, played: number): void {
    this.history.leave();
    this.player.replace(playthrough(this.level.board.value, moves), played);
  }

  /** The moves that lie ahead on the timeline are kept, if the position is on their way. */
  goToPosition(moves: string): void {
    const game = this.player.game.value;
    if (moves !== this.player.moves.value) this.history.leave();
    this.player.replace(game.moves.startsWith(moves) ? game : game.rewind(0).play(moves), moves.length);
  }

  pinMoves(): void {
    if (this.whyNotPin.value !== undefined) return this.page.notify(this.whyNotPin.value);
    if (this.level.edit({ kind: 'header', key: 'intended', value: this.player.game.value.moves }))
      this.page.notify(l10n.t('These moves are now the intended solution.'));
  }

  private replayOnNewBoard(): void {
    const before = this.player.game.value;
    const { moves, played } = this.line.value;
    if (!moves) return this.player.show(playthrough(this.level.board.value));
    const after = playthrough(this.level.board.value, moves);
    this.player.replace(after, played);
    const [was, is] = [before, after].map((game) =>
      changedEndingWords(game.rewind(Math.min(played, game.moves.length))),
    );
    if (before !== NO_GAME && played > 0 && was !== is) this.page.notify(is);
  }

  private rememberLine(): void {
    const { moves, outcome } = this.player.game.value;
    const played = this.player.moveNumber.value;
    const kept = this.line.peek();
    // A game that an edit has cut short keeps its further moves, for when the edit is undone.
    const cutShort =
      outcome !== 'playing' && played === moves.length && kept.played > played && kept.moves.startsWith(moves);
    if (!cutShort) this.line.value = { moves, played };
  }

  private concealVerdict(): (() => void) | undefined {
    if (!this.noSpoilers.value) return undefined;
    this.page.post({ type: 'conceal', concealed: true });
    return () => this.page.post({ type: 'conceal', concealed: false });
  }

  /** Keeps the game in step with the document. Returns the functions that stop it. */
  followDocument(): (() => void)[] {
    return [
      effect(() => {
        if (this.level.board.value.cells.length && this.level.board.value !== this.player.game.peek().board)
          untracked(() => this.replayOnNewBoard());
      }),
      effect(() => this.rememberLine()),
      effect(() => this.concealVerdict()),
      () => this.player.playhead.jumpTo(Math.round(this.player.playhead.beat.value)),
    ];
  }
}
