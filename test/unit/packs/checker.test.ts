import assert from 'node:assert/strict';
import { analyse } from '../../../src/analysis/verdict/analyse';
import { DEFAULT_BUDGET } from '../../../src/analysis/verdict/types';
import { finish } from '../../../src/core/work';
import { parseLevel } from '../../../src/format/parse';
import { levelReport } from '../../../src/packs/level-report';
import { statusOf } from '../../../src/packs/words';
import { Checker } from '../../../src/workspace/checker';
import { VerdictCache } from '../../../src/workspace/verdicts';
import { happened, until } from '../../support/until';

const [WEAK, UNSOLVABLE] = ['r . R', 'r # R'];

/** Files in memory, and a pool whose jobs end when the test lets them. A text with `// slow` outlasts any patience. */
function setUp(files) {
  const jobs = [];
  const world = { budget: DEFAULT_BUDGET, isHeld: false };
  const run = (_kind, input, { signal, priority, onProgress }) =>
    new Promise((resolve, reject) => {
      const isPutOff = input.text.includes('// slow') && input.patience !== Infinity;
      const end = () =>
        input.text.includes('// crash')
          ? reject(new Error('Out of memory'))
          : resolve(isPutOff ? undefined : finish(levelReport(input)));
      jobs.push({ ...input, signal, priority, onProgress, end });
      happened();
      signal.addEventListener('abort', () => reject(new Error('Cancelled')));
      if (!world.isHeld) end();
    });
  const checker = new Checker(
    {
      pool: { size: 2, run },
      read: async (key) => {
        if (files[key] === undefined) throw new Error('no such file');
        return typeof files[key] === 'string' ? { text: files[key], budget: world.budget } : files[key];
      },
      changed: happened,
      failed: (error) => error.message,
    },
    new VerdictCache({ run }),
  );
  const refresh = (...keys) => keys.forEach((key) => checker.refresh(key));
  const statuses = (...keys) => keys.map((key) => checker.get(key) && statusOf(checker.get(key)));
  async function settled(...keys) {
    refresh(...keys);
    await until(() => keys.every((key) => checker.isSettled(key)));
    return statuses(...keys);
  }
  return { checker, jobs, world, refresh, statuses, settled };
}

const numbered = (count, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}`, `// ${index}\n${text}`]));

describe('the checker of levels', () => {
  it('solves again only a new text or budget', async () => {
    const files = { a: WEAK, b: UNSOLVABLE };
    const { checker, jobs, world, settled } = setUp(files);
    assert.deepEqual(await settled('a', 'b'), ['weak', 'unsolvable']);
    files.renamed = files.b;
    checker.remove('b');
    assert.deepEqual(await settled('a', 'renamed'), ['weak', 'unsolvable']);
    assert.deepEqual([jobs.length, checker.get('b')], [2, undefined]);
    files.a = 'r ? R';
    assert.deepEqual([await settled('a', 'renamed'), jobs.length], [['invalid', 'unsolvable'], 3]);
    files.a = WEAK;
    assert.deepEqual([await settled('a'), jobs.length], [['weak'], 3]);
    world.budget = { ...DEFAULT_BUDGET, maxPositions: 1000 };
    await settled('a');
    assert.equal(jobs.length, 4);
    assert.ok(jobs.every(({ priority }) => priority === 'background'));
  });

  it('keeps a search when its file is only touched, and drops it when the file changes or goes', async () => {
    const files = { a: WEAK, b: '' };
    const { checker, jobs, world, refresh, statuses } = setUp(files);
    world.isHeld = true;
    refresh('a');
    await until(() => jobs.length === 1);
    refresh('a', 'b');
    await until(() => jobs.length === 2);
    assert.deepEqual([jobs[0].signal.aborted, jobs[1].text], [false, '']);
    files.a = UNSOLVABLE;
    refresh('a');
    checker.remove('b');
    await until(() => jobs.length === 3);
    for (const job of jobs) job.end();
    await until(() => checker.isSettled('a'));
    assert.deepEqual(statuses('a', 'b'), ['unsolvable', undefined]);
    assert.deepEqual(
      jobs.map(({ signal }) => signal.aborted),
      [true, true, false],
    );
  });

  it('shows a verdict before its tries, and none of a text that has gone', async () => {
    const files = { a: WEAK };
    const { checker, jobs, world, refresh, statuses } = setUp(files);
    world.isHeld = true;
    refresh('a');
    await until(() => jobs.length === 1);
    jobs[0].onProgress({ verdict: 'weak' });
    assert.deepEqual([statuses('a'), checker.isSettled('a')], [['weak'], true]);
    jobs[0].end();
    await until(() => checker.get('a').summary.tries === 1);
    files.a = UNSOLVABLE;
    refresh('a');
    await until(() => jobs.length === 2);
    checker.remove('a');
    jobs[1].onProgress({ verdict: 'unsolvable' });
    assert.equal(checker.get('a'), undefined);
  });

  it('goes on past a file that cannot be read and a search that crashes', async () => {
    const { checker, settled } = setUp({ crash: `// crash\n${WEAK}`, good: WEAK });
    assert.deepEqual(await settled('gone', 'crash', 'good'), ['invalid', 'unknown', 'weak']);
    assert.deepEqual(
      ['gone', 'crash'].map((key) => checker.get(key).summary.diagnostics[0].message),
      ['Cannot be opened: no such file', 'Out of memory'],
    );
  });

  it('leaves a worker free while long searches run', async () => {
    const files = { ...numbered(3, `// slow\n${WEAK}`), quick: UNSOLVABLE };
    const { checker, jobs, world, refresh } = setUp(files);
    world.isHeld = true;
    refresh('0', '1', '2');
    await until(() => jobs.length === 3);
    for (const job of [...jobs]) job.end();
    await until(() => jobs.length === 4);
    refresh('quick');
    await until(() => jobs.length === 5);
    assert.deepEqual([jobs[3].patience, jobs[4].text], [Infinity, UNSOLVABLE]);
    world.isHeld = false;
    for (const job of jobs.slice(3)) job.end();
    await until(() => Object.keys(files).every((key) => checker.get(key).state === 'done'));
  });

  it('takes preferred files first, stops at once, and goes on when refreshed', async () => {
    const files = numbered(20, WEAK);
    const keys = Object.keys(files);
    const { checker, jobs, world, refresh, statuses, settled } = setUp(files);
    world.isHeld = true;
    refresh(...keys);
    await until(() => keys.every((key) => checker.get(key)) && jobs.length === 4);
    checker.prefer(['17']);
    jobs[0].end();
    await until(() => jobs.length === 5);
    assert.equal(jobs[4].text, files[17]);
    checker.stop();
    assert.deepEqual(statuses(...keys).sort(), [...Array(19).fill('stopped'), 'weak']);
    assert.ok(jobs.slice(1).every(({ signal }) => signal.aborted));
    world.isHeld = false;
    assert.deepEqual([await settled(...keys), jobs.length], [Array(20).fill('weak'), 5 + 19]);
  });

  it('solves what a long file holds when its turn comes', async () => {
    const padding = `// ${'long '.repeat(4000)}\n`;
    const files = numbered(4, WEAK);
    const { checker, jobs, world, refresh, statuses } = setUp(files);
    world.isHeld = true;
    refresh('0', '1', '2', '3');
    await until(() => jobs.length === 4);
    files.long = padding + WEAK;
    refresh('long');
    await until(() => checker.get('long'));
    files.long = padding + UNSOLVABLE;
    world.isHeld = false;
    jobs[0].end();
    await until(() => checker.isSettled('long'));
    assert.deepEqual(statuses('long'), ['unsolvable']);
  });

  it("takes an editor's verdict, and keeps it for the saved file", async () => {
    const analysis = { ...finish(analyse(parseLevel(WEAK).level)), headline: 'From the editor' };
    const files = { a: { text: WEAK, budget: DEFAULT_BUDGET, analysis } };
    const { checker, jobs, settled } = setUp(files);
    await settled('a');
    files.a = WEAK;
    await settled('a');
    assert.deepEqual([checker.get('a').summary.headline, jobs.length], ['From the editor', 1]);
  });
});
