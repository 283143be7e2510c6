import { signal } from '@preact/signals';
import type { Language } from '../../src/core/language';
import { browserDisplay } from '../host/display';
import type { Remembered } from '../host/host';
import type { PublishedHost } from './published';

/** A browser's tab or frame, with nothing on the far side. */
export function browserHost(language: Language): PublishedHost {
  let state: Remembered = {};
  return {
    post: () => undefined,
    listen: () => undefined,
    recall: () => state,
    remember: (next) => void (state = next),
    // Pictures are always drawn in full detail, and the styles scale them.
    display: { ...browserDisplay(), isNarrow: signal(false) },
    language,
    settings: signal({ fallSpeed: 1 }),
    storage: () => localStorage,
    now: Date.now,
    randomId: () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join(''),
  };
}
