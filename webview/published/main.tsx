import { ENGLISH, type Language } from '../../src/core/language';
import type { PlayablePack } from '../../src/game/pack';
import { prefersChinese } from './languages';
import { mountPublished } from './mount';

function embedded(id: string): unknown {
  return JSON.parse(document.getElementById(id)?.textContent ?? '{}');
}

// eslint-disable-next-line no-restricted-syntax -- The page starts here, and nothing imports this file.
mountPublished(
  embedded('pack') as PlayablePack,
  prefersChinese(navigator.languages)
    ? { id: 'zh-cn', catalogue: embedded('zh-cn') as Language['catalogue'] }
    : ENGLISH,
);
