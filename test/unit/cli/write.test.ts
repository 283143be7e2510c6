import assert from 'node:assert/strict';
import { rewriteFile, saveFile } from '../../../src/cli/write';
import { folderWith } from '../../support/gfl';

describe('writing from the command line', () => {
  it('keeps an edit saved since the file was read, and leaves no copy behind', async () => {
    const { path, read, list } = folderWith({ 'a.gfl': 'r # R' });
    await assert.rejects(rewriteFile(path('a.gfl'), 'r . R', 'r R'), /changed meanwhile/);
    assert.deepEqual([read('a.gfl'), list()], ['r # R', ['a.gfl']]);
  });

  it('does not bring back a file deleted meanwhile', async () => {
    const { path, list } = folderWith();
    await assert.rejects(rewriteFile(path('a.gfl'), 'r . R', 'r R'), /no such file/);
    assert.deepEqual(list(), []);
  });

  it('overwrites only by force', async () => {
    const { path, read, list } = folderWith({ 'a.gfl': 'old' });
    await assert.rejects(saveFile(path('a.gfl'), 'new'), /exists/);
    assert.deepEqual([read('a.gfl'), list()], ['old', ['a.gfl']]);
    await saveFile(path('a.gfl'), 'new', true);
    assert.deepEqual([read('a.gfl'), list()], ['new', ['a.gfl']]);
  });
});
