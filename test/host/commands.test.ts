import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { activeUri } from '../../src/extension/documents/tabs';
import {
  BROKEN,
  closeEverything,
  eventually,
  levelFile,
  onDisk,
  openText,
  PUZZLE,
  run,
  scratchFolder,
  setText,
  UNSOLVABLE,
  viewsOf,
} from './support';

describe('commands', () => {
  afterEach(closeEverything);

  it('Open as Grid and Open as Text switch in place', async () => {
    const { uri } = await openText(PUZZLE);
    await openText(UNSOLVABLE);
    await vscode.window.showTextDocument(uri);
    const place = () => vscode.window.tabGroups.activeTabGroup.tabs.findIndex((tab) => tab.isActive);
    await run('grainfall.openAsGrid');
    await eventually(() => [viewsOf(uri), place()], [['grid*'], 0]);
    await run('grainfall.openAsText');
    await eventually(() => [viewsOf(uri), place()], [['text*'], 0]);
  });

  it('switching neither saves nor loses unsaved changes, and the old tab goes at the next save', async () => {
    const document = await openText(PUZZLE);
    await setText(document, UNSOLVABLE);
    await run('grainfall.openAsGrid');
    await eventually(() => viewsOf(document.uri), ['text', 'grid*']);
    await run('grainfall.openAsText');
    await eventually(() => viewsOf(document.uri), ['text*', 'grid']);
    assert.equal(document.getText(), UNSOLVABLE);
    assert.equal(await onDisk(document.uri), PUZZLE);
    await document.save();
    await eventually(() => viewsOf(document.uri), ['text*']);
    assert.equal(await onDisk(document.uri), UNSOLVABLE);
  });

  it('Check Level gives the verdict on a file that is not open', async () => {
    assert.equal(await run('grainfall.checkLevel', await levelFile(PUZZLE)), 'puzzle');
    assert.equal(await run('grainfall.checkLevel', await levelFile(UNSOLVABLE)), 'unsolvable');
    assert.equal(await run('grainfall.checkLevel', await levelFile(BROKEN)), 'invalid');
  });

  it('the previews open one grid beside the text, and change nothing', async () => {
    const document = await openText(PUZZLE);
    await run('grainfall.previewPlaythrough', undefined, 'solution');
    await run('grainfall.previewPath');
    await eventually(() => viewsOf(document.uri), ['text*', 'grid*']);
    assert.equal(document.isDirty, false);
  });

  it('New Level writes a real file and never overwrites one', async () => {
    const mine = await levelFile(UNSOLVABLE, 'level.gfl');
    const made = await run('grainfall.newLevel', scratchFolder());
    assert.match(made.path, /\/level-2\.gfl$/);
    assert.deepEqual([await onDisk(mine), await onDisk(made)], [UNSOLVABLE, PUZZLE]);
    await eventually(() => viewsOf(made), ['grid*']);
  });

  it('Open Example opens a fresh copy, and keeps a changed one', async () => {
    async function openFirstExample() {
      await closeEverything();
      const opening = run('grainfall.openExample');
      await eventually(async () => {
        await run('workbench.action.acceptSelectedQuickOpenItem');
        return activeUri()?.path.endsWith('.gfl');
      }, true);
      await opening;
      return vscode.workspace.openTextDocument(activeUri());
    }
    const first = await openFirstExample();
    const original = first.getText();
    assert.doesNotMatch(first.uri.path, /levels\/examples/);
    await setText(first, UNSOLVABLE);
    const second = await openFirstExample();
    assert.equal(second.getText(), original);
    assert.equal(await onDisk(first.uri), UNSOLVABLE);
  });
});
