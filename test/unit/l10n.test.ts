import assert from 'node:assert/strict';
import { extractMessages, faultsOf, readJson, translations } from '../../scripts/lib/messages.mjs';
import { LANGUAGE_IDS } from '../../src/core/language';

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

describe('the table of languages', () => {
  it('has those of the catalogues and of the setting', () => {
    const ids = ['en', ...translations().flatMap(({ path }) => /bundle\.l10n\.(.+)\.json/.exec(path)?.[1] ?? [])];
    assert.deepEqual(ids.sort(), [...LANGUAGE_IDS].sort());
    const { properties } = readJson('package.json').contributes.configuration;
    assert.deepEqual(properties['grainfall.language'].enum, ['auto', ...LANGUAGE_IDS]);
  });
});

describe('the Chinese', () => {
  const chinese = { ...readJson('l10n/bundle.l10n.zh-cn.json'), ...readJson('package.nls.zh-cn.json') };
  const matching = (pattern: RegExp) =>
    Object.values(chinese)
      .map(String)
      .filter((text) => pattern.test(text));

  it("has the original author's words for the filters and the sand", () => {
    assert.deepEqual(
      ['Solvable', 'No bot wins', 'Random play', 'Tight steps', '1 grain'].map((key) => chinese[key]),
      ['可解', '周期机器人打不通', '乱转通关率', '紧步占比', '1 粒砂'],
    );
  });

  it('has one word for each thing', () => {
    assert.deepEqual(matching(/颗(?!星)|[彩有]色砂粒|砂子|紧步比例|机制|记录码|开放集/), []);
  });

  it('has no space round 或, nor one beside full-width punctuation', () => {
    assert.deepEqual(matching(/ 或|或 | [，。；：、（）]|[，。；：、（] /), []);
  });
});
