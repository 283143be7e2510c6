import assert from 'node:assert/strict';
import { extractMessages, faultsOf, readJson, translations } from '../../scripts/lib/messages.mjs';

describe('the catalogue', () => {
  it('has every message of the source, and no other: run npm run l10n', async () => {
    assert.deepEqual(readJson('l10n/bundle.l10n.json'), await extractMessages());
  });

  for (const { path, english } of translations()) {
    it(`${path} has every message, none that is stale, and the same placeholders`, () => {
      assert.deepEqual(faultsOf(readJson(path), readJson(english)), { missing: [], stale: [], mismatched: [] });
    });
  }

  it('its check sees each of those faults', () => {
    const english = { Play: 'Play', 'Move {0} of {1}': 'Move {0} of {1}', '{0} on {1}': '{0} on {1}' };
    const translated = { Gone: '没了', 'Move {0} of {1}': '第 {0} 步', '{0} on {1}': '{1}上的{0}' };
    assert.deepEqual(faultsOf(translated, english), {
      missing: ['Play'],
      stale: ['Gone'],
      mismatched: ['Move {0} of {1}'],
    });
  });
});
