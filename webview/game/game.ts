import { effect, signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import { CODEX, type CodexPage } from '../../src/game/codex';
import { TRICK_PAGES } from '../../src/game/trick-pages';
import { dateAt } from '../../src/game/dates';
import type { PlayableLevel, PlayablePack } from '../../src/game/pack';
import type { Play } from '../../src/game/pack-session';
import type { ProgressStore } from '../../src/game/progress-store';
import { GameSession, type World } from '../../src/game/session';
import type { GameQuestion } from '../../src/protocol/game';
import type { Visit, WayOn } from '../pack-player/pack-player';
import { randomId } from '../pack-player/recording';
import { EditorGame, type GamePageHost } from './editor-game';

/** The campaign, with the daily, the tower and achievements. */
export class Game extends EditorGame {
  readonly tab = this.remembered('screen', 'campaign');
  /** While the daily or a floor is on its way. */
  readonly isWaiting = signal(false);
  private readonly world: World;

  constructor(host: GamePageHost, now = Date.now, uniqueId = randomId) {
    super(host);
    const level = async (question: GameQuestion): Promise<PlayableLevel> => {
      const answer = await this.ask(question);
      // Nobody waits for a level whose making was cancelled.
      return typeof answer === 'object' ? answer : new Promise(() => undefined);
    };
    this.world = {
      today: () => dateAt(now()),
      uniqueId,
      daily: (date) => level({ kind: 'daily', date }),
      floor: (seed, floor) => level({ kind: 'floor', seed, floor }),
    };
    // Made now, so that it is there when it is asked for. A failure is met again then.
    this.onMessage('pack', () => void this.world.daily(this.world.today()).catch(() => undefined));
    this.onMessage('showCodex', ({ page }) => this.readCodex(page ?? this.codexPage.value));
    effect(() => {
      if (this.dialog.value !== 'codex') return;
      const { id } = this.codex.find(({ id }) => id === this.codexPage.value) ?? CODEX[0];
      queueMicrotask(() => this.session.read(id).forEach((news) => this.notify(news)));
    });
  }

  override get session(): GameSession {
    return super.session as GameSession;
  }

  override get codex(): CodexPage[] {
    return [...CODEX, ...TRICK_PAGES];
  }

  /** Leaving a floor ends the climb. */
  override show(screen: Parameters<EditorGame['show']>[0]): void {
    this.isWaiting.value = false;
    if (typeof screen === 'string' && this.isLoaded.value) {
      this.session.leave();
      this.post({ type: 'dropFloor' });
    }
    super.show(screen);
  }

  override wayOn(visit: Visit): WayOn | undefined {
    const { play, result } = visit.attempt;
    const won = result.value?.won;
    if (won !== undefined && play.kind === 'tower')
      return { label: won ? l10n.t('Next floor') : l10n.t('Climb again'), run: () => this.climb() };
    if (won && play.kind === 'daily') return { label: l10n.t('Back to the menu'), run: () => this.show('levels') };
    return super.wayOn(visit);
  }

  startDaily(): void {
    void this.beginOnceMade(this.session.startDaily());
  }

  climb(): void {
    void this.beginOnceMade(this.session.climb());
  }

  protected override sessionOf(pack: PlayablePack, store: ProgressStore): GameSession {
    return new GameSession(pack, store, this.world);
  }

  private async beginOnceMade(coming: Promise<Play | undefined>): Promise<void> {
    super.show('levels');
    this.isWaiting.value = true;
    try {
      const play = await coming;
      if (play) this.begin(play);
    } catch (error) {
      this.show('levels');
      this.notify(error instanceof Error ? error.message : String(error), 'error');
    }
  }
}
