import { movesOf } from '../../src/core/moves';
import type { GameHost } from '../../src/playing/controller';
import type { FromGame, ToGame } from '../../src/protocol/game';
import type { EditorGame } from '../../webview/game/editor-game';
import { Game } from '../../webview/game/game';
import { storeOn } from '../unit/game/support';
import { asSent } from './as-sent';
import { controllerWith } from './game';
import { PlainHost } from './plain-host';

const MOST_TURNS = 100_000;

let ids = 0;
const campaignOn = (host) =>
  new Game(
    host,
    () => Date.parse('2026-01-01T12:00Z'),
    () => String(++ids),
  );

/** A game's page with no window, on the real controller. By default it is the campaign, on 1 January 2026. */
export async function playingGame<Page extends EditorGame = Game>(
  editor: Partial<GameHost> = {},
  { pageOn = campaignOn as (host) => Page, store = storeOn(), remembered = {} } = {},
) {
  let receive: (message: ToGame) => void;
  const post = (message) => queueMicrotask(() => receive(asSent(message)));
  const controller = controllerWith({ post, ...editor }, store);
  const host = new PlainHost<FromGame, ToGame>(
    (message) => void controller.receive(asSent(message)),
    (listener) => (receive = listener),
    remembered,
  );
  const game = pageOn(host);

  /** Lets messages and frames pass until there is something to read. */
  async function until<Value>(read: () => Value | undefined | false) {
    for (let turn = 0; turn < MOST_TURNS; turn++) {
      host.animate();
      const value = read();
      if (value) return value;
      await new Promise(setImmediate);
    }
    throw new Error(`The game never came to ${read}.`);
  }

  function play(moves = game.visit!.attempt.puzzle.solution) {
    for (const move of movesOf(moves)) game.visit!.attempt.act(move);
    host.animate();
  }

  function open(index: number) {
    game.open(game.session.puzzles[index]);
    return game.visit!;
  }

  await controller.reload();
  await until(() => game.refusals.value);
  return { game, host, controller, store, until, play, open };
}
