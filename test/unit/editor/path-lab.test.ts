import assert from 'node:assert/strict';
import { editing } from '../../support/editing';

describe('the path lab', () => {
  it('plays the search from its start for Preview and for a link of Compare', async () => {
    const editor = await editing('r . . R');
    const { lab } = editor;
    const shown = () => [
      lab.tab.value,
      lab.search.value?.options.algorithm,
      lab.playhead.beat.value,
      lab.playhead.running,
    ];
    editor.file.act({ kind: 'previewPath' });
    await editor.file.settle();
    assert.deepEqual(shown(), ['search', 'astar', 0, true]);
    await editor.settle();
    // An earlier search is still under way at the click.
    lab.setOptions({ weight: 2 });
    lab.playWith({ algorithm: 'dijkstra' });
    await editor.file.settle();
    assert.deepEqual(shown(), ['search', 'dijkstra', 0, true]);
    editor.file.act({ kind: 'previewPath' });
    await editor.file.settle();
    assert.deepEqual(shown(), ['search', 'astar', 0, true]);
  });

  it('traces the path to the nearest cell where the goal is cut off', async () => {
    const { lab } = await (await editing('r . . # .\n# # . # R')).press('A').settle();
    assert.deepEqual([lab.search.value?.path, lab.search.value?.nearest?.cost], [null, 3]);
    assert.deepEqual(
      lab.presentSearch()?.traced.map(({ x, y }) => `${x},${y}`),
      ['0,0', '1,0', '2,0', '2,1'],
    );
    assert.match(lab.presentSearch()?.words() ?? '', /nearest cell reached is 2,1, 3 steps/);
  });
});
