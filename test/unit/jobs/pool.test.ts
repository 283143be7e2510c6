import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { nodeAdapter } from '../../../src/jobs/node-adapter';
import { JobCancelled, Pool } from '../../../src/jobs/pool';

describe('the worker pool', () => {
  let folder, pool, started;

  function makePool(size, script = 'worker.js') {
    const adapter = nodeAdapter(join(folder, script));
    started = 0;
    pool = new Pool({ ...adapter, start: (onCrash) => (started++, adapter.start(onCrash)) }, size);
  }

  const run = (kind, input = undefined, options = {}) => pool.run(kind, input, { priority: 'verdict', ...options });

  /** Resolves once an endless job has reported its last number. */
  function startEndless(options = {}, last = 1) {
    const controller = new AbortController();
    const reports = [];
    return new Promise((resolve) => {
      const onProgress = (number) => {
        reports.push(number);
        if (number === last) resolve({ ended, reports, cancel: () => controller.abort() });
      };
      const ended = run('endless', last, { ...options, signal: controller.signal, onProgress }).catch((error) => error);
    });
  }

  before(() => {
    folder = mkdtempSync(join(tmpdir(), 'grainfall-pool-'));
    buildSync({
      entryPoints: [join(__dirname, 'test-worker.ts')],
      outfile: join(folder, 'worker.js'),
      bundle: true,
      platform: 'node',
    });
  });
  afterEach(() => pool.dispose());
  after(() => rmSync(folder, { recursive: true }));

  it('starts a worker only when no warm one is free', async () => {
    makePool(3);
    assert.equal(started, 0);
    await run('thread');
    await run('thread');
    assert.equal(started, 1);
    const threads = await Promise.all([1, 2, 3, 4, 5].map(() => run('thread')));
    assert.equal(new Set(threads).size, 3);
    assert.equal(started, 3);
  });

  it('cancels a job, lets it clean up, and keeps its worker', async () => {
    makePool(1);
    const job = await startEndless();
    job.cancel();
    assert.ok((await job.ended) instanceof JobCancelled);
    assert.equal(await run('cleanUps'), 1);
    assert.equal(started, 1);
  });

  it('never starts a job that was cancelled while it waited', async () => {
    makePool(1);
    await assert.rejects(run('crash', undefined, { signal: AbortSignal.abort() }), JobCancelled);
    const ahead = await startEndless({ priority: 'aid' });
    const controller = new AbortController();
    const waiting = run('crash', undefined, { priority: 'aid', signal: controller.signal });
    controller.abort();
    await assert.rejects(waiting, JobCancelled);
    ahead.cancel();
    await run('thread', 20, { priority: 'aid' });
    assert.equal(started, 1);
  });

  it('runs the most urgent job first, even in the middle of another', async () => {
    makePool(1);
    await startEndless({ priority: 'background' });
    const blocker = await startEndless();
    const order = [];
    const jobs = ['aid', 'interactive', 'verdict'].map((priority) =>
      run('thread', 10, { priority }).then(() => order.push(priority)),
    );
    await jobs[2];
    blocker.cancel();
    await Promise.all(jobs);
    assert.deepEqual(order, ['verdict', 'interactive', 'aid']);
  });

  it('puts a watched job beside its equal, and not behind a long verdict', async () => {
    makePool(2);
    await startEndless();
    const other = await run('thread', 0, { priority: 'interactive' });
    await startEndless({ priority: 'interactive' });
    assert.equal(await run('thread', 0, { priority: 'interactive' }), other);
  });

  it('gives bulk jobs to whichever worker comes free', async () => {
    makePool(2);
    await startEndless({ priority: 'background' });
    const threads = await Promise.all([1, 2, 3, 4].map(() => run('thread', 0, { priority: 'background' })));
    assert.equal(new Set(threads).size, 1);
  });

  it('throttles progress, but delivers the latest of a job that has gone quiet', async () => {
    makePool(1);
    const { reports } = await startEndless({}, 100);
    assert.equal(reports.at(-1), 100);
    assert.ok(reports.length < 100);
  });

  it('tells a job its affinity, and its worker when that is released', async () => {
    makePool(1);
    assert.deepEqual(await run('keys', 0, { affinity: 'a' }), { affinity: 'a', released: [] });
    pool.release('a');
    assert.deepEqual(await run('keys'), { affinity: undefined, released: ['a'] });
  });

  it('takes jobs with one affinity to one worker, however busy, until it is released', async () => {
    makePool(2);
    const own = await run('thread', 0, { affinity: 'a' });
    await startEndless({ affinity: 'a' });
    assert.equal(await run('thread', 0, { affinity: 'a' }), own);
    pool.release('a');
    assert.notEqual(await run('thread', 0, { affinity: 'a' }), own);
  });

  it('fails only the job that throws', async () => {
    makePool(1);
    const [failed, other] = await Promise.allSettled([run('fail'), run('thread', 10)]);
    assert.equal(failed.reason.message, 'no such luck');
    assert.equal(other.status, 'fulfilled');
  });

  it("fails a crashed worker's jobs and replaces it for those that wait", async () => {
    makePool(1);
    const bystander = await startEndless({ priority: 'aid' });
    const waiting = run('cleanUps', undefined, { priority: 'background' });
    await assert.rejects(run('crash'), /exit code 7/);
    assert.match((await bystander.ended).message, /exit code 7/);
    assert.equal(await waiting, 0);
    assert.equal(started, 2);
  });

  it('fails a job whose worker cannot start', async () => {
    makePool(1, 'missing.js');
    await assert.rejects(run('thread'), /missing\.js/);
  });

  it('cancels running, waiting and later jobs when it is disposed of', async () => {
    makePool(1);
    const running = await startEndless();
    const waiting = run('thread', 0, { priority: 'background' });
    pool.dispose();
    await assert.rejects(waiting, JobCancelled);
    assert.ok((await running.ended) instanceof JobCancelled);
    await assert.rejects(run('thread'), JobCancelled);
  });
});
