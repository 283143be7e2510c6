import type { GameReply } from '../game/messages';
import type { PageSettings } from './to-webview';

export type { FromGame } from '../game/messages';

/** The settings come from the host, and the rest from the game's controller. */
export type ToGame = GameReply | { readonly type: 'settings'; readonly settings: PageSettings };
