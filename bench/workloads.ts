// What `against` times. It is bundled with the source of each checkout, so it uses only what both have.
import type { Level } from '../src/core/level';
import { WALL } from '../src/core/tiles';
import { finish } from '../src/core/work';
import { generate } from '../src/design/generate/generate';
import { repair } from '../src/design/repair';
import { whatIf } from '../src/design/what-if';
import { printLevel } from '../src/format/print';
import { DEFAULT_BUDGET } from '../src/solver/budget';

export function heatMap(level: Level) {
  const { width, height } = level.board;
  return finish(whatIf(level, WALL, { x: 0, y: 0, width, height }, DEFAULT_BUDGET)).cells;
}

/** Runs until Repair has a proposal to show, or gives up. */
export function firstProposal(level: Level) {
  for (const progress of repair(level, DEFAULT_BUDGET)) if (progress?.proposals.length) return;
}

export { GENERATOR_VERSION } from '../src/design/generate/request';

export function generatedText(chapter: number, index: number) {
  const { level } = finish(generate({ chapter, seed: 'bench', index }));
  if (!level) throw new Error(`Level ${index} of chapter ${chapter} was not found.`);
  return printLevel(level);
}

export function generated(chapter: number) {
  const { level, report } = finish(generate({ chapter, seed: 'against', index: 1 }));
  return { level, candidates: report.candidates };
}
