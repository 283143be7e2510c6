import { analyse } from '../../src';
import { Game } from '../../webview/game/game';
import { controllerWith } from './game';
import { PlainHost } from './plain-host';
import type { FromGame } from '../../src/game/messages';
import type { ToGame } from '../../src/protocol/game';

const MOST_TURNS = 100_000;

/** The game's page with no window, on the real controller. */
class PlayingGame extends Game {
  constructor(readonly plainHost: PlainHost<FromGame, ToGame>) {
    super(plainHost);
  }

  /** Lets messages and frames pass until there is something to read. */
  async until<Value>(read: () => Value | undefined | false) {
    for (let turn = 0; turn < MOST_TURNS; turn++) {
      this.plainHost.animate();
      const value = read();
      if (value) return value;
      await new Promise(setImmediate);
    }
    throw new Error(`The game never came to ${read}.`);
  }

  async startFirstLevel() {
    const { id, text } = (await this.until(() => this.view.value)).chapters[0].levels[0];
    this.start({ type: 'startLevel', id });
    const attempt = await this.until(() => this.attempt.value);
    attempt.begin();
    return { attempt, solution: analyse(text).solution! };
  }
}

export async function playingGame() {
  let receive: (message: ToGame) => void;
  const controller = controllerWith({ post: (message) => queueMicrotask(() => receive(message)) });
  const game = new PlayingGame(
    new PlainHost(
      (message) => void controller.receive(message),
      (listener) => (receive = listener),
    ),
  );
  await controller.receive({ type: 'ready' });
  return game;
}
