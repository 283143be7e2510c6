import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { positionMap } from '../../../src/analysis/map/position-map';
import { finish } from '../../../src/core/work';
import { parseLevel } from '../../../src/format/parse';
import { DEFAULT_BUDGET } from '../../../src/solver/budget';
import { PositionGraph } from '../../../src/solver/graph';
import { button, eventually, example, type GridPage, openGrid, says, usePages } from '../support';

describe('the map of positions', () => {
  const pages = usePages();
  const canvasOf = (grid: GridPage) => grid.frame.locator('canvas.map');
  const framingOf = (grid: GridPage) => canvasOf(grid).evaluate((canvas: HTMLElement) => ({ ...canvas.dataset }));

  async function openMap(text: string) {
    const grid = await openGrid(pages, text);
    await grid.press('t');
    await button(grid, 'Map of positions').click();
    await grid.has('.position-map[data-status=ready]');
    return grid;
  }

  async function pixelOf(grid: GridPage, { x, y }: { x: number; y: number }) {
    const { cellSize, originX, originY } = await framingOf(grid);
    return { x: Number(originX) + x * Number(cellSize), y: Number(originY) + y * Number(cellSize) };
  }

  it('shows the board of the position under the pointer, and goes there on a click without moving', async () => {
    const grid = await openMap(example('real-puzzle.gfl'));
    await says(grid, '.map-summary', /All 10 positions/);
    const { board } = parseLevel(example('real-puzzle.gfl')).level;
    const { places } = finish(positionMap(new PositionGraph(board, DEFAULT_BUDGET), ''));
    const position = await pixelOf(
      grid,
      places.find(({ kind, way }) => kind === 'solution' && way.length === 3)!,
    );
    const before = await framingOf(grid);
    await canvasOf(grid).hover({ position });
    await says(grid, '.map-card', /Shortest solution, after 3 moves/);
    await canvasOf(grid).click({ position });
    await says(grid, '.place', /Move 3/);
    assert.deepEqual(await framingOf(grid), before);
  });

  it('works from the keyboard', async () => {
    const grid = await openMap(example('real-puzzle.gfl'));
    await grid.frame.locator('.map-frame').focus();
    for (const key of ['ArrowRight', 'ArrowRight']) await grid.page.keyboard.press(key);
    await says(grid, '.announcement', /Shortest solution, after 2 moves: \w+, \w+/);
    await grid.page.keyboard.press('Enter');
    await says(grid, '.place', /Move 2/);
  });

  it('follows an edit to the level', async () => {
    const grid = await openMap(example('real-puzzle.gfl'));
    await grid.retype(example('unsolvable.gfl'));
    await says(grid, '.map-summary', /All 71 positions\. No win exists/);
  });

  it('says how much of a big level is folded away, and pans on a drag without going anywhere', async () => {
    const grid = await openMap(readFileSync('test/fixtures/many-positions.gfl', 'utf8'));
    await says(grid, '.map-summary', /around the shortest solutions; at least [\d,]+ more folded away/);
    const before = await framingOf(grid);
    await canvasOf(grid).dragTo(canvasOf(grid), { targetPosition: { x: 100, y: 60 } });
    await eventually(async () => assert.notEqual((await framingOf(grid)).originX, before.originX));
    assert.doesNotMatch(await grid.frame.locator('.place').innerText(), /Move [1-9]/);
  });

  it('zooms in and fits again, in any theme', async () => {
    const grid = await openMap(example('every-tile.gfl'));
    const fitted = await framingOf(grid);
    await grid.setTheme('light');
    await grid.setTheme('high contrast');
    for (let press = 0; press < 6; press++) await button(grid, 'Zoom the map in').click();
    await eventually(async () => assert.ok(Number((await framingOf(grid)).cellSize) > 10 * Number(fitted.cellSize)));
    await button(grid, 'Fit the map').click();
    await eventually(async () => assert.deepEqual(await framingOf(grid), fitted));
  });
});
