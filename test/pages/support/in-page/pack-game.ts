import { preparePack } from '../../../../src/game/pack';
import type { PackSource } from '../../../../src/game/pack-source';
import { mountPackGame } from '../../../../webview/game/mount-pack';
import { gameHost } from './game-host';
import { given } from './surroundings';

// It brings the published game's own theme.
document.querySelector('link[href="theme.css"]')!.remove();
mountPackGame(gameHost((solve) => preparePack(given<PackSource>(), solve)));
