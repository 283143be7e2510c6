import { batch, computed, effect, signal } from '@preact/signals';
import type { Trouble, Troubles } from '../../src/analysis/players/types';
import { describeTrouble } from '../../src/analysis/players/words';
import { boardId } from '../../src/format/board-id';
import type { PlaytestsView } from '../../src/protocol/playtests';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';
import type { Verdicts } from '../level/verdicts';
import type { Crowd } from '../map/explorer';
import type { PlaySession } from './session';

/** More places than this are folded away, and have no number on the map. */
export const MOST_NAMED = 5;

/** The playtests of this level, and what the solver makes of them. */
export class Players {
  private readonly sent = signal<PlaytestsView>({ board: '', players: [], outdated: 0 });
  private readonly isOfThisBoard = computed(
    () =>
      this.sent.value.players.length > 0 &&
      this.level.soundVersion.value !== undefined &&
      this.sent.value.board === boardId(this.level.board.value),
  );
  readonly list = computed(() => (this.isOfThisBoard.value ? this.sent.value.players : []));
  /** How many players played another board than this. */
  readonly outdated = computed(
    () => this.sent.value.outdated || this.sent.value.players.length - this.list.value.length,
  );
  readonly exist = computed(() => this.sent.value.players.length + this.outdated.value > 0);
  readonly isShown = computed(
    () => this.exist.value && this.session.tab.value === 'players' && !this.session.noSpoilers.value,
  );
  readonly tries = computed(() => this.list.value.flatMap(({ tries }) => tries));

  readonly troubles = signal<Troubles | 'failed' | undefined>(undefined);
  readonly places = computed(() => (typeof this.troubles.value === 'object' ? this.troubles.value.places : []));
  /** The way to the place that the panel points at. */
  readonly pointed = signal<string | undefined>(undefined);

  private readonly routes = computed(() => this.tries.value.map(({ lines }) => lines));
  /** What the map draws of them. */
  readonly crowd = computed((): Crowd | undefined =>
    this.isShown.value && this.routes.value.length
      ? { routes: this.routes.value, numbered: this.places.value.slice(0, MOST_NAMED).map(({ way }) => way) }
      : undefined,
  );

  private readonly watched = this.page.remembered<{ board: string; moves: string; words: string } | null>(
    'watchedTry',
    null,
  );
  /** What is being watched, until the player leaves its route. */
  readonly caption = computed(() =>
    !this.session.noSpoilers.value &&
    this.isOfThisBoard.value &&
    this.watched.value?.board === this.sent.value.board &&
    this.watched.value.moves === this.session.player.game.value.moves
      ? this.watched.value.words
      : undefined,
  );

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
    private readonly verdicts: Verdicts,
    private readonly session: PlaySession,
  ) {
    page.onMessage('playtests', ({ playtests }) =>
      batch(() => {
        // A page's first playtests are those that the page before it showed.
        if (this.sent.value.board) this.watched.value = null;
        this.sent.value = playtests;
      }),
    );
  }

  describe(place: Trouble): string {
    return describeTrouble(place, this.tries.value.length);
  }

  watch(moves: string, words: string): void {
    this.session.watchMoves(moves);
    this.watched.value = { board: this.sent.value.board, moves, words };
    this.page.announce(words);
  }

  /** Opens the map, and puts the chamber in that place with the rest of a try ahead of it. */
  showOnMap(place: Trouble): void {
    batch(() => {
      this.session.mapOpen.value = true;
      this.session.goTo(place.example, place.way.length);
      this.watched.value = { board: this.sent.value.board, moves: place.example, words: this.describe(place) };
    });
    this.page.announce(this.describe(place));
  }

  /** Asks the solver while the tab is open. Returns a function that stops it. */
  follow(): () => void {
    return effect(() => {
      // Asked again when a search ends, since it may have proved more.
      void this.verdicts.solving.value;
      this.troubles.value = this.pointed.value = undefined;
      if (!this.isShown.value || !this.list.value.length) return undefined;
      return this.page.startJob(
        { kind: 'troubles', players: this.list.value, limit: this.sent.value.limit },
        { done: (found) => (this.troubles.value = found), failed: () => (this.troubles.value = 'failed') },
      );
    });
  }
}
