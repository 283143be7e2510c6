import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { DEFAULT_BUDGET } from '../../../src/analysis/verdict/types';
import { finish } from '../../../src/core/work';
import { CAMPAIGN } from '../../support/campaign';
import { insightsOf } from '../../../src/packs/insights';
import { comparePaths } from '../../../src/format/pack-order';
import { survey } from '../../../src/packs/survey';
import { tallyLine, tallyOf } from '../../../src/packs/words';

const surveyed = (text, more = {}) => finish(survey({ text, budget: DEFAULT_BUDGET, ...more }));
const levelOf = (text, path = 'a.gfl') => ({ path, state: 'done', summary: surveyed(text) });

function repeats(...texts) {
  return insightsOf(texts.map((text) => levelOf(text))).repeats.map(
    ({ level, kind, original }) => `${level} ${kind} ${original}`,
  );
}

/** Each word is a par or `-` for none, then `*` for a level with mud. A `/` starts another folder. */
function dips(pack) {
  const levels = pack.split('/').flatMap((words, folder) =>
    words.match(/\S+/g).map((word) => ({
      path: `${folder}/a.gfl`,
      state: 'done',
      summary: { par: parseInt(word) || undefined, mechanisms: word.endsWith('*') ? ['mud'] : [] },
    })),
  );
  return insightsOf(levels).dips.map(({ level, peak }) => `${level} from ${peak}`);
}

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
    const { width, height, cells } = surveyed(texts[0]).thumbnail;
    assert.deepEqual([width, height, cells.length], [60, 20, 1200]);
  });

  it('does not call broken or empty files alike', () => {
    assert.deepEqual(repeats('', '', 'r?R', 'r?R'), []);
  });

  it('dips where par falls by two, at once or by degrees', () => {
    assert.deepEqual(dips('4 7 6 8 8'), []);
    assert.deepEqual(dips('4 9 5 6 7'), ['2 from 1']);
    assert.deepEqual(dips('10 9 9 8 7 6'), ['3 from 0', '5 from 3']);
    assert.deepEqual(dips('9 - 5'), ['2 from 0']);
  });

  it('does not dip at a new folder or a new mechanism', () => {
    assert.deepEqual(dips('9 / 4 8 5* 9* 5*'), ['5 from 4']);
    assert.deepEqual(dips('9 -* 4'), []);
  });

  it('the campaign brings in a mechanism with each chapter, and has no dip or repeat', () => {
    const paths = CAMPAIGN.flatMap(({ folder, files }) => files.map((file) => `${folder}/${file}.gfl`));
    const levels = paths.map((path) => levelOf(readFileSync(`levels/campaign/${path}`, 'utf8'), path));
    const { debuts, ...faults } = insightsOf(levels);
    assert.deepEqual(faults, { repeats: [], dips: [] });
    assert.equal(
      debuts.map(({ level, mechanisms }) => `${level + 1} ${mechanisms}`).join(),
      '5 stones,10 sieves,16 spikes,22 gates,28 valves,34 mud,40 glass,46 dye,52 mixers',
    );
    assert.equal(tallyLine(tallyOf(levels)), '57 levels: 57 real puzzles');
  });

  it('gives up on a long search only when told to', () => {
    const text = readFileSync('test/fixtures/many-positions.gfl', 'utf8');
    assert.equal(surveyed(text, { patience: 3 }), undefined);
    assert.equal(surveyed(text, { budget: { ...DEFAULT_BUDGET, maxPositions: 100 } }).verdict, 'unknown');
  });
});
