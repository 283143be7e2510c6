import { effect, untracked } from '@preact/signals';
import type { Remembered } from '../host/host';
import type { PackPlayer } from '../pack-player/pack-player';

interface Entry {
  /** 0 for the title, 1 for the list of levels, and 2 for a level or the ending. */
  readonly depth: number;
  readonly remembered: Remembered;
}

/** A sandbox may refuse, and Safari refuses many writes in quick succession. Play goes on without. */
function ifAllowed<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Keeps the game's place in the tab's history, so that a reload comes back to it and Back goes up one screen. */
export class TabHistory {
  remembered: Remembered;
  private depth: number;
  /** While the browser is on its way to an entry that the game asked for. */
  private isTravelling = false;

  /** A frame's entry is lost when the page around it is reloaded, so one that is embedded also has a `sessionKey`. */
  constructor(private readonly sessionKey?: string) {
    const entry = history.state as Partial<Entry> | null;
    const kept = sessionKey && ifAllowed(() => JSON.parse(sessionStorage.getItem(sessionKey) ?? '{}') as Remembered);
    this.remembered = entry?.remembered ?? (kept || {});
    this.depth = entry?.depth ?? 0;
  }

  remember(remembered: Remembered): void {
    const { depth, sessionKey } = this;
    this.remembered = remembered;
    if (!this.isTravelling) ifAllowed(() => history.replaceState({ depth, remembered }, ''));
    if (sessionKey) ifAllowed(() => sessionStorage.setItem(sessionKey, JSON.stringify(remembered)));
  }

  follow(game: PackPlayer): void {
    const wanted = (): number => (game.screen.value === 'title' ? 0 : game.screen.value === 'levels' ? 1 : 2);
    effect(() => {
      const depth = wanted();
      untracked(() => this.goTo(depth));
    });
    window.addEventListener('popstate', ({ state }) => {
      const wasAsked = this.isTravelling;
      this.isTravelling = false;
      this.depth = (state as Partial<Entry> | null)?.depth ?? 0;
      if (!wasAsked) this.arrive(game);
      this.goTo(wanted());
      this.remember(this.remembered);
    });
  }

  /** On a phone, Back is how a dialog is closed. */
  private arrive(game: PackPlayer): void {
    if (game.dialog.value || game.helpOpen.value) game.closeDialogs();
    else if (this.depth === 2 && game.lastOpened) game.open(game.lastOpened);
    else game.show(this.depth === 0 ? 'title' : 'levels');
  }

  private goTo(depth: number): void {
    if (this.isTravelling) return;
    while (this.depth < depth) {
      const entry: Entry = { depth: ++this.depth, remembered: this.remembered };
      ifAllowed(() => history.pushState(entry, ''));
    }
    // Where an entry was refused, going back would leave the game.
    if (this.depth > depth && (history.state as Partial<Entry> | null)?.depth === this.depth) {
      this.isTravelling = true;
      history.go(depth - this.depth);
    }
  }
}
