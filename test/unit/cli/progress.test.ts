import assert from 'node:assert/strict';
import { PassThrough } from 'node:stream';
import { finishWithProgress } from '../../../src/cli/progress';
import { Terminal } from '../../../src/cli/terminal';

const WIPE = '\r\x1b[K';

/** What standard error gets from work whose steps each take so long. */
function written({ isTTY = true, stepMs = 300, fails = false }) {
  let now = 0;
  Date.now = () => now;
  function* work() {
    for (const progress of [1, 2, undefined, 4]) {
      now += stepMs;
      yield progress;
    }
    if (fails) throw new Error('Failed.');
    return 'done';
  }
  const stderr = Object.assign(new PassThrough(), { isTTY });
  const terminal = new Terminal({ stdin: new PassThrough(), stdout: new PassThrough(), stderr });
  const run = () => finishWithProgress(terminal, work(), (step) => `Step ${step}`);
  if (fails) assert.throws(run, /Failed/);
  else assert.equal(run(), 'done');
  return String(stderr.read() ?? '')
    .replaceAll('\x1b[?7l', '')
    .replaceAll('\x1b[?7h', '');
}

describe('the progress line', () => {
  const { now } = Date;
  afterEach(() => (Date.now = now));

  it('long work shows its latest progress on a terminal, and wipes it however it ends', () => {
    for (const fails of [false, true])
      assert.deepEqual(written({ fails }).split(WIPE), ['', 'Step 2', 'Step 2', 'Step 4', '']);
  });

  it('short work shows no progress, nor does work whose standard error is no terminal', () => {
    assert.equal(written({ stepMs: 100 }), '');
    assert.equal(written({ isTTY: false }), '');
  });
});
