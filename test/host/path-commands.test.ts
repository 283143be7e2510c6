import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { fileName } from '../../src/extension/workbench/files';
import { parseLevel } from '../../src/format/parse';
import { mazeBoard } from '../../src/paths/mazes';
import { closeEverything, eventually, levelFile, onDisk, run, viewsOf } from './support';

describe('boards for the path lab', () => {
  afterEach(closeEverything);
  const boardIn = async (uri) => parseLevel(await onDisk(uri)).level.board;

  it('Import Moving AI Map opens a new level, overwrites nothing, and refuses a damaged map', async () => {
    const map = await levelFile('type octile\nheight 1\nwidth 3\nmap\n.@.', 'street.map');
    const first = (await run('grainfall.importMovingAiMap', map)) as vscode.Uri;
    const second = (await run('grainfall.importMovingAiMap', map)) as vscode.Uri;
    assert.deepEqual([first, second].map(fileName), ['street.gfl', 'street-2.gfl']);
    assert.deepEqual(await boardIn(second), parseLevel('.#.').level.board);
    await eventually(() => viewsOf(second), ['grid*']);
    assert.equal(await run('grainfall.importMovingAiMap', await levelFile('type octile', 'cut.map')), undefined);
  });

  it('New Maze writes the board of its seed', async () => {
    const size = { width: 12, height: 9 };
    const uri = (await run('grainfall.newMaze', { kind: 'field', ...size, seed: 'a' })) as vscode.Uri;
    assert.deepEqual(await boardIn(uri), mazeBoard('field', size, 'a'));
    await eventually(() => viewsOf(uri), ['grid*']);
  });
});
