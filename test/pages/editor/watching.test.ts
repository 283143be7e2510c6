import assert from 'node:assert/strict';
import { button, eventually, example, openGrid, says, usePages } from '../support';

describe('watching a finding', () => {
  const pages = usePages();
  const BEATEN = example('real-puzzle.gfl').replace('RLRRLL', 'LRRLRRLL');
  const cases = [
    ['bot-wins.gfl', undefined, 'bot-R', /Move 5: won/, '.playback p'],
    ['won-by-luck.gfl', undefined, 'random', /won/, '.luck-chart .threshold'],
    ['too-loose.gfl', undefined, 'tight', /Move 7: won/, '.safe-moves canvas'],
    ['stuck.gfl', 'r  |1 _1 R\n', 'unsolvable', /at rest/, '.playback .quiet'],
    ['beaten.gfl', BEATEN, 'intended', /Move 8: won/, '.rival canvas'],
    ['short.gfl', `limit: 2\n${BEATEN.replace(/intended.*/, '')}`, 'unsolvable', /Move 6: won/, '.playback p'],
    ['doomed.gfl', 'r  R\nx  #\n', 'unsolvable', /Opening: lost/, '.playback p'],
  ] as const;
  for (const [name, text, id, end, detail] of cases) {
    it(`opens ${id} from the verdict panel of ${name}`, async () => {
      const grid = await openGrid(pages, text ?? example(name));
      await button(grid, 'Watch').click();
      await grid.has(`[data-playback="${id}"]`);
      await grid.until(async () => assert.ok(await grid.frame.locator(detail).count(), detail));
      await grid.press('End');
      await says(grid, '.place', end);
    });
  }

  it('shows the caption in a window too small for the inspector', async () => {
    const grid = await openGrid(pages, example('bot-wins.gfl'), { width: 560, height: 480 });
    await grid.act({ kind: 'watch', playback: 'bot-R' });
    await says(grid, '.stage .caption', /Always turning clockwise wins/);
  });

  it('marks the tight steps of a solution on the timeline', async () => {
    const grid = await openGrid(pages, example('real-puzzle.gfl'));
    await button(grid, 'Watch the solution').click();
    await eventually(async () => assert.equal(await grid.frame.locator('.timeline .chip.tight').count(), 2));
  });
});
