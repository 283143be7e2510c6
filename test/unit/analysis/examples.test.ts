import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyse } from '../../../src/analysis/verdict/analyse';
import { finish } from '../../../src/core/work';
import { levelFrom } from '../../support/boards';

const FOLDER = join(__dirname, '../../../levels/examples');
const EXPECTED = {
  'bot-wins.gfl': ['weak', 'bot-wins'],
  'every-tile.gfl': ['puzzle'],
  'real-puzzle.gfl': ['puzzle'],
  'too-loose.gfl': ['weak', 'too-loose'],
  'unsolvable.gfl': ['unsolvable', 'no-route'],
  'won-by-luck.gfl': ['weak', 'random-wins'],
};

const textOf = (file) => readFileSync(join(FOLDER, file), 'utf8');

describe('the example levels', () => {
  for (const file of readdirSync(FOLDER)) {
    it(`${file} has the verdict and the findings that it is there to show`, () => {
      const { verdict, findings } = finish(analyse(levelFrom(textOf(file))));
      assert.deepEqual([verdict, ...findings.map(({ code }) => code)], EXPECTED[file]);
    });
  }

  it('the unsolvable one can be won once its valve is turned round, as its comment says', () => {
    assert.notEqual(finish(analyse(levelFrom(textOf('unsolvable.gfl').replace('^', 'v')))).par, null);
  });
});
