import assert from 'node:assert/strict';
import { eventually, useEditor, verdictIs } from './support';

describe('Generate Levels', () => {
  const editor = useEditor();
  const step = (number: number) => editor.page.locator('.quick-input-title', { hasText: `(${number}/5)` }).waitFor();

  it('writes new real puzzles, overwrites nothing, and opens the first', async () => {
    editor.write('gates-dune-001.gfl', 'r R\n');
    await editor.command('Grainfall: Generate Levels…');
    await editor.pick('Gates');
    for (const number of [2, 3]) {
      await step(number);
      await editor.page.keyboard.press('Enter');
    }
    await step(4);
    await editor.answer('2');
    await step(5);
    await editor.answer('dune');
    await eventually(async () => assert.ok((await editor.notifications()).includes('Generated 2 levels.')));
    await verdictIs(await editor.grid(), 'puzzle');
    assert.equal(editor.read('gates-dune-001.gfl'), 'r R\n');
    assert.match(editor.read('gates-dune-001-2.gfl'), /title: Gates 1/);
    assert.match(editor.read('gates-dune-002.gfl'), /\|1/);
  });
});
