import assert from 'node:assert/strict';
import { latestOnly } from '../../../src/editing/latest-only';

describe('progress on its way to a busy window', () => {
  it('never piles up, and the last report still comes', async () => {
    const sent: number[] = [];
    let arrive;
    const offer = latestOnly((value: number) => {
      sent.push(value);
      return new Promise((resolve) => (arrive = resolve));
    });
    [1, 2, 3, 4].forEach(offer);
    assert.deepEqual(sent, [1]);
    await arrive();
    await arrive();
    assert.deepEqual(sent, [1, 4]);
    offer(5);
    assert.deepEqual(sent, [1, 4, 5]);
  });
});
