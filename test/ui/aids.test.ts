import assert from 'node:assert/strict';
import {
  becomes,
  button,
  eventually,
  example,
  type Grid,
  openTab,
  quickFix,
  says,
  useEditor,
  verdictIs,
} from './support';

const SCRIBBLE = `r  .  .  #  .  .  .
.  #  .  .  .  #  .
.  .  .  #  .  .  .
#  .  #  .  .  .  #
.  .  .  .  #  .  .
.  #  .  .  .  .  R
`;

describe('design aids', () => {
  const editor = useEditor();
  const finished = (grid: Grid) => grid.frame.locator('.aid-results[aria-busy=false]').waitFor();
  const parOf = async (grid: Grid) =>
    Number(/(\d+)$/.exec(await grid.frame.locator('[data-filter=solvable] .check-figure').innerText())?.[1]);

  it('shows what a wall would do in each cell, and is right about it', async () => {
    const grid = await editor.open('real-puzzle.gfl');
    await grid.press('h');
    await grid.hover(3, 4);
    await says(grid, '.tip', /Breaks the level\. Unsolvable/);
    await grid.hover(4, 1);
    await says(grid, '.tip', /Weak \(fails tight\): par 6, random [\d.]+%, tight 1 of 6/);
    await grid.click(4, 1);
    await says(grid, '[data-filter=tight]', /2 of 6 → 1 of 6/);
    await grid.press('Shift+S');
    await says(grid, '.tip', /Real puzzle: par 6/);
  });

  it('repairs a scribble from a quick fix, as one step of undo', async () => {
    const grid = await editor.open('a.gfl', SCRIBBLE);
    await verdictIs(grid, 'weak');
    await quickFix(editor, 'tight step', 'Repair');
    await says(grid, '.proposal', /Real puzzle: par \d+/);
    await grid.frame.locator('.proposal').first().click();
    await openTab(grid, 'Verdict');
    await verdictIs(grid, 'puzzle');
    await grid.press('ControlOrMeta+z');
    await becomes(editor, 'a.gfl', SCRIBBLE);
  });

  it('makes a real puzzle harder', async () => {
    const grid = await editor.open('real-puzzle.gfl');
    await button(grid, 'Make harder').click();
    await grid.frame.locator('.proposal').first().click();
    await openTab(grid, 'Verdict');
    await verdictIs(grid, 'puzzle');
    assert.ok((await parOf(grid)) > 6);
  });

  it('strips only on a yes, and leaves locked cells alone', async () => {
    const padded = `${example('real-puzzle.gfl')}.  ~  m  #  #  #  #  #\n`;
    const grid = await editor.open('a.gfl', padded);
    await grid.press('l');
    await grid.click(2, 6);
    await eventually(async () => assert.match(await editor.text('a.gfl'), /^locked: 2,6$/m));
    await editor.command('Grainfall: Strip Level');
    await finished(grid);
    await says(grid, '.aid-results', /Strip would remove \d+ pieces? and wall up \d+ cell/);
    assert.match(await editor.text('a.gfl'), /^\. {2}~ {2}m/m);
    await button(grid, 'Yes, strip it').click();
    await eventually(async () => assert.match(await editor.text('a.gfl'), /^# {2}# {2}m/m));
  });

  it('moves locks with the cells', async () => {
    const grid = await editor.open('a.gfl', 'r  .  .\n.  .  R\n');
    await grid.press('l');
    await grid.drag([1, 1], [2, 1]);
    await grid.press('n');
    await becomes(editor, 'a.gfl', 'locked: 1,2-2,2\n\nr  .  .\n.  .  .\n.  .  R\n');
  });

  it('fills in around locked cells', async () => {
    const grid = await editor.open('a.gfl', `locked: 0,0 6,5\n\n${SCRIBBLE}`);
    await openTab(grid, 'Aids');
    await button(grid, 'Fill in').click();
    await grid.frame.locator('.proposal').first().click();
    await openTab(grid, 'Verdict');
    await verdictIs(grid, 'puzzle');
    assert.match(await editor.text('a.gfl'), /^r [^]*R\n$/m);
  });
});
