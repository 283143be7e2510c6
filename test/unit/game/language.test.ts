import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { readJson } from '../../../scripts/lib/messages.mjs';
import { ENGLISH, speak } from '../../../src/core/language';
import { finish } from '../../../src/core/work';
import { loadCampaign } from '../../../src/game/campaign';
import { ACHIEVEMENTS } from '../../../src/game/achievements';
import { GameSession } from '../../../src/game/session';
import { towerFloor } from '../../../src/game/tower';
import { newGame, solve, storeOn } from './support';

describe('the game in Chinese', () => {
  beforeEach(() => speak({ id: 'zh-cn', catalogue: readJson('l10n/bundle.l10n.zh-cn.json') }));
  afterEach(() => speak(ENGLISH));

  it('has no English in a chapter, title, hint or achievement', async () => {
    const { pack } = await loadCampaign((path) => readFile(`levels/campaign/${path}`, 'utf8'), solve);
    const { chapters } = new GameSession(pack, storeOn(), newGame().world);
    const words = [
      ...chapters.flatMap(({ title, puzzles }) => [
        title,
        ...puzzles.flatMap(({ level }) => [level.title, level.hint ?? '']),
      ]),
      ...ACHIEVEMENTS.flatMap(({ name, description }) => [name(), description()]),
    ];
    assert.deepEqual(
      words.filter((each) => /[a-z]/i.test(each)),
      [],
    );
  });

  it('makes the same floor as in English, byte for byte', () => {
    const chinese = finish(towerFloor('seed', 1));
    speak(ENGLISH);
    assert.equal(finish(towerFloor('seed', 1)), chinese);
  });
});
