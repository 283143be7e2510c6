import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { EXAMPLE_PACKS } from '../../src/extension/commands/examples';
import { folderWith } from '../support/gfl';

describe('the example pack', () => {
  const { gfl, path } = folderWith();

  for (const { folder } of EXAMPLE_PACKS)
    it(`${folder} is six real puzzles, each with claims that hold, under a pack file with no problem`, async () => {
      cpSync(`levels/${folder}`, path(folder), { recursive: true });
      const { stdout, stderr, status } = await gfl('check', folder, '--format', 'json', '--workers', '1');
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
