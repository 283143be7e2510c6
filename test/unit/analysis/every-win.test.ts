import assert from 'node:assert/strict';
import { ideaOf } from '../../../src/analysis/idea/idea';
import { LevelAnalysis, measure } from '../../../src/analysis/level-analysis';
import { claimText } from '../../../src/core/claims';
import { levelOf } from '../../../src/core/level';
import { Random } from '../../../src/core/random';
import { transformBoard } from '../../../src/core/transform';
import { finish } from '../../../src/core/work';
import { readClaim } from '../../../src/format/claims';
import { everyWin, keeps } from '../../reference/wins';
import { randomBoard } from '../../support/boards';
import { cellTexts } from '../../support/frames';

const LIMIT = 5;

describe('claims, against a plain listing of every win', () => {
  it('have the same answers and counterexamples on seeded boards and their mirror images', () => {
    const random = new Random('every win');
    const counts = { true: 0, false: 0, facts: 0 };
    const verbs = new Set<string>();
    for (let boards = 0; boards < 50;) {
      const drawn = randomBoard(random, { minSide: 3, maxSide: 5, maxGrains: 5, sinks: true });
      const { par } = finish(measure(levelOf(drawn)));
      if (!par || par < 2 || par > LIMIT) continue;
      boards++;
      for (const board of [drawn, transformBoard(drawn, 'mirrorLeftRight')]) {
        const level = levelOf(board, { limit: LIMIT });
        const wins = everyWin(cellTexts(board), LIMIT);
        // Events that really happen, and each verb as often as the next, so that the claims have something to tell.
        const passes = wins.flatMap((win) => win.passes).filter((pass) => pass.size > 0);
        const events = [...new Set(passes.flatMap((pass) => [...pass]))];
        const verbOf = (event: string) => event.split(' ')[1];
        const pick = () => {
          const verb = random.pick([...new Set(events.map(verbOf))]);
          verbs.add(verb);
          return random.pick(events.filter((event) => verbOf(event) === verb));
        };
        const inOnePass = () => {
          const pass = [...random.pick(passes)];
          return [random.pick(pass), random.chance(0.7) ? random.pick(pass) : pick()].join(' while ');
        };
        const texts = Array.from({ length: 6 }, () => [
          ...[pick(), `never ${pick()}`, inOnePass(), `never ${inOnePass()}`],
          ...[
            [pick(), pick()],
            [pick(), inOnePass(), pick()],
          ].map((chain) => chain.join(' before ')),
        ]).flat();

        finish(new LevelAnalysis(level).claims(texts.map((text) => readClaim('must', text)!))).forEach(
          ({ holds, counterexample }, index) => {
            const breaker = wins.find(({ passes }) => !keeps(passes, texts[index]))?.moves ?? null;
            assert.deepEqual(
              [holds, counterexample],
              [breaker === null, breaker],
              `${texts[index]} on ${cellTexts(board).join('/')}`,
            );
            counts[`${holds!}`]++;
          },
        );
        for (const { claim } of finish(ideaOf(level)).always!) {
          assert.ok(
            wins.every(({ passes }) => keeps(passes, claimText(claim))),
            claimText(claim),
          );
          counts.facts++;
        }
      }
    }
    assert.ok(counts.true > 200 && counts.false > 200 && counts.facts > 10, JSON.stringify(counts));
    assert.equal([...verbs].sort().join(), 'balances,becomes,breaks,enters,is,jams,lands,slides,stops');
  });
});
