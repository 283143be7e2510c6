import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../../package.json';
import { analyse } from '../../../src/analysis/verdict/analyse';
import { DEFAULT_BUDGET } from '../../../src/analysis/verdict/types';
import { finish } from '../../../src/core/work';
import { EXAMPLE_PACKS, EXAMPLES } from '../../../src/extension/commands/examples';
import { STARTER_LEVEL } from '../../../src/extension/commands/starter-level';
import { plainText } from '../../../src/extension/workbench/plain-text';
import { parseLevel } from '../../../src/format/parse';
import { diagnose } from '../../../src/language/diagnostics';

describe('what the commands start from', () => {
  it('a new level is a real puzzle with nothing to remark on', () => {
    const parsed = parseLevel(STARTER_LEVEL);
    const analysis = finish(analyse(parsed.level, DEFAULT_BUDGET));
    assert.equal(analysis.verdict, 'puzzle');
    assert.deepEqual(diagnose(parsed, analysis), []);
  });

  it('Open Example lists every example', () => {
    const files = readdirSync(join(__dirname, '../../../levels/examples')).filter((name) => name.endsWith('.gfl'));
    assert.deepEqual(EXAMPLES.map(({ name }) => name).sort(), files.sort());
    for (const { folder, files } of EXAMPLE_PACKS)
      assert.deepEqual(files, readdirSync(join(__dirname, '../../../levels', folder)).sort());
  });

  it("the settings' defaults are the solver's own", () => {
    for (const [key, value] of Object.entries(DEFAULT_BUDGET)) {
      assert.equal(manifest.contributes.configuration.properties[`grainfall.solver.${key}`].default, value);
    }
  });

  it("a user's text reads the same in a message, but makes no link or icon", () => {
    const text = '$(zap) [a](command:x) [b](https://example.com) (c)';
    assert.doesNotMatch(plainText(text), /\$\(|\]\(/);
    assert.equal(plainText(text).replaceAll('\u200b', ''), text);
  });
});
