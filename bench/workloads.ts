// What `against` times. It is bundled with the source of each checkout, so it uses only what both have,
// and takes each level as text.
import { WALL } from '../src/core/tiles';
import { finish } from '../src/core/work';
import { generate } from '../src/design/generate/generate';
import { harder, repair } from '../src/design/repair';
import { vary } from '../src/design/vary/vary';
import { whatIf } from '../src/design/what-if';
import { parseLevel } from '../src/format/parse';
import { printLevel } from '../src/format/print';
import { DEFAULT_BUDGET } from '../src/solver/budget';

/** Tries count in doublings, so that one very hard level does not outweigh the rest. */
function doublings(tries: number | null | undefined) {
  return Math.log2(tries || 1);
}

export function madeHarder(text: string) {
  const { proposals, tried } = finish(harder(parseLevel(text).level, DEFAULT_BUDGET));
  const gains = proposals.map(({ tries }) => doublings(tries?.after) - doublings(tries?.before));
  return {
    result: proposals,
    scores: {
      tried,
      'levels helped': Math.sign(proposals.length),
      cards: proposals.length,
      'that lose nothing': proposals.filter(({ losses }) => !losses?.length).length,
      'doublings of tries, best card': Math.max(0, ...gains),
    },
  };
}

export function varied(text: string) {
  const { variations, tried } = finish(vary(parseLevel(text).level, DEFAULT_BUDGET));
  const puzzles = variations.filter(({ figures }) => figures.verdict === 'puzzle');
  return {
    result: variations,
    scores: {
      tried,
      'real puzzles': puzzles.length,
      'with a lure': puzzles.filter(({ lures }) => lures).length,
      'doublings of tries, best card': Math.max(0, ...puzzles.map(({ tries }) => doublings(tries))),
    },
  };
}

export function generated(chapter: number, index = 1) {
  const { level, report } = finish(generate({ chapter, seed: 'bench', index }));
  if (!level) throw new Error(`Level ${index} of chapter ${chapter} was not found.`);
  return {
    result: { text: printLevel(level), report },
    scores: {
      tried: report.candidates,
      'with a trap': level.trap ? 1 : 0,
      'moves of par': Number(level.intended?.length),
    },
  };
}

export function heatMap(text: string) {
  const { level } = parseLevel(text);
  const { width, height } = level.board;
  const { cells } = finish(whatIf(level, WALL, { x: 0, y: 0, width, height }, DEFAULT_BUDGET));
  return { result: cells, scores: { 'cells judged': cells.filter(({ change }) => change !== 'unknown').length } };
}

/** Runs until Repair has a proposal to show, or gives up. */
export function firstRepair(text: string) {
  for (const progress of repair(parseLevel(text).level, DEFAULT_BUDGET))
    if (progress?.proposals.length) return { result: progress.proposals, scores: { 'levels helped': 1 } };
  return { result: [], scores: { 'levels helped': 0 } };
}
