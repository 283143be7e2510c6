import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Playback } from '../../src/analysis/playback/types';
import { boardId } from '../../src/format/board-id';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';
import type { MovesToWatch } from '../level/layout';
import type { Verdicts } from '../level/verdicts';
import type { PlaySession } from './session';
import * as l10n from '@vscode/l10n';

/** The list of things to watch, and the one that is chosen. */
export class Playbacks {
  readonly list = signal<readonly Playback[]>([]);
  readonly listIsWhole = signal(false);
  private readonly watched = this.page.remembered<Pick<Playback, 'id' | 'moves'> | null>('watched', null);
  /** One that was asked for before the list had it. */
  private readonly awaitedId = signal<string | undefined>(undefined);

  /** After an edit, an entry of the same name may be another route than the one that is playing. */
  readonly chosen = computed(() => {
    const watched = this.session.noSpoilers.value ? undefined : (this.watched.value ?? undefined);
    return watched && this.list.value.find(({ id, moves }) => id === watched.id && moves === watched.moves);
  });
  /** The chosen playback, until the player leaves its route. */
  readonly playback = computed(() =>
    this.chosen.value?.moves === this.session.player.game.value.moves ? this.chosen.value : undefined,
  );

  private readonly boardId = computed(() => boardId(this.level.board.value));
  private readonly given = this.page.remembered<{ board: string; moves: string; caption?: string } | null>(
    'givenCaption',
    null,
  );
  /** What was said of moves that are not in the list, until the player leaves their route or the board changes. */
  readonly givenCaption = computed(() => {
    const { board, moves, caption } = this.given.value ?? {};
    return moves === this.session.player.game.value.moves && board === this.boardId.value ? caption : undefined;
  });

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
    private readonly verdicts: Verdicts,
    private readonly session: PlaySession,
  ) {}

  watch(id: string): void {
    batch(() => {
      this.session.noSpoilers.value = false;
      this.session.tab.value = 'watch';
      this.awaitedId.value = id;
    });
  }

  watchMoves({ moves, after, caption }: MovesToWatch): void {
    this.given.value = { board: this.boardId.value, moves, caption };
    this.play(moves, after);
    if (caption) this.page.announce(caption);
  }

  /** The arrows of a move that was pointed at belong to the game that is left. */
  private play(moves: string, after?: number): void {
    this.session.movePreviews.pointed.value = undefined;
    this.session.watchMoves(moves, after);
  }

  private playAwaited(): void {
    const id = this.awaitedId.value;
    const found = this.list.value.find((each) => each.id === id);
    if (id === undefined || (!found && !this.listIsWhole.value)) return;
    untracked(() => {
      this.awaitedId.value = undefined;
      this.watched.value = found ? { id: found.id, moves: found.moves } : null;
      if (!found) return this.page.notify(l10n.t('The level as it now is has nothing of that kind to watch.'));
      this.play(found.moves);
      this.page.announce(found.caption);
    });
  }

  private setList(list: readonly Playback[], whole: boolean): void {
    batch(() => {
      this.list.value = list;
      this.listIsWhole.value = whole;
    });
  }

  private fetchList(): (() => void) | undefined {
    // Asked again when a search ends, since it may have proved more.
    void this.verdicts.solving.value;
    this.setList([], this.level.soundVersion.value === undefined);
    if (this.session.noSpoilers.value || this.level.soundVersion.value === undefined) return undefined;
    return this.page.startJob(
      { kind: 'playbacks' },
      {
        done: (list) => this.setList(list, true),
        progress: (list) => this.setList(list, false),
        failed: () => this.setList([], true),
      },
    );
  }

  /** Keeps the list of things to watch true to the level. Returns the functions that stop it. */
  follow(): (() => void)[] {
    return [effect(() => this.fetchList()), effect(() => this.playAwaited()), () => this.setList([], false)];
  }
}
