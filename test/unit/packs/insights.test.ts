import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { ideaOf } from '../../../src/analysis/idea/idea';
import { analyse } from '../../../src/analysis/verdict/analyse';
import { DEFAULT_BUDGET } from '../../../src/analysis/verdict/types';
import { finish } from '../../../src/core/work';
import { parseLevel } from '../../../src/format/parse';
import { outcomeOf } from '../../../webview/pack/results';
import { CAMPAIGN } from '../../support/campaign';
import { insightsOf } from '../../../src/packs/insights';
import { comparePaths } from '../../../src/format/pack-order';
import { levelReport } from '../../../src/packs/level-report';
import { claimsStatus, tallyLine, tallyOf, triesLine } from '../../../src/packs/words';

const reportOf = (text, more = {}) => finish(levelReport({ text, budget: DEFAULT_BUDGET, ...more }));
const levelOf = (text, path = 'a.gfl') => ({ path, state: 'done', summary: reportOf(text) });

function repeats(...texts) {
  return insightsOf(texts.map((text) => levelOf(text))).repeats.map(
    ({ level, kind, original }) => `${level} ${kind} ${original}`,
  );
}

/** Each word is a number of tries or `-` for none, then `*` for a level with mud. A `/` starts another folder. */
function insights(pack) {
  const levels = pack.split('/').flatMap((words, folder) =>
    words.match(/\S+/g).map((word) => ({
      path: `${folder}/a.gfl`,
      state: 'done',
      summary: { tries: parseInt(word) || undefined, mechanisms: word.endsWith('*') ? ['mud'] : [] },
    })),
  );
  return insightsOf(levels);
}

const dips = (pack) => insights(pack).dips.map(({ level, peak }) => `${level} from ${peak}`);
const cliffs = (pack) => insights(pack).cliffs.map(({ level, foot }) => `${level} from ${foot}`);
const notYet = (name) => readFileSync(`test/fixtures/not-yet/${name}`, 'utf8');

describe('a pack', () => {
  it('is in the order of its names, as people count, with folders last', () => {
    const paths = [
      'B.gfl',
      'level.gfl',
      'level-2.gfl',
      'level-10.gfl',
      'a/z.gfl',
      'a/2/a.gfl',
      'a/10/a.gfl',
      'a b/a.gfl',
    ];
    assert.deepEqual(paths.toReversed().sort(comparePaths), paths);
  });

  it('has a duplicate whatever the header, spacing, colours and outer walls', () => {
    const copies = ['title: Other\nr . > R\r\n', 'b.>B', '######\n#r.>R#'];
    assert.deepEqual(repeats('r.>R', ...copies, 'r.<R'), ['1 duplicate 0', '2 duplicate 0', '3 duplicate 0']);
  });

  it('tells a mirror image from a duplicate', () => {
    assert.deepEqual(repeats('r.>R', 'R<.r', 'Y<.y'), ['1 mirror 0', '2 duplicate 1']);
    assert.deepEqual(repeats('r.R.r', 'r.R.r'), ['1 duplicate 0']);
    assert.deepEqual(repeats('rbb\nBRB', 'bbr\nBRB'), ['1 mirror 0']);
  });

  it('finds copies of a large board, and keeps its thumbnail small', () => {
    const [blank, marked] = ['.'.repeat(300), `~${'.'.repeat(299)}`];
    const board = (last) => `${blank}\n`.repeat(99) + last;
    const texts = [marked, [...marked].reverse().join(''), marked, blank].map(board);
    assert.deepEqual(repeats(...texts), ['1 mirror 0', '2 duplicate 0']);
    const { width, height, cells } = reportOf(texts[0]).thumbnail;
    assert.deepEqual([width, height, cells.length], [60, 20, 1200]);
  });

  it('does not call broken or empty files alike', () => {
    assert.deepEqual(repeats('', '', 'r?R', 'r?R'), []);
  });

  it('dips where tries fall to a fifth, at once or by degrees', () => {
    assert.deepEqual(dips('4 19 1 50 11'), []);
    assert.deepEqual(dips('4 20 4 6 7'), ['2 from 1']);
    assert.deepEqual(dips('500 300 300 100 50 20'), ['3 from 0', '5 from 3']);
    assert.deepEqual(dips('90 - 5'), ['2 from 0']);
  });

  it('does not dip at a new folder or a new mechanism', () => {
    assert.deepEqual(dips('90 / 4 80 5* 90* 5*'), ['5 from 4']);
    assert.deepEqual(dips('90 -* 4'), []);
  });

  it('has a cliff at ten times the hardest of the three levels before', () => {
    assert.deepEqual(cliffs('500 1 2 100'), []);
    assert.deepEqual(cliffs('1 29 289'), []);
    assert.deepEqual(cliffs('500 1 3 2 30'), ['4 from 2']);
    assert.deepEqual(cliffs('4 - / 100 1000'), ['2 from 0', '3 from 2']);
  });

  it('Not Yet has one cliff, at its fourth level', () => {
    const levels = readdirSync('test/fixtures/not-yet')
      .sort()
      .map((name) => levelOf(notYet(name), name));
    assert.deepEqual(insightsOf(levels).cliffs, [{ level: 3, foot: 2 }]);
  });

  it("has the Idea tab's tries, with an editor's verdict too, and none without a win", () => {
    const text = notYet('4-wrong-way-round.gfl');
    const { level } = parseLevel(text);
    const { tries } = finish(ideaOf(level));
    assert.deepEqual(
      [reportOf(text).tries, reportOf(text, { analysis: finish(analyse(level)) }).tries],
      [tries, tries],
    );
    assert.equal(reportOf('r # R').tries, undefined);
    assert.equal(triesLine(1000), '1,000 simulated tries or more');
  });

  it('tells the verdict before a long simulation ends', () => {
    // With another board's verdict, the players wander for all their tries.
    const analysis = { ...finish(analyse(parseLevel('r . R').level)), limit: 30 };
    const work = levelReport({ text: 'r . # R', budget: DEFAULT_BUDGET, analysis });
    let news;
    for (let step; !news && !step?.done;) news = (step = work.next()).value;
    assert.deepEqual([news.verdict, news.tries, finish(work).tries], ['weak', undefined, 1000]);
  });

  it('ranks a playtester who never won above every winner, and leaves out one who only looked', () => {
    const needed = (...tries) =>
      outcomeOf({ players: tries.map((count) => ({ won: count > 0, tries: Math.abs(count) })) }).triesNeeded;
    assert.deepEqual([needed(1, 4, -2), needed(1, -1), needed(3, 0, 0), needed(0)], [4, Infinity, 3, undefined]);
  });

  it('says which claims hold, and counts the levels where one does not', () => {
    const levels = ['r enters R\n\nr . R', 'r enters R; never r enters R\n\nr . R', 'r enters R\n\nr # R'].map((text) =>
      levelOf(`must: ${text}`),
    );
    assert.deepEqual(
      levels.map((level) => claimsStatus(level).brief),
      ['1 claim holds', '1 claim broken', '1 claim not proved'],
    );
    assert.match(claimsStatus(levels[1]).lines.join('|'), /^Claims that hold: 1 of 2\|Broken: [^|]*never[^|]*$/);
    assert.equal(claimsStatus({ ...levels[1], state: 'concealed' }), undefined);
    assert.equal(
      tallyLine(tallyOf(levels)),
      '3 levels: 2 weak, 1 unsolvable, 1 with a broken claim, 1 with a claim not proved',
    );
  });

  it('the campaign brings in a mechanism with each chapter, and has no repeat', () => {
    const paths = CAMPAIGN.flatMap(({ folder, files }) => files.map((file) => `${folder}/${file}.gfl`));
    const levels = paths.map((path) => levelOf(readFileSync(`levels/campaign/${path}`, 'utf8'), path));
    const { debuts, repeats } = insightsOf(levels);
    assert.deepEqual(repeats, []);
    assert.equal(
      debuts.map(({ level, mechanisms }) => `${level + 1} ${mechanisms}`).join(),
      '5 stones,10 sieves,16 spikes,22 gates,28 valves,34 mud,40 glass,46 dye,52 mixers',
    );
    assert.equal(tallyLine(tallyOf(levels)), '57 levels: 45 real puzzles, 12 lessons');
  });

  it('gives up on a long search only when told to', () => {
    const text = readFileSync('test/fixtures/many-positions.gfl', 'utf8');
    assert.equal(reportOf(text, { patience: 3 }), undefined);
    assert.equal(reportOf(text, { budget: { ...DEFAULT_BUDGET, maxPositions: 100 } }).verdict, 'unknown');
  });
});
