import assert from 'node:assert/strict';
import { eventually, useEditor } from './support';

describe("in the browser's extension host", () => {
  const editor = useEditor({ host: 'browser' });

  it("a level opens as a grid, and the solver's worker gives its par", async () => {
    const grid = await editor.open('real-puzzle.gfl');
    await grid.board.waitFor();
    await eventually(async () => assert.match(await editor.statusBar(), /par \d+/i));
    assert.ok(
      editor.page.workers().length >= 2,
      'The extension host and the solver each run in a worker of the browser.',
    );
  });

  it('a level that cannot be won is reported in Problems', async () => {
    await editor.open('walled-off.gfl', 'r # R\n');
    await eventually(async () => assert.ok((await editor.problems()).some(({ severity }) => severity === 'warning')));
  });
});
