import type { PlayablePack } from '../../../../src/game/pack';
import { embeddedLanguage } from '../../../../webview/host/language';
import { mountPublished } from '../../../../webview/published/mount';

// The published game brings its own theme.
document.querySelector('link[href="theme.css"]')!.remove();
mountPublished((globalThis as unknown as { given: PlayablePack }).given, embeddedLanguage());
