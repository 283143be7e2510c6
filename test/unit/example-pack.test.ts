import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { folderWith } from '../support/gfl';

describe('the example of a pack', () => {
  const { gfl, path } = folderWith();

  it('is six real puzzles, each with claims that hold, under a pack file with no problem', async () => {
    cpSync('levels/not-yet', path('not-yet'), { recursive: true });
    const { stdout, stderr, status } = await gfl('check', 'not-yet', '--format', 'json', '--workers', '1');
    assert.deepEqual([status, stderr], [0, '']);
    assert.deepEqual(
      JSON.parse(stdout).map(({ verdict, claims }) => [
        verdict,
        claims.length > 0 && claims.every(({ holds }) => holds),
      ]),
      Array(6).fill(['puzzle', true]),
    );
  });
});
