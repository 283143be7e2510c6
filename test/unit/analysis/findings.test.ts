import assert from 'node:assert/strict';
import { analyse, invalidAnalysis } from '../../../src/analysis/verdict/analyse';
import { DEFAULT_BUDGET } from '../../../src/analysis/verdict/types';
import { pointName } from '../../../src/core/geometry';
import { finish } from '../../../src/core/work';
import { levelFrom } from '../../support/boards';

// Par 6, by RLRRLL.
const PUZZLE = `r..#####
                ##.#x...
                x..##.#.
                #.###.#.
                x.....#R
                #####x##`;

const analysed = (text, budget = {}) => finish(analyse(levelFrom(text), { ...DEFAULT_BUDGET, ...budget }));
const said = (text, budget = {}) =>
  analysed(text, budget).findings.map(({ severity, code, message }) => `${severity} ${code}: ${message}`);
const marked = (text) => analysed(text).findings[0].cells?.map(pointName);

describe('findings', () => {
  it('a real puzzle has none, and four rows that pass', () => {
    const { headline, findings, checks } = analysed(PUZZLE);
    assert.deepEqual([headline, findings], ['Real puzzle', []]);
    assert.deepEqual(
      checks.map(({ state, label, figure }) => `${state} ${label} ${figure}`.trim()),
      ['pass Solvable par 6', 'pass No bot wins', 'pass Random play 0.71%', 'pass Tight steps 2 of 6'],
    );
  });

  it('a failing row says what is so, and not what it asks for', () => {
    const failing = (text: string) =>
      analysed(text).checks.flatMap(({ state, label }) => (state === 'fail' ? label : []));
    assert.deepEqual(failing(`bots: RLRRLL\n${PUZZLE}`), ['A bot wins']);
    assert.deepEqual(failing(`limit: 2\n${PUZZLE}`), ['Not solvable']);
  });

  it('a bot is named with the moves it takes', () => {
    assert.deepEqual(said(`bots: R RLRRLL\n${PUZZLE}`), [
      'warning bot-wins: Repeating RLRRLL wins in 6 of the 9 moves allowed',
    ]);
  });

  it('many bots make one finding, led by the quickest', () => {
    const bots = said('r . R').filter((text) => text.includes('bot-wins'));
    assert.equal(bots.length, 1);
    assert.match(
      bots[0],
      /Always turning clockwise wins in 1 of the 4 moves allowed\. So does repeating any of \d other/,
    );
  });

  it('a par too short ever to pass is called so', () => {
    assert.match(said('r . R')[1], /Par 1 is too short ever to pass: it takes a par of at least 4$/);
  });

  it('luck that a shorter limit would cure names that limit', () => {
    assert.match(said(`limit: 12\nmax-random: 0.72%\n${PUZZLE}`)[0], /random-wins: .* A limit of 9 would pass$/);
  });

  it('a loose step is named with its other safe move', () => {
    assert.match(
      said(`min-tight: 50%\n${PUZZLE}`)[0],
      /too-loose: Needs one more tight step\. At move \d an? .* is safe too$/,
    );
  });

  it('a level that passes only by its short limit gets a hint', () => {
    assert.deepEqual(said(`limit: 6\nmax-random: 0.5%\n${PUZZLE}`), [
      'hint short-limit: Passes only because the limit is 6: with the usual 9 moves, random moves would win 0.71% of the time',
    ]);
    assert.deepEqual(said(`limit: 6\n${PUZZLE}`), []);
  });

  it('an unsolvable level is given its cause', () => {
    const cause = (text) => said(text)[0].replace('warning unsolvable: ', '');
    assert.equal(cause(`limit: 5\n${PUZZLE}`), 'The shortest win takes 6 moves, but the limit is 5');
    assert.equal(cause('r R\nx #'), 'Lost before the first move: a grain falls onto the spike at 0,1');
    assert.deepEqual(marked('r R\nx #'), ['0,1']);
    assert.equal(cause('. x .\nx r x\n. % R'), 'Every first move loses a grain to a spike');
    assert.equal(
      cause('r |1 _1 R'),
      'No sequence of moves wins: the closest leaves the red grain from 0,0 undelivered',
    );
    assert.deepEqual(marked('r |1 _1 R'), ['0,0']);
    assert.match(cause('b . r R'), /no-route: .* the blue grain at 0,0 has nowhere to go, as there is no blue sink$/);
  });

  it('the intended solution is warned of when it loses, stops short, overruns or is beaten', () => {
    const about = (moves) => said(`intended: ${moves}\n${PUZZLE}`).join();
    assert.equal(about('RLRRLL'), '');
    assert.match(about('RLR'), /no longer wins: sand is left after 3 moves$/);
    assert.match(about('FFRLRRLL'), /intended-beaten: RLRRLL wins in 6 moves, and the intended solution has 8$/);
    assert.match(about('FFFFRLRRLL'), /takes 10 moves, but the limit is 9$/);
    assert.match(said('intended: L\nx r R').at(-1) ?? '', /it ends on the spike at 0,0 on move 1$/);
  });

  it('a spent budget says what is known', () => {
    assert.match(
      said(PUZZLE, { maxPositions: 8 }).join(),
      /^warning unknown: The search reached its budget of 8 positions\. There is no win in \d moves? or fewer$/,
    );
  });

  it('a level that wins by itself is called so', () => assert.match(said('r\nR').join(), /^warning trivial: /));

  it('a board with no coloured grain gets only a quiet note', () => {
    const { verdict, findings } = analysed('s . R');
    assert.deepEqual([verdict, findings.map(({ severity }) => severity)], ['invalid', ['info']]);
  });

  it('a file with errors gets none', () => assert.deepEqual(invalidAnalysis().findings, []));

  it('are worded only once where the search ends before its first pause', () => {
    assert.deepEqual([...analyse(levelFrom('. r . R'))].filter(Boolean), []);
    assert.ok(finish(analyse(levelFrom('. r . R'))).findings.some(({ code }) => code === 'bot-wins'));
  });
});
