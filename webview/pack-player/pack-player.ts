import { batch, computed, effect, signal, untracked } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { Size } from '../../src/core/geometry';
import { CODEX, type CodexPage } from '../../src/game/codex';
import type { PackSession, Play } from '../../src/game/pack-session';
import { ProgressStore } from '../../src/game/progress-store';
import type { PackPuzzle } from '../../src/game/puzzles';
import type { Host, Message } from '../host/host';
import { Page } from '../host/page';
import { Attempt } from './attempt';
import { Hints } from './hints';
import { Recording } from './recording';
import type { PlayerStorage } from './storage';

export interface Visit {
  readonly attempt: Attempt;
  readonly hints: Hints;
}

type Menu = 'title' | 'levels' | 'ending';

/** Where a reload comes back to. */
type Place = Menu | { readonly key: string; readonly path: string; readonly moves: string };

/** What the button at the end of a round says and does. */
export interface WayOn {
  readonly label: string;
  readonly run: () => void;
}

/** The progress in a host's storage. A value that cannot be read is left alone, and new progress goes beside it. */
export function progressIn(storage: PlayerStorage): ProgressStore {
  const update = (name: string, value: unknown): Promise<void> => Promise.resolve(storage.set(name, value));
  const reports = { keptAside: () => undefined, saveFailed: () => undefined };
  return new ProgressStore({ get: (name) => storage.get(name), update }, reports, ['saved']);
}

/** The one player of packs: a published game, Play This Pack and the campaign each give it a pack and storage. */
export class PackPlayer<Outgoing extends Message = never, Incoming extends Message = never> extends Page<
  Outgoing,
  Incoming
> {
  readonly screen = signal<Menu | Visit>('title');
  /** Of the room that it is drawn in. */
  readonly size = signal<Size>({ width: 0, height: 0 });
  readonly dialog = signal<'playtest' | 'codex' | 'progress' | undefined>(undefined);
  readonly codexPage = this.remembered('codexPage', '');
  readonly muted = signal(false);
  readonly isHidden = signal(false);
  /** Asks the player to carry their stars out as a code, since the browser may forget them. */
  readonly mayForget = signal(false);
  /** Undefined where nobody designed the pack for playtests. */
  recording?: Recording;
  lastOpened?: PackPuzzle;
  private readonly place = this.remembered<Place>('place', 'title');
  /** Replaced whenever progress changes, so that what reads the session is drawn again. */
  private readonly loaded = signal<{ session: PackSession; storage: PlayerStorage } | undefined>(undefined);
  readonly isLoaded = computed(() => this.loaded.value !== undefined);
  private hasSeenEnding = false;
  private stopVisit?: () => void;

  constructor(host: Host<Outgoing, Incoming>) {
    super(host);
    effect(() => {
      const isInSight = !this.isHidden.value && !this.dialog.value && !this.helpOpen.value;
      untracked(() => this.visit && this.recording?.note((recorder) => recorder.setInSight(isInSight)));
    });
  }

  get session(): PackSession {
    return this.parts.session;
  }

  get storage(): PlayerStorage {
    return this.parts.storage;
  }

  get visit(): Visit | undefined {
    const screen = this.screen.value;
    return typeof screen === 'string' ? undefined : screen;
  }

  /** How sand moves, and the tiles that this pack has. */
  get codex(): CodexPage[] {
    const { puzzles } = this.session;
    return CODEX.filter((page) => page.tile === undefined || puzzles.some(({ newTiles }) => newTiles.includes(page)));
  }

  /** Takes up a pack, or a new edition of it, where the player was. A level that has changed starts afresh. */
  load(session: PackSession, storage: PlayerStorage, isRecorded = true): void {
    batch(() => {
      const place = this.place.value;
      this.show(typeof place === 'string' ? place : 'levels');
      this.loaded.value = { session, storage };
      session.store.onChange(() => {
        if (this.loaded.peek()?.session === session) this.loaded.value = { session, storage };
      });
      this.recording = isRecorded ? new Recording(storage, session.pack) : undefined;
      this.muted.value = storage.get('muted') === true;
      this.hasSeenEnding = !session.firstUnwon;
      if (typeof place === 'string') return void (place === 'ending' && session.firstUnwon && this.show('levels'));
      const open = session.puzzles.filter((puzzle) => session.isOpen(puzzle));
      const alike = open.filter(({ key }) => key === place.key);
      const puzzle = [alike, open].map((each) => each.find(({ path }) => path === place.path));
      const found = puzzle[0] ?? alike.at(0) ?? puzzle[1];
      if (found) this.open(found, alike.includes(found) ? place.moves : undefined);
    });
  }

  show(screen: Menu | Visit): void {
    batch(() => {
      this.stopVisit?.();
      this.stopVisit = undefined;
      this.closeDialogs();
      this.dismissNotice();
      this.hasSeenEnding ||= screen === 'ending';
      this.screen.value = screen;
      this.place.value = typeof screen === 'string' ? screen : 'levels';
    });
  }

  closeDialogs(): void {
    this.dialog.value = undefined;
    this.helpOpen.value = false;
  }

  open(puzzle: PackPuzzle, resumedAt?: string): void {
    this.begin(this.session.start((this.lastOpened = puzzle)), resumedAt);
  }

  /** Undefined until the round is over. */
  wayOn({ attempt }: Visit): WayOn | undefined {
    const restart = (): void => attempt.takeBack('restart');
    if (attempt.isDemo.value) return attempt.isOver.value ? { label: l10n.t('Your turn'), run: restart } : undefined;
    const result = attempt.result.value;
    if (!result?.won) return result && { label: l10n.t('Try again'), run: restart };
    const { next, firstUnwon } = this.session;
    return next && (firstUnwon || this.hasSeenEnding)
      ? { label: l10n.t('Next level'), run: () => this.open(next) }
      : { label: l10n.t('See the ending'), run: () => this.show('ending') };
  }

  toggleSound(): void {
    this.storage.set('muted', (this.muted.value = !this.muted.value));
  }

  readCodex(page: string): void {
    this.codexPage.value = page;
    this.dialog.value = 'codex';
  }

  protected begin(play: Play, resumedAt?: string): void {
    const { session, recording } = this;
    const attempt = new Attempt(this, session, play);
    const hints = new Hints(attempt, session, () => recording?.note((recorder) => recorder.hinted()));
    const { key, path } = play.puzzle;
    this.show({ attempt, hints });
    const stops = [
      recording?.follow(play.puzzle, attempt.player, resumedAt),
      attempt.begin(resumedAt),
      hints.follow(),
      effect(() => {
        if (play.kind === 'pack') this.place.value = { key, path, moves: attempt.moves };
      }),
    ];
    this.stopVisit = () => stops.reverse().forEach((stop) => stop?.());
  }

  private get parts(): { session: PackSession; storage: PlayerStorage } {
    const loaded = this.loaded.value;
    if (!loaded) throw new Error('No pack has been loaded.');
    return loaded;
  }
}
