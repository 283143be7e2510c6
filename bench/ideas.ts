// npm run bench -- ideas: what the tricks, the Idea tab and one claim cost, in verdicts of the same level.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../scripts/lib/system.mjs';
import { ideaOf } from '../src/analysis/idea/idea';
import { LevelAnalysis } from '../src/analysis/level-analysis';
import { analyse } from '../src/analysis/verdict/analyse';
import { claimsOf, keyOfClaim, type Claim } from '../src/core/claims';
import type { Level } from '../src/core/level';
import { finish } from '../src/core/work';
import { parseLevel } from '../src/format/parse';
import { DEFAULT_BUDGET } from '../src/solver/budget';
import { PositionGraph } from '../src/solver/graph';
import { median, quantile, rounded } from './statistics';

const ROUNDS = 5;

function levelsIn(folder: string) {
  const names = readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.gfl'),
  );
  return names.map((name) => readFileSync(join(root, folder, name), 'utf8'));
}

function leastMs(prepare: () => () => unknown) {
  const times = Array.from({ length: ROUNDS }, () => {
    const action = prepare();
    const start = performance.now();
    action();
    return performance.now() - start;
  });
  return Math.min(...times);
}

/** As in the editor, the idea starts from the graph that the verdict has left. */
function costsOf(level: Level) {
  const bare = { ...level, must: undefined, trap: undefined };
  const verdict = leastMs(() => () => finish(analyse(bare)));
  const idea = leastMs(() => {
    const graph = new PositionGraph(bare.board, DEFAULT_BUDGET);
    finish(analyse(bare, DEFAULT_BUDGET, graph));
    return () => finish(ideaOf(bare, DEFAULT_BUDGET, new PositionGraph(bare.board, DEFAULT_BUDGET, graph.explored)));
  });
  const extra = (claim: Claim) =>
    leastMs(() => () => finish(analyse({ ...bare, [keyOfClaim(claim)]: [claim] }))) / verdict - 1;
  const tricks = leastMs(() => {
    const analysis = new LevelAnalysis(bare);
    finish(analysis.figures());
    return () => finish(analysis.tricks());
  });
  return { verdict, idea, tricks, claims: claimsOf(level).map(extra) };
}

function row(texts: string[]) {
  const levels = texts.map((text) => parseLevel(text).level);
  // The first time only warms the compiler.
  levels.forEach(costsOf);
  const costs = levels.map(costsOf);
  const [ideas, claims] = [costs.map(({ idea, verdict }) => idea / verdict), costs.flatMap((cost) => cost.claims)];
  return {
    levels: levels.length,
    'tricks ÷ verdict': rounded(median(costs.map(({ tricks, verdict }) => tricks / verdict))),
    'idea ÷ verdict': rounded(median(ideas)),
    'within 10': ideas.filter((ratio) => ratio <= 10).length,
    'worst ratio': rounded(quantile(ideas, 1)),
    'worst ms': rounded(
      quantile(
        costs.map(({ idea }) => idea),
        1,
      ),
    ),
    claims: claims.length,
    'claim ÷ verdict': rounded(median(claims) ?? NaN),
    'within 1': claims.filter((ratio) => ratio <= 1).length,
  };
}

export async function run() {
  const cases = readFileSync(join(root, 'test/fixtures/cases/ideas.jsonl'), 'utf8').trim().split('\n');
  console.table({
    'conformance cases': row(cases.map((line) => JSON.parse(line).level)),
    campaign: row(levelsIn('levels/campaign')),
    'Not Yet': row(levelsIn('test/fixtures/not-yet')),
  });
}
