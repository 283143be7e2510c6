import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { clocksOf, merged, NO_PROGRESS, readProgressFile, withGain } from '../../../src/game/progress';
import { storageOf, storeOn } from './support';

const FIXTURE = readFileSync(join(__dirname, '../../fixtures/progress-v1/progress.json'), 'utf8');

const names = fc.subarray(['a', 'b', 'c', 'd']);
const copies = fc
  .record({
    resets: fc.nat(2),
    stars: fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.constantFrom(1, 2, 3)),
    clocksEarned: names,
    clocksSpent: names,
    dailies: fc.subarray(['2026-01-01', '2026-01-02', '2026-02-01']),
    bestFloor: fc.nat(5),
    achievements: names,
    codexRead: names,
    unlocked: fc.boolean(),
    opened: names,
    carried: names,
    finished: names,
  })
  .map((fields) => ({ version: 1, ...fields, stars: { ...fields.stars } }));

describe('saved progress', () => {
  it('merges in any order, any grouping and any number of times, resets included', () => {
    const laws = fc.property(copies, copies, copies, (a, b, c) => {
      assert.deepEqual(merged(a, b), merged(b, a));
      assert.deepEqual(merged(merged(a, b), c), merged(a, merged(b, c)));
      assert.deepEqual(merged(a, a), a);
    });
    fc.assert(laws, { seed: 1, numRuns: 500 });
  });

  it('version 1 opens whole', () => {
    const { current } = storeOn(storageOf({ progress: JSON.parse(FIXTURE) }));
    assert.deepEqual(current, { ...JSON.parse(FIXTURE), opened: [], carried: [], finished: [] });
    assert.equal(clocksOf(current), 4);
  });

  it('two windows lose nothing to each other, even when one writes over the other', () => {
    const [one, two] = [storageOf(), storageOf()];
    const [first, second] = [storeOn(one), storeOn(two)];
    first.add({ stars: { a: 3 }, clocksSpent: ['x'] });
    second.add({ stars: { a: 1, b: 2 }, clocksSpent: ['y'] });
    Object.assign(one.values, two.values);
    first.refresh();
    assert.deepEqual([one.values.progress.stars, clocksOf(one.values.progress)], [{ a: 3, b: 2 }, 1]);
  });

  it('a sync that replaces it while no window is open loses nothing', () => {
    const storage = storageOf();
    storeOn(storage).add({ stars: { a: 3 } });
    assert.deepEqual(storage.synced, ['progress']);
    storage.values.progress = withGain(NO_PROGRESS, { stars: { b: 1 } });
    assert.deepEqual(storeOn(storage).current.stars, { a: 3, b: 1 });
  });

  it('another window does not undo a reset, and what it wins next counts', () => {
    const storage = storageOf();
    const first = storeOn(storage);
    first.add({ stars: { a: 3 } });
    const second = storeOn(storage);
    first.reset();
    second.add({ stars: { b: 1 } });
    assert.deepEqual(storeOn(storage).current.stars, { b: 1 });
  });

  it('an import only adds, whichever side has seen more resets', () => {
    for (const resets of [0, 5]) {
      const now = withGain({ ...NO_PROGRESS, resets, stars: { a: 2 } }, readProgressFile(FIXTURE).progress);
      assert.deepEqual([now.resets, now.stars.a, now.bestFloor], [resets, 2, 4]);
    }
  });

  for (const [stored, fault] of [
    [{ version: 2, medals: 9 }, /newer version/],
    [{ ...NO_PROGRESS, stars: { a: 7 } }, /cannot be read: its "stars"/],
    ['scrambled', /cannot be read\.$/],
    [null, /cannot be read\.$/],
  ]) {
    it(`${JSON.stringify(stored).slice(0, 44)} is reported once and never overwritten, and play is still saved`, () => {
      const storage = storageOf({ progress: stored });
      const faults = [];
      const store = storeOn(storage, (words) => faults.push(words));
      store.reset();
      store.add({ bestFloor: 2 });
      assert.equal(storage.values.progress, stored);
      assert.equal(faults.length, 1);
      assert.match(faults[0], fault);
      assert.equal(storeOn(storage, () => undefined).current.bestFloor, 2);
    });
  }

  it('a file that is cut short is refused', () => {
    assert.match(readProgressFile(FIXTURE.replace(/("dailies": \[\s*")[^"]*/, '$1Jan 31')).fault, /"dailies"/);
    assert.match(readProgressFile(FIXTURE.slice(0, 90)).fault, /not complete JSON/);
  });
});
