import axe from 'axe-core';
import type { Grid } from './grid';

export async function loadAxe(grid: Grid) {
  const frame = await (await grid.frame.locator('html').elementHandle())!.ownerFrame();
  await frame!.evaluate(axe.source);
}

/** Runs inside the grid's own frame, since the workbench around it is not ours to mend. */
export function violationsIn(grid: Grid) {
  return grid.frame.locator('html').evaluate(async () => {
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    // Preloading would fetch the style sheet again, which the page's policy forbids.
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      preload: false,
      resultTypes: ['violations'],
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
  });
}
