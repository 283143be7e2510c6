import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { eventually, useEditor, verdictIs } from './support';

describe('Generate Levels', () => {
  const editor = useEditor();
  const step = (number: number, of = 6) =>
    editor.page.locator('.quick-input-title', { hasText: `(${number}/${of})` }).waitFor();
  const told = (words: RegExp) => eventually(async () => assert.match((await editor.notifications()).join(), words));

  it('writes new real puzzles, overwrites nothing, and opens the first', async () => {
    editor.write('gates-dune-001.gfl', 'r R\n');
    const generate = async () => {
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
      await step(6);
      await editor.page.locator('.quick-input-widget .monaco-list-row').first().click();
    };
    await generate();
    await told(/Generated 2 levels in the folder \S+\./);
    await verdictIs(await editor.grid(), 'puzzle');
    assert.equal(editor.read('gates-dune-001.gfl'), 'r R\n');
    assert.match(editor.read('gates-dune-001-2.gfl'), /title: Gates 1/);
    assert.match(editor.read('gates-dune-002.gfl'), /\|1/);

    await generate();
    await told(/already has 2 levels from this seed/);
    for (const name of ['gates-dune-001-3.gfl', 'gates-dune-002-2.gfl']) assert.throws(() => editor.read(name));
  });

  it('takes a folder from its context menu, and says where it wrote', async () => {
    editor.write('pack/first.gfl', 'r R\n');
    await editor.page.locator('.explorer-folders-view').getByText('pack').click({ button: 'right' });
    await editor.page.getByRole('menuitem', { name: 'Generate Levels…' }).click({ delay: 200 });
    await editor.pick('Spikes');
    for (const [number, answer] of [
      [2, 'auto'],
      [3, '5-8'],
      [4, '1'],
      [5, 'dune'],
    ] as const) {
      await step(number, 5);
      await editor.answer(answer);
    }
    await told(/Generated 1 level in the folder pack\./);
    assert.match(editor.read('pack/spikes-dune-001.gfl'), /title: Spikes 1/);
  });

  it('builds on an idea: a variation as a new file, and more levels with its claims', async () => {
    const grid = await editor.open('idea.gfl', readFileSync('levels/not-yet/3-long-way.gfl', 'utf8'));
    await editor.command('Grainfall: Show Variations');
    await grid.frame.locator('.aid-results[aria-busy=false]').waitFor();
    await grid.frame.getByRole('button', { name: 'Save as new' }).first().click();
    await eventually(async () => assert.match(editor.read('idea-variation.gfl'), /^R +\. +b +\. +r/m));
    await told(/Saved as idea-variation\.gfl/);
    assert.doesNotMatch(editor.read('idea-variation.gfl'), /hint:|\/\//);
    assert.ok(await grid.frame.getByRole('button', { name: 'Save as new' }).first().isVisible());

    await editor.command('Grainfall: More Like This One…');
    for (const [number, answer] of ['auto', '5-9', '1', 'dune'].entries()) {
      await step(number + 1, 5);
      await editor.answer(answer);
    }
    await step(5, 5);
    await editor.page.locator('.quick-input-widget .monaco-list-row').first().click();
    await told(/Generated 1 level in the folder/);
    assert.match(editor.read('idea-dune-001.gfl'), /^title: .* \(dune 1\)$/m);
    assert.match(editor.read('idea-dune-001.gfl'), /^must: b lands on r; b enters B before r enters R$/m);
  });
});
