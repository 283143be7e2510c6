// Named to run last: once all levels have been checked, Problems keeps entries for files that are not open.
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import {
  BROKEN,
  closeEverything,
  codesOf,
  eventually,
  levelFile,
  PUZZLE,
  run,
  scratchFolder,
  setText,
  UNSOLVABLE,
} from './support';

const { fs } = vscode.workspace;
const at = (path) => vscode.Uri.joinPath(scratchFolder(), path);
const checkAll = () => run('grainfall.checkAllLevels');

describe('Check All Levels', () => {
  // Earlier tests leave levels that take a minute to search.
  before(async () => {
    await closeEverything();
    await fs.createDirectory(scratchFolder());
    await fs.delete(scratchFolder(), { recursive: true });
  });
  afterEach(closeEverything);

  it('fills Problems for files that are not open, and passes over hidden folders, but not what files.exclude hides', async () => {
    const before = await checkAll();
    const files = vscode.workspace.getConfiguration('files');
    await files.update('exclude', { '**/drafts': true }, true);
    try {
      const uris = await Promise.all([
        levelFile(UNSOLVABLE, 'pack/100% #1.GFL'),
        levelFile(BROKEN, 'pack/deep/broken.gfl'),
        levelFile(' '.repeat(2 ** 23 + 1), 'pack/huge.gfl'),
        levelFile('\0\0\0\x01', 'pack/binary.gfl'),
        ...['.hidden', 'node_modules', 'drafts'].map((folder) => levelFile(BROKEN, `${folder}/a.gfl`)),
      ]);
      await fs.writeFile(at('pack/utf-16.gfl'), Buffer.from(`\ufeff${PUZZLE}`, 'utf16le'));
      const { puzzle, unsolvable, invalid = 0 } = before;
      assert.deepEqual(await checkAll(), {
        ...before,
        puzzle: puzzle + 1,
        unsolvable: unsolvable + 1,
        invalid: invalid + 4,
      });
      assert.deepEqual(uris.map(codesOf), [
        ['no-route'],
        ['unknown-character'],
        ['too-large'],
        ['unreadable'],
        [],
        [],
        ['unknown-character'],
      ]);
    } finally {
      await files.update('exclude', undefined, true);
    }
  });

  it('reports a broken claim', async () => {
    const { brokenClaims = 0 } = await checkAll();
    const uri = await levelFile('must: never r enters R\n\nr . R');
    assert.equal((await checkAll()).brokenClaims, brokenClaims + 1);
    assert.ok(codesOf(uri).includes('claim-broken'));
  });

  it('has one list for a file as it is opened, edited, abandoned and closed', async () => {
    const uri = await levelFile(UNSOLVABLE);
    await checkAll();
    const { document } = await vscode.window.showTextDocument(uri);
    assert.equal(await run('grainfall.checkLevel'), 'unsolvable');
    assert.deepEqual(codesOf(uri), ['no-route']);
    await setText(document, BROKEN);
    await checkAll();
    assert.deepEqual(codesOf(uri), ['unknown-character']);
    await run('workbench.action.revertAndCloseActiveEditor');
    await checkAll();
    assert.deepEqual(codesOf(uri), ['no-route']);

    await vscode.window.showTextDocument(uri);
    await closeEverything();
    const later = await levelFile(BROKEN);
    await eventually(() => [codesOf(uri), codesOf(later)], [['no-route'], ['unknown-character']]);
    await setText((await vscode.window.showTextDocument(uri)).document, PUZZLE);
    await closeEverything();
    await checkAll();
    assert.deepEqual(codesOf(uri), []);
  });

  it('follows files and folders as they change, move and go', async () => {
    const places = ['one/a.gfl', 'one/b.gfl', 'two/b.gfl'].map(at);
    const codes = () => places.map((uri) => codesOf(uri).join());
    await levelFile(UNSOLVABLE, 'one/a.gfl');
    await checkAll();
    await levelFile(BROKEN, 'one/a.gfl');
    await eventually(codes, ['unknown-character', '', '']);
    await fs.rename(places[0], places[1]);
    await eventually(codes, ['', 'unknown-character', '']);
    await fs.rename(at('one'), at('two'));
    await eventually(codes, ['', '', 'unknown-character']);
    await fs.delete(at('two'), { recursive: true });
    await eventually(codes, ['', '', '']);
  });

  it('solves again under a new budget', async () => {
    const uri = await levelFile(PUZZLE);
    await checkAll();
    const solver = vscode.workspace.getConfiguration('grainfall.solver');
    try {
      await solver.update('maxPositions', 2, true);
      await eventually(() => codesOf(uri), ['unknown']);
    } finally {
      await solver.update('maxPositions', undefined, true);
    }
    await eventually(() => codesOf(uri), []);
  });
});
