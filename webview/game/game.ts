import { batch, computed, signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import { CODEX } from '../../src/game/codex';
import type { GameView, PackView, Round } from '../../src/game/view';
import type { FromGame, ToGame } from '../../src/protocol/game';
import type { Host } from '../host/host';
import { Page } from '../host/page';
import { Attempt } from './attempt';

export type GamePageHost = Host<FromGame, ToGame>;

/** All the state of the game's page. */
export class Game extends Page<FromGame, ToGame> {
  readonly view = signal<GameView | undefined>(undefined);
  /** In place of `view`, for a pack other than the campaign. */
  readonly packView = signal<PackView | undefined>(undefined);
  readonly screen = this.remembered('screen', 'campaign');
  readonly codexPage = this.remembered('codexPage', CODEX[0].id);
  readonly demonstrations = signal<Readonly<Record<string, string | undefined>>>({});

  /** `preparing` while the one that was asked for is on its way. */
  readonly round = signal<Round | 'preparing' | undefined>(undefined);
  readonly attempt = computed((): Attempt | undefined =>
    typeof this.round.value === 'object' ? new Attempt(this, this.round.value) : undefined,
  );

  readonly consoleOpen = signal(false);
  readonly consoleReply = signal('');

  constructor(host: GamePageHost) {
    super(host);
    this.onMessage('consoleReply', ({ text }) => (this.consoleReply.value = text));
    // What these two do is seen on the board, which the console would hide.
    this.onMessage('result', ({ result, moves }) => {
      this.consoleOpen.value = false;
      this.attempt.value?.judge(result, moves);
    });
    this.onMessage('demo', ({ moves }) => {
      this.consoleOpen.value = false;
      this.attempt.value?.playDemo(moves);
    });
    this.onMessage('hint', ({ advice }) => {
      if (this.attempt.value) this.attempt.value.advice.value = advice;
    });
    this.onMessage('view', (message) => (this.view.value = message.view));
    this.onMessage('packView', (message) => (this.packView.value = message.view));
    this.onMessage('codex', (message) => (this.demonstrations.value = message.demonstrations));
    this.onMessage('notice', ({ text }) => this.notify(text));
    this.onMessage('round', (message) => (this.round.value = message.round));
    this.onMessage('noRound', ({ reason }) => {
      this.round.value = undefined;
      this.notify(reason, 'error');
    });
    this.onMessage('showCodex', ({ page }) =>
      batch(() => {
        // A climb is not ended by a link: the codex is there when it is over.
        if (typeof this.round.value === 'object' && this.round.value.kind === 'tower')
          this.notify(l10n.t('The codex will be open when you leave the tower.'));
        else if (this.round.value) this.leave();
        this.screen.value = 'codex';
        if (CODEX.some(({ id }) => id === page)) this.codexPage.value = page ?? this.codexPage.value;
      }),
    );
  }

  start(message: Extract<FromGame, { type: `start${string}` }>): void {
    this.dismissNotice();
    this.round.value = 'preparing';
    this.post(message);
  }

  leave(): void {
    this.dismissNotice();
    this.round.value = undefined;
    this.post({ type: 'leave' });
  }
}
