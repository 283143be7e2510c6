import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import {
  BROKEN,
  closeEverything,
  codesOf,
  eventually,
  levelFile,
  openText,
  PUZZLE,
  run,
  setText,
  UNSOLVABLE,
  viewsOf,
} from './support';

describe('diagnostics', () => {
  afterEach(closeEverything);

  it('appear for a text, follow its edits, and go with its tab', async () => {
    const document = await openText(BROKEN);
    await eventually(() => codesOf(document.uri), ['unknown-character']);
    assert.deepEqual(vscode.languages.getDiagnostics(document.uri)[0].range, new vscode.Range(1, 2, 1, 3));
    await setText(document, PUZZLE);
    await eventually(() => codesOf(document.uri), []);
    await setText(document, UNSOLVABLE);
    await eventually(() => codesOf(document.uri), ['no-route']);
    await closeEverything();
    await eventually(() => codesOf(document.uri), []);
  });

  it('appear for a file that is open only as a grid', async () => {
    const uri = await levelFile(UNSOLVABLE);
    await run('vscode.open', uri);
    await eventually(() => viewsOf(uri), ['grid*']);
    await eventually(() => codesOf(uri), ['no-route']);
  });

  it('move down under a new comment, without blinking', async () => {
    const document = await openText(UNSOLVABLE);
    await eventually(() => codesOf(document.uri), ['no-route']);
    const counts = new Set();
    const watch = vscode.languages.onDidChangeDiagnostics(() => counts.add(codesOf(document.uri).length));
    await setText(document, `// A note\n${UNSOLVABLE}`);
    await eventually(() => [vscode.languages.getDiagnostics(document.uri)[0]?.range.start.line, [...counts]], [1, [1]]);
    watch.dispose();
  });

  it('follow a rename, and go with a delete', async () => {
    const { uri } = await openText(UNSOLVABLE);
    await eventually(() => codesOf(uri), ['no-route']);
    const renamed = vscode.Uri.joinPath(uri, '../renamed.gfl');
    const rename = new vscode.WorkspaceEdit();
    rename.renameFile(uri, renamed);
    await vscode.workspace.applyEdit(rename);
    await eventually(() => [codesOf(uri), codesOf(renamed)], [[], ['no-route']]);
    const deletion = new vscode.WorkspaceEdit();
    deletion.deleteFile(renamed);
    await vscode.workspace.applyEdit(deletion);
    await eventually(() => codesOf(renamed), []);
  });

  it('lead to their cell by a link and by a code action, whatever the file is called', async () => {
    const { uri } = await openText(BROKEN, '100% #1 é.gfl');
    await eventually(() => codesOf(uri), ['unknown-character']);
    const [{ code, range }] = vscode.languages.getDiagnostics(uri);
    const actions = await run('vscode.executeCodeActionProvider', uri, range);
    const { command } = actions.find(({ title }) => title === 'Show in grid');
    assert.deepEqual(command.arguments, [uri.toString(), { x: 1, y: 1 }]);
    assert.deepEqual(JSON.parse(decodeURIComponent(code.target.query)), command.arguments);
    await run(code.target.path, ...command.arguments);
    await eventually(() => viewsOf(uri), ['text*', 'grid*']);
  });

  it('offer Repair for a broken claim', async () => {
    const { uri } = await openText(`must: never r enters R\n${PUZZLE}`);
    await eventually(() => codesOf(uri), ['claim-broken']);
    const actions = await run('vscode.executeCodeActionProvider', uri, vscode.languages.getDiagnostics(uri)[0].range);
    assert.ok(actions.some(({ command }) => command?.command === 'grainfall.repair'));
  });

  it('are found again when the budget changes', async () => {
    const { uri } = await openText(PUZZLE);
    const setBudget = (value) =>
      vscode.workspace
        .getConfiguration('grainfall.solver')
        .update('maxPositions', value, vscode.ConfigurationTarget.Global);
    assert.equal(await run('grainfall.checkLevel'), 'puzzle');
    try {
      await setBudget(2);
      await eventually(() => codesOf(uri), ['unknown']);
      assert.equal(await run('grainfall.checkLevel'), 'unknown');
    } finally {
      await setBudget(undefined);
    }
    await eventually(() => codesOf(uri), []);
  });
});
