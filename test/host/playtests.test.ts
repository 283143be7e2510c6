import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { parseLevel } from '../../src/format/parse';
import { keptText } from '../../src/playtests/kept';
import { boardId } from '../../src/format/board-id';
import { newPlaytest, playtestCodeOf } from '../../src/playtests/playtest';
import { levelFile, onDisk, run } from './support';

describe('Import Playtest', () => {
  it("keeps each player's latest playtest in the pack's folder, and tells what it refused", async () => {
    const text = 'x r . R\n';
    const folder = vscode.Uri.joinPath(await levelFile(text, 'tested/pit.gfl'), '..');
    const record = { file: 'pit.gfl', board: boardId(parseLevel(text).level.board), limit: 4, ms: 0 };
    const [early, late] = ['oL', 'oLxR'].map((events) => ({
      ...newPlaytest({ id: 'pit', title: 'Pit' }, '../../a'),
      levels: [{ ...record, events }],
    }));
    const importing = (...sources) => run('grainfall.importPlaytest', folder, ...sources);

    const { kept, refused } = await importing(playtestCodeOf(early), 'GFP1:abcd');
    assert.deepEqual([vscode.Uri.joinPath(kept[0], '..').path, refused.length], [`${folder.path}/playtests`, 1]);
    assert.equal((await importing(await levelFile(playtestCodeOf(late), 'code.txt'))).kept.length, 1);
    assert.deepEqual(await importing(playtestCodeOf(early)), { kept: [], refused: [] });
    assert.equal(await onDisk(kept[0]), keptText(late));
  });

  it('finds the pack by its id, whichever folder it is run on, and with none', async () => {
    const text = 'x r . . R\n';
    const other = vscode.Uri.joinPath(await levelFile('r R\n', 'unplayed/a.gfl'), '..');
    const chapter = vscode.Uri.joinPath(await levelFile(text, 'far/two/wide.gfl'), '..');
    await levelFile('{"id":"far-two"}', 'far/two/grainfall-pack.json');
    const record = { file: 'wide.gfl', board: boardId(parseLevel(text).level.board), limit: 4, ms: 0, events: 'oR' };
    for (const [player, target] of [
      ['a', other],
      ['b', undefined],
    ] as const) {
      const code = playtestCodeOf({ ...newPlaytest({ id: 'far-two', title: 'Two' }, player), levels: [record] });
      const { kept, refused } = await run('grainfall.importPlaytest', target, code);
      assert.deepEqual([vscode.Uri.joinPath(kept[0], '..').path, refused], [`${chapter.path}/playtests`, []]);
    }
  });
});
