import assert from 'node:assert/strict';
import {
  button,
  eventually,
  example,
  floor,
  type GridOptions,
  type GridPage,
  openGrid,
  openTab,
  pixelsOf,
  says,
  usePages,
  verdictIs,
} from '../support';

/** Runs a function of the page on every frame, until the playback that `start` begins has ended. */
async function eachFrame<Sample>(grid: GridPage, sample: string, start: () => Promise<unknown>): Promise<Sample[]> {
  const record = `async () => {
    const samples = [];
    const running = () => document.querySelector('.transport').dataset.running === 'true';
    window.recording = true;
    while (!running()) await new Promise(requestAnimationFrame);
    do {
      await new Promise(requestAnimationFrame);
      await new Promise((painted) => setTimeout(painted));
      samples.push((${sample})(document.querySelector('canvas.board')));
    } while (running());
    return samples;
  }`;
  const samples = grid.board.evaluate(new Function(`return ${record}`)() as () => Promise<Sample[]>);
  await eventually(async () => assert.ok(await grid.board.evaluate(() => 'recording' in window)));
  await start();
  return samples;
}

describe('play mode', () => {
  const pages = usePages();
  const at = (grid: GridPage, place: RegExp) => says(grid, '.place', place);
  const hurry = (grid: GridPage) => grid.frame.getByLabel('Speed').selectOption('8×');
  async function play(text: string, options?: GridOptions) {
    const grid = await openGrid(pages, text, options);
    await grid.press('t');
    await at(grid, /Opening: (at rest|won|lost)/);
    return grid;
  }

  it('queues keys pressed during an animation, undoes moves and a restart, and never changes the file', async () => {
    const grid = await play(example('real-puzzle.gfl'), { motion: true });
    await hurry(grid);
    await grid.press('ArrowRight', 'Space', 'z', 'ArrowLeft', 'ArrowRight', 'ArrowRight', 'ArrowLeft', 'ArrowLeft');
    await says(grid, '.ending', /Won in 6 moves: par/);
    await grid.press('r');
    await at(grid, /Opening: at rest/);
    await grid.press('z');
    await at(grid, /Move 6: won/);
    await button(grid, 'Undo').click();
    await at(grid, /Move 5: at rest/);
    assert.equal(await grid.wasEdited(), false);
  });

  it('counts each delivery at the pass in which it is seen, never before', async () => {
    const grid = await play('r  r  r  .  .  R\n', { motion: true });
    const sample = `() => ['.place', '[data-counter=delivered] b', '[data-counter=left] b'].map((part) => document.querySelector(part).textContent)`;
    const samples = await eachFrame<[string, string, string]>(grid, sample, () => grid.press('ArrowRight'));
    for (const [place, delivered, left] of samples) {
      const passes = place.endsWith('won') ? 5 : Number(/pass (\d)/.exec(place)?.[1] ?? 0);
      assert.deepEqual([Number(delivered), Number(left)], [Math.max(0, passes - 2), Math.min(3, 5 - passes)], place);
    }
    assert.deepEqual([...new Set(samples.map(([, delivered]) => delivered))], ['0', '1', '2', '3']);
  });

  for (const [shape, width, height] of [
    ['square', 12, 12],
    ['wide', 30, 4],
    ['tall', 4, 30],
  ] as const) {
    it(`cuts off no corner of a ${shape} chamber as it turns through 45°`, async () => {
      const grid = await play(floor(width, height).replace('.', 'r'), { motion: true });
      await grid.frame.getByLabel('Speed').selectOption('0.5×');
      const sample = `(canvas) => {
        const { width, height } = canvas;
        const edges = [[0, 0, width, 1], [0, height - 1, width, 1], [0, 0, 1, height], [width - 1, 0, 1, height]];
        const drawnOn = (area) => canvas.getContext('2d').getImageData(...area).data.some(Boolean);
        return { degrees: Number(canvas.dataset.degrees), cut: edges.some(drawnOn), drawn: drawnOn([width / 2, height / 2, 1, 1]) };
      }`;
      const samples = await eachFrame<{ degrees: number; cut: boolean; drawn: boolean }>(grid, sample, () =>
        grid.press('ArrowRight'),
      );
      assert.ok(samples.some(({ degrees }) => Math.abs(degrees - 45) < 18));
      assert.deepEqual(
        samples.filter(({ cut, drawn }) => cut || !drawn),
        [],
      );
    });
  }

  it('previews and rates each move, gives a hint, and hides it all for no spoilers', async () => {
    const grid = await play(example('real-puzzle.gfl'));
    assert.equal(await grid.frame.locator('.move-card canvas').count(), 3);
    await says(grid, '[data-move=R] .rating', /Best/);
    await says(grid, '[data-move=L] .rating', /Wasteful/);
    const plain = await pixelsOf(grid, 1, 0);
    await grid.frame.locator('[data-move=R]').hover();
    await eventually(async () => assert.notDeepEqual(await pixelsOf(grid, 1, 0), plain));
    await grid.press('h');
    await grid.has('[data-move=R].hinted');
    await says(grid, '.notice', /clockwise turn.*6 moves/);
    await hurry(grid);
    await grid.press('ArrowRight', 'ArrowLeft');
    await says(grid, '.deck', /Fatal/);
    await grid.frame.getByLabel('No spoilers').check();
    await eventually(async () =>
      assert.doesNotMatch(await grid.frame.locator('.workspace').innerText(), /Best|Fatal|Verdict|Shortest|of 9/i),
    );
  });

  it('plays typed moves, scrubs by move and by pass, and pins them as intended', async () => {
    const grid = await play('r  .  .\n#  #  .\n#  #  R\n');
    await hurry(grid);
    await openTab(grid, 'Moves');
    await grid.frame.getByLabel('Moves to play').fill('r l');
    await grid.page.keyboard.press('Enter');
    await at(grid, /Move 2: won/);
    await button(grid, 'Pin as intended').click();
    await grid.becomes('intended: RL\n\nr  .  .\n#  #  .\n#  #  R\n');
    await grid.press('PageUp');
    await at(grid, /Move 1: at rest/);
    await grid.press(',', ',');
    await at(grid, /Move 1, pass 1/);
    await button(grid, /^Move 2: anticlockwise/).click();
    await at(grid, /Move 2: won/);
    await grid.frame.getByLabel('Timeline', { exact: true }).fill('0');
    await at(grid, /Opening, pass 0/);
  });

  it('keeps the chamber large in a narrow split, with the inspector open under it', async () => {
    const grid = await openGrid(pages, example('real-puzzle.gfl'));
    await grid.resize(552, 646);
    await grid.press('t');
    await eventually(async () => assert.equal(await button(grid, 'Inspector').getAttribute('aria-pressed'), 'false'));
    await button(grid, 'Inspector').click();
    await grid.has('.inspector');
    await eventually(async () => assert.ok((await grid.board.boundingBox())!.height > 170));
  });

  it('says why a grain does what it does', async () => {
    const grid = await play('.  r  .  #  r  .  b  #  y\n.  #  .  #  #  .  #  #  ~\n#  #  #  #  #  #  #  #  .\n');
    for (const [x, y, why] of [
      [1, 0, /balanced: both sides are open/i],
      [4, 0, /both grains wanted this cell/i],
      [8, 1, /held by mud/i],
    ] as const) {
      await grid.hover(x, y);
      await says(grid, '.tip', why);
    }
  });

  it('replays the moves after an edit, and says that the ending changed', async () => {
    const grid = await play('r  .  R\n');
    await grid.press('ArrowRight');
    await at(grid, /Move 1: won/);
    await grid.retype('r  x  R\n');
    await says(grid, '.notice', /now ends on the spike at 1,0 on move 1/);
    await at(grid, /Move 1: lost/);
  });

  it('says what became of the old solution when a stroke breaks it, and plays that', async () => {
    const grid = await openGrid(pages, example('real-puzzle.gfl'));
    await verdictIs(grid, 'puzzle');
    await grid.press('Shift+S');
    await grid.click(2, 1);
    await says(grid, '.old-solution', /The old solution now ends on the spike at 2,1 on move 2/);
    await button(grid, 'Watch the old solution').click();
    await at(grid, /Move 2: lost/);
  });

  it('has a switch for each overlay of paint mode', async () => {
    const grid = await openGrid(pages, 'r  #  #\n.  #  #\n.  .  R\n');
    await verdictIs(grid, 'weak');
    for (const [label, x, y] of [
      ['Where the sand first settles', 0, 1],
      ['Cells that sand can reach', 1, 2],
    ] as const) {
      const before = await pixelsOf(grid, x, y);
      await grid.frame.getByLabel(label).click();
      await eventually(async () => assert.notDeepEqual(await pixelsOf(grid, x, y), before, label));
    }
  });
});
