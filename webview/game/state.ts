import { batch, signal } from '@preact/signals';
import { CODEX } from '../../src/game/codex';
import type { GameView, Round } from '../../src/game/view';
import type { FromGame } from '../../src/protocol/game';
import { remembered } from '../host';
import { dismissNotice, notify } from '../ui/notices';
import { onMessage, post } from './host';

export const view = signal<GameView | undefined>(undefined);
export const screen = remembered('screen', 'Campaign');
export const codexPage = remembered('codexPage', CODEX[0].id);
export const demonstrations = signal<Readonly<Record<string, string | undefined>>>({});

/** `preparing` while the one that was asked for is on its way. */
export const round = signal<Round | 'preparing' | undefined>(undefined);

export function start(message: Extract<FromGame, { type: `start${string}` }>): void {
  dismissNotice();
  round.value = 'preparing';
  post(message);
}

export function leave(): void {
  dismissNotice();
  round.value = undefined;
  post({ type: 'leave' });
}

onMessage('view', (message) => (view.value = message.view));
onMessage('codex', (message) => (demonstrations.value = message.demonstrations));
onMessage('notice', ({ text }) => notify(text));
onMessage('round', (message) => (round.value = message.round));
onMessage('noRound', ({ reason }) => {
  round.value = undefined;
  notify(reason, 'error');
});
onMessage('showCodex', ({ page }) =>
  batch(() => {
    // A climb is not ended by a link: the codex is there when it is over.
    if (typeof round.value === 'object' && round.value.kind === 'tower')
      notify('The codex will be open when you leave the tower.');
    else if (round.value) leave();
    screen.value = 'Codex';
    if (CODEX.some(({ id }) => id === page)) codexPage.value = page ?? codexPage.value;
  }),
);
