import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import manifest from '../../package.json';
import { closeEverything, eventually, openText, PUZZLE } from './support';

describe('activation', () => {
  after(closeEverything);

  it('comes with a level opened as text, and registers exactly the commands of the manifest', async () => {
    const document = await openText(PUZZLE);
    assert.equal(document.languageId, 'gfl');
    await eventually(() => vscode.extensions.getExtension(`${manifest.publisher}.${manifest.name}`).isActive, true);
    // Longer ids are those that VS Code makes for a view.
    const registered = (await vscode.commands.getCommands()).filter((id) => /^grainfall\.\w+$/.test(id));
    assert.deepEqual(registered.sort(), manifest.contributes.commands.map(({ command }) => command).sort());
  });
});
