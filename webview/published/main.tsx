import type { Language } from '../../src/core/language';
import type { PlayablePack } from '../../src/game/pack';
import { preferredLanguage } from './languages';
import { mountPublished } from './mount';

function embedded(id: string): unknown {
  return JSON.parse(document.getElementById(id)?.textContent ?? '{}');
}

const id = preferredLanguage(navigator.languages);
// eslint-disable-next-line no-restricted-syntax -- The page starts here, and nothing imports this file.
mountPublished(embedded('pack') as PlayablePack, { id, catalogue: embedded(id) as Language['catalogue'] });
