import assert from 'node:assert/strict';
import { analyse, generate, print } from '../../src';
import { button, eventually, example, openTab, says, useEditor, verdictIs } from './support';

describe("in the browser's extension host", () => {
  const editor = useEditor({ host: 'browser' });

  it('a stroke is solved in a worker, reported in Problems, saved and undone', async () => {
    const grid = await editor.open('real-puzzle.gfl');
    await eventually(async () => assert.match(await editor.statusBar(), /Par 6/));
    assert.ok(editor.page.workers().length >= 2, 'The extension host and the solver each have a worker.');
    await grid.click(4, 1);
    await verdictIs(grid, 'weak');
    await eventually(async () => assert.ok((await editor.problems()).some(({ code }) => code === 'too-loose')));
    await editor.save();
    assert.match(editor.read('real-puzzle.gfl'), /^# {2}# {2}\. {2}# {2}# /m);
    await grid.press('ControlOrMeta+z');
    await verdictIs(grid, 'puzzle');
  });

  it("a level is played to a win, with the solver's marks on the moves", async () => {
    const grid = await editor.open('real-puzzle.gfl');
    await grid.press('t');
    await says(grid, '[data-move=R] .rating', /Best/);
    await grid.frame.getByLabel('Speed').selectOption('8×');
    await grid.press('ArrowRight', 'ArrowLeft', 'ArrowRight', 'ArrowRight', 'ArrowLeft', 'ArrowLeft');
    await says(grid, '.ending', /Won in 6 moves: par/);
  });

  it('Generate writes the level that Node makes from the same seed', async () => {
    await editor.command('Grainfall: Generate Levels…');
    await editor.pick('Spikes');
    for (const [step, answer] of [[2], [3], [4, '1'], [5, 'dune'], [6]] as const) {
      await editor.page.locator('.quick-input-title', { hasText: `(${step}/6)` }).waitFor();
      await (answer ? editor.answer(answer) : editor.page.keyboard.press('Enter'));
    }
    await verdictIs(await editor.grid(), 'puzzle');
    assert.equal(editor.read('spikes-dune-001.gfl'), print(generate({ chapter: 4, seed: 'dune' })));
  });

  it('the game reads its campaign, and makes the daily', async () => {
    await editor.command('Grainfall: Play');
    const game = await editor.grid();
    await game.frame.locator('.level-card').first().click();
    await game.frame.getByText(/You cannot touch the sand/).waitFor();
    await game.press('Escape');
    await openTab(game, 'Daily');
    await button(game, /^Play/).click();
    await game.frame.locator('.move-card canvas').first().waitFor();
  });

  it('a level in a virtual file system is painted and saved', async () => {
    await editor.evaluate(async (vscode, text) => {
      const file = { bytes: new TextEncoder().encode(text) as Uint8Array, mtime: 1 };
      const refuse = () => {
        throw vscode.FileSystemError.NoPermissions();
      };
      vscode.workspace.registerFileSystemProvider('memory', {
        onDidChangeFile: new vscode.EventEmitter<never>().event,
        watch: () => new vscode.Disposable(() => undefined),
        stat: ({ path }) => ({ type: path === '/' ? 2 : 1, ctime: 1, mtime: file.mtime, size: file.bytes.length }),
        readFile: () => file.bytes,
        writeFile: (_, bytes) => void Object.assign(file, { bytes, mtime: file.mtime + 1 }),
        ...{ readDirectory: refuse, createDirectory: refuse, delete: refuse, rename: refuse },
      });
      await vscode.commands.executeCommand('vscode.open', vscode.Uri.parse('memory:/a.gfl'));
    }, example('real-puzzle.gfl'));
    const grid = await editor.grid();
    await grid.click(4, 1);
    await verdictIs(grid, 'weak');
    await editor.save();
    const saved = await editor.evaluate(async ({ workspace, Uri }) =>
      new TextDecoder().decode(await workspace.fs.readFile(Uri.parse('memory:/a.gfl'))),
    );
    assert.deepEqual(analyse(saved).failed, ['tight']);
  });
});
