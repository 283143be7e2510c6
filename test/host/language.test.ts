import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { shareCodeOf } from '../../src/format/share';
import { closeEverything, codesOf, eventually, levelFile, onDisk, openText, PUZZLE, run, viewsOf } from './support';

const HOSTILE = '<img src=x onerror=alert(1)> $(zap) [a](command:x)';
const at = (line, character) => new vscode.Position(line, character);
const hoverText = async (uri, position) =>
  (await run('vscode.executeHoverProvider', uri, position))[0].contents[0].value;
const lensTitles = async (uri) =>
  (await run('vscode.executeCodeLensProvider', uri)).map(({ command }) => command.title);

describe('text features', () => {
  afterEach(closeEverything);

  it('hover, complete and format', async () => {
    const document = await openText('r_1|1R\n');
    assert.match(await hoverText(document.uri, at(0, 1)), /Plate 1[^]*gate at \(2,0\)/);
    const { items } = await run('vscode.executeCompletionItemProvider', document.uri, at(1, 0));
    assert.ok(['limit', '=r', 'row of wall'].every((name) => items.some(({ label }) => label.label === name)));
    await run('editor.action.formatDocument');
    await eventually(() => document.getText(), 'r  _1 |1 R\n');
  });

  it('keep a hostile title as text in the hover, the lens and the outline', async () => {
    const { uri } = await openText(PUZZLE.replace('New level', HOSTILE));
    await eventually(
      async () => (await lensTitles(uri)).join('|').replace(/\d+/, 'N'),
      'Real puzzle, par N|Play|Open as Grid',
    );
    assert.equal(await hoverText(uri, at(1, 12)), '**Title**\n\nThe name of the level.');
    const [, title, board] = await run('vscode.executeDocumentSymbolProvider', uri);
    assert.equal(title.detail.replaceAll('\u200b', ''), HOSTILE);
    assert.doesNotMatch(title.detail, /\$\(|\]\(/);
    assert.deepEqual(
      board.children.map(({ name }) => name),
      ['red sink', 'red grain'],
    );
  });

  it('offer a fix while only the grid is open', async () => {
    const uri = await levelFile(`limit: 1\n${PUZZLE}`);
    await run('vscode.open', uri);
    await eventually(() => codesOf(uri), ['unsolvable']);
    const [fix] = await run('vscode.executeCodeActionProvider', uri, vscode.languages.getDiagnostics(uri)[0].range);
    assert.match(fix.title, /par \+ 3/);
    await vscode.workspace.applyEdit(fix.edit);
    await eventually(() => codesOf(uri), []);
    const [pin] = await run('vscode.executeCodeActionProvider', uri, new vscode.Range(0, 0, 0, 0));
    assert.match(pin.title, /^Pin the solution [RLF]+ as intended$/);
    assert.deepEqual(viewsOf(uri), ['grid*']);
  });

  it('put a note at its cell, as information', async () => {
    const { uri } = await openText('r . R |4\n');
    const notes = () => vscode.languages.getDiagnostics(uri).filter(({ code }) => code.value === 'no-plate');
    await eventually(
      () => notes().map(({ severity, range }) => [severity, range.start.character]),
      [[vscode.DiagnosticSeverity.Information, 6]],
    );
  });

  it('copy a share code, and import it twice without overwriting', async () => {
    const text = PUZZLE.replace('New level', '../$(zap) Up');
    const { uri } = await openText(text);
    const code = await run('grainfall.copyShareCode');
    assert.equal(code, shareCodeOf(text));
    const copies = [await run('grainfall.importShareCode', code), await run('grainfall.importShareCode', code)];
    assert.deepEqual(
      copies.map(({ path }) => path),
      ['zap-up.gfl', 'zap-up-2.gfl'].map((name) => vscode.Uri.joinPath(uri, '..', name).path),
    );
    assert.equal(await onDisk(copies[1]), text);
    assert.equal(await run('grainfall.importShareCode', code.slice(0, -9)), undefined);
  });
});
