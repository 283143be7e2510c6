import { signal } from '@preact/signals';
import type { Language } from '../../src/core/language';
import { browserDisplay } from '../host/display';
import type { Remembered } from '../host/host';
import type { PublishedHost } from './published';

/** Whether Chinese comes before English among the browser's languages. */
export function prefersChinese(tags: readonly string[]): boolean {
  return /^zh/i.test(tags.find((tag) => /^(zh|en)\b/i.test(tag)) ?? '');
}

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
