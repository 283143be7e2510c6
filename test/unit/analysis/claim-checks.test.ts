import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { ideaOf } from '../../../src/analysis/idea/idea';
import { claimWords, counterexampleWords, trapWords } from '../../../src/analysis/idea/words';
import { playbacksOf } from '../../../src/analysis/playback/playbacks';
import { analyse } from '../../../src/analysis/verdict/analyse';
import { DEFAULT_BUDGET } from '../../../src/analysis/verdict/types';
import { finish } from '../../../src/core/work';
import { readClaim } from '../../../src/format/claims';
import { parseLevel } from '../../../src/format/parse';

const ROWS = '#  #  B  #  #  #  .\n.  .  .  .  .  .  .\n.  #  #  #  #  #  .\nR  .  b  .  r  .  .';
const levelWith = (header: string) => parseLevel(`${header}\n\n${ROWS}`).level;
const CLAIMED = levelWith('min-tight: 0%\nmust: b lands on r; never b lands on r\ntrap: r enters R; b enters 6,0');

describe('the words of a claim', () => {
  it('say what it asks, and what a counterexample does', () => {
    for (const [key, text, words, reason] of [
      ['must', 's enters x', 'The stone must go onto the spike', 'This win never sends the stone onto the spike.'],
      ['must', 'b lands on r', 'Blue must land on red', 'This win never puts blue on red.'],
      ['must', 'never any enters 1,4', 'A grain must never enter cell 1,4', 'This win sends a grain into cell 1,4.'],
      ['must', 'b enters R', 'Blue must enter the red sink', 'This win never sends blue into the red sink.'],
      [
        'must',
        'b enters B before r enters R',
        'Blue goes home before red',
        'This win does not send blue home before red.',
      ],
      [
        'must',
        's enters _1 before r enters |1',
        'In every win, the stone goes onto plate 1 before red enters gate 1',
        'In this win it is not so that the stone goes onto plate 1 before red enters gate 1.',
      ],
      ['trap', 'r enters R', 'A trap sends red home', 'No trap sends red home.'],
    ] as const) {
      const claim = readClaim(key, text);
      assert.deepEqual(claim && [claimWords(claim), counterexampleWords(claim)], [words, reason]);
    }
  });

  it('say that a colour can never get home only of the last grain', () => {
    const [lure] = finish(ideaOf(CLAIMED)).traps;
    assert.match(trapWords(lure), /^At move \d+ .* sends red home, and blue can then never get there\.$/);
    assert.match(trapWords({ ...lure, colouredLeft: 2 }), /sends red home, and there is then no way to win\.$/);
    assert.equal(trapWords({ ...lure, moves: 'RF', events: [] }), 'At move 2 a flip leaves no way to win.');
  });
});

describe('an analysis with claims', () => {
  it('reports the whole verdict before it proves any', () => {
    const reports = [...analyse(CLAIMED)].filter((report) => report !== undefined);
    const last = reports[reports.length - 1];
    assert.ok(last.claims.length === 4 && last.claims.every(({ state }) => state === 'proving'));
    assert.deepEqual({ ...last, claims: [] }, finish(analyse(levelWith('min-tight: 0%'))));
  });

  it('has the verdict that it has without them under any budget, and never guesses', () => {
    const truth = finish(analyse(CLAIMED)).claims;
    const seen = new Set<string>();
    for (let maxPositions = 1; maxPositions < 60; maxPositions++) {
      const budget = { ...DEFAULT_BUDGET, maxPositions };
      const { claims, findings, ...rest } = finish(analyse(CLAIMED, budget));
      const others = findings.filter(({ claim }) => claim === undefined);
      assert.deepEqual({ ...rest, claims: [], findings: others }, finish(analyse(levelWith('min-tight: 0%'), budget)));
      claims.forEach(({ state }, index) => {
        seen.add(state);
        assert.ok(state === 'unproved' || state === truth[index].state);
      });
    }
    assert.deepEqual([...seen].sort(), ['broken', 'holds', 'unproved']);
  });

  it('can play a counterexample, and a trap that holds', () => {
    const { claims, findings } = finish(analyse(CLAIMED));
    const playbacks = finish(playbacksOf(CLAIMED)).filter(({ kind }) => kind === 'claim');
    assert.deepEqual(
      playbacks.map(({ id, moves, fault }) => [id, moves, fault]),
      [
        [claims[1].playback, claims[1].counterexample, true],
        [claims[2].playback, claims[2].example, false],
      ],
    );
    assert.equal(playbacks[0].caption, 'This win puts blue on red.');
    assert.equal(findings.find(({ code }) => code === 'claim-broken')?.playback, playbacks[0].id);
  });

  it('skips them where nothing wins', () => {
    const { claims, findings } = finish(analyse(parseLevel('must: r enters R\n\nr # R').level));
    assert.deepEqual([claims[0].state, findings.some(({ claim }) => claim === 0)], ['skipped', false]);
  });
});

describe('a level that is too loose', () => {
  it('is told of its lure and offered the waiver, if that is all that it fails', () => {
    const loose = (header: string) =>
      finish(analyse(levelWith(header))).findings.find(({ code }) => code === 'too-loose');
    assert.match(String(loose('')?.message), /it has a lure.*sends red home/);
    assert.deepEqual(loose('')?.remedy, { label: 'Waive tight steps', key: 'min-tight', value: '0%' });
    assert.doesNotMatch(String(loose('max-random: 0%')?.message), /lure/);
  });

  it('has no mark on a grain, like any other fault of the whole level', () => {
    for (const name of ['too-loose', 'bot-wins', 'won-by-luck']) {
      const { findings } = finish(analyse(parseLevel(readFileSync(`levels/examples/${name}.gfl`, 'utf8')).level));
      assert.ok(findings.length > 0 && findings.every(({ cells, remedy }) => !cells && !remedy), name);
    }
  });
});
