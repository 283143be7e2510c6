import assert from 'node:assert/strict';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/system.mjs';
import { eventually, openGrid, usePages } from './support';

describe("the page tests' own checks", () => {
  const pages = usePages();

  it('fail on an uncaught error, and leave a screenshot', async () => {
    const grid = await openGrid(pages, 'r.R\n');
    const throwInPage = () => grid.page.addScriptTag({ content: 'throw new Error("Meant to be thrown")' });
    await assert.rejects(pages.watch('on purpose', throwInPage), /A page reported errors[^]*Meant to be thrown/);
    const screenshot = join(root, 'test-results', 'failed-1-on-purpose.png');
    assert.ok(existsSync(screenshot));
    rmSync(screenshot);
  });

  it('wait for a job, a timer, a frame and an animation, and fail once nothing is pending', async () => {
    const grid = await openGrid(pages, 'r.R\n');
    await grid.atRest();
    assert.equal(await grid.frame.locator('.verdict').getAttribute('data-verdict'), 'weak');
    await grid.page.evaluate(() => {
      const fade = () => document.body.animate({ opacity: [0, 1] }, 200).finished;
      setTimeout(() => requestAnimationFrame(() => fade().then(() => (document.title = 'Done'))), 200);
    });
    await eventually(async () => assert.equal(await grid.page.title(), 'Done'));
    await assert.rejects(grid.has('.no-such-thing'), /does not show/);
  });

  it('find a button with no name', async () => {
    const grid = await openGrid(pages, 'r.R\n');
    await grid.page.evaluate(() => document.body.append(document.createElement('button')));
    assert.match(String(await grid.violations()), /button-name/);
  });
});
