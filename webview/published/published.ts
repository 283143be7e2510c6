import type { PlayablePack } from '../../src/game/pack';
import { PackSession } from '../../src/game/pack-session';
import type { Host } from '../host/host';
import { PackPlayer, progressIn } from '../pack-player/pack-player';
import { BrowserStorage, type PlainStorage } from './browser-storage';
import { takeOver } from './former-editions';

/** The player, on a browser's storage. */
export function publishedGame(
  host: Host<never, never>,
  pack: PlayablePack,
  browser: { readonly storage: () => PlainStorage; readonly isEmbedded?: boolean },
): PackPlayer {
  const storage = new BrowserStorage(browser.storage, pack.id ?? '');
  const former = pack.formerId ? new BrowserStorage(browser.storage, pack.formerId) : undefined;
  const store = progressIn(storage);
  const game = new PackPlayer(host);
  game.load(new PackSession(pack, store, takeOver(pack, store, storage, former)), storage);
  game.mayForget.value = browser.isEmbedded === true && storage.get('toldOfEmbedding') === undefined;
  if (game.mayForget.value) storage.set('toldOfEmbedding', true);
  return game;
}
