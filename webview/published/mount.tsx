import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import type { Language } from '../../src/core/language';
import type { PlayablePack } from '../../src/game/pack';
import { languageTag } from '../../src/protocol/page-language';
import { browserDisplay } from '../host/display';
import type { Host } from '../host/host';
import { mountPlayer, Room, Screen } from '../pack-player/mount';
import { keepKeysInFrame } from './frame';
import { publishedGame } from './published';
import { TabHistory } from './tab-history';
import './look.css';

/** After an error it draws nothing, and the page's own words for that show. */
function Game(): JSX.Element | null {
  const [error] = useErrorBoundary(console.error) as [unknown, unknown];
  return error ? null : (
    <Room>
      <Screen />
    </Room>
  );
}

export function mountPublished(pack: PlayablePack, language: Language): void {
  document.documentElement.lang = languageTag(language);
  const isEmbedded = window.parent !== window;
  const tab = new TabHistory(isEmbedded ? `grainfall/${pack.id}/place` : undefined);
  const host: Host<never, never> = {
    post: () => undefined,
    listen: () => undefined,
    recall: () => tab.remembered,
    remember: (state) => tab.remember(state),
    // Pictures are always drawn in full detail, and the styles scale them.
    display: { ...browserDisplay(), isNarrow: signal(false) },
    language,
    settings: signal({ fallSpeed: 1 }),
  };
  const game = publishedGame(host, pack, { storage: () => localStorage, isEmbedded });
  tab.follow(game);
  keepKeysInFrame();
  // Another tab may have won something.
  for (const sign of ['storage', 'pageshow', 'focus'])
    window.addEventListener(sign, () => game.session.store.refresh());
  mountPlayer(game, <Game />);
}
