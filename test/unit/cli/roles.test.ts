import assert from 'node:assert/strict';
import { folderWith } from '../../support/gfl';

const EASY = 'intro: Turn it.\noutro: That is all.\n\nr . . R\n';

describe('a lesson', () => {
  const { gfl } = folderWith({
    'lesson.gfl': `role: Lesson\n${EASY}`,
    'bonus.gfl': `role: bonus\n${EASY}`,
    'false.gfl': `role: lesson\nmust: r slides\n${EASY}`,
    'shut.gfl': 'role: lesson\n\nr # R\n',
  });

  it('keeps its verdict, and the filters that it fails are only information', async () => {
    const { status, stdout } = await gfl('check', 'lesson.gfl', '--format', 'json');
    const [{ verdict, failed, diagnostics }] = JSON.parse(stdout);
    assert.deepEqual([status, verdict, failed], [0, 'weak', ['bots', 'random', 'tight']]);
    assert.deepEqual(new Set(diagnostics.map(({ severity }) => severity)), new Set(['info']));
  });

  it('must still be winnable and bear out its claims, and no other role excuses a level', async () => {
    for (const name of ['false.gfl', 'shut.gfl', 'bonus.gfl']) assert.equal((await gfl('check', name)).status, 1, name);
  });
});
