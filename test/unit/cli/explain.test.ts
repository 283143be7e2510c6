import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { analyse, explain, LevelError } from '../../../src';
import { NO_IDEA } from '../../../src/analysis/idea/idea';
import { analyse as analyseLevel, invalidAnalysis } from '../../../src/analysis/verdict/analyse';
import { tileOf } from '../../../src/core/tiles';
import { finish } from '../../../src/core/work';
import { parseLevel } from '../../../src/format/parse';
import { preparePack } from '../../../src/game/pack';
import { plainExplanation } from '../../../src/language/report';
import { gflIn } from '../../support/gfl';

const CASES = readFileSync('test/fixtures/cases/ideas.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const IDEA = readFileSync('test/fixtures/not-yet/4-wrong-way-round.gfl', 'utf8');
const BROKEN = IDEA.replace(/^must:.*$/m, 'must: b enters B; never b lands on r');

function gfl(input: string, command: string, ...flags: string[]) {
  return gflIn('.', [command, '-', ...flags], { input });
}

describe('claims and ideas, for programs', () => {
  it('are those of every case, from the library and the command line alike', async () => {
    for (const [index, { level, expected }] of CASES.entries()) {
      const explained = explain(level);
      for (const [field, value] of Object.entries(expected)) {
        const found = explained[field as keyof typeof explained];
        if (field === 'previewWinRate' && value !== null)
          assert.ok(Math.abs(Number(found) - Number(value)) < 1e-9, level);
        else assert.deepEqual(found, value, level);
      }
      if (index % 8 !== 0) continue;
      assert.deepEqual(analyse(level).claims, expected.claims);
      assert.deepEqual(JSON.parse((await gfl(level, 'check', '--format', 'json')).stdout)[0].claims, expected.claims);
      assert.deepEqual(JSON.parse((await gfl(level, 'explain', '--format', 'json')).stdout), explained);
    }
  });

  it('make gfl check warn of a false claim on its item, with status 1 and the same verdict', async () => {
    assert.equal((await gfl(IDEA, 'check')).status, 0);
    const line = BROKEN.split('\n').findIndex((each) => each.startsWith('must')) + 1;
    const { status, stdout } = await gfl(BROKEN, 'check');
    assert.equal(status, 1);
    assert.match(stdout, /^-: puzzle/);
    assert.match(stdout, new RegExp(`^-:${line}:19: warning: [RLF]+ breaks “Blue must never land on red”`, 'm'));
    const github = await gfl(BROKEN, 'check', '--format', 'github');
    assert.equal(github.status, 1);
    assert.match(github.stdout, new RegExp(`^::warning file=-,line=${line},col=19,.*This win puts blue on red$`, 'm'));
  });

  it('do not stop a level from being published', async () => {
    const prepared = await preparePack(
      { name: 'p', levels: [{ path: 'a.gfl', text: BROKEN }], packFiles: [] },
      (text) => finish(analyseLevel(parseLevel(text).level)),
    );
    assert.deepEqual(prepared.refusals, []);
    assert.match(prepared.warnings[0].message, /This win puts blue on red\.$/);
  });
});

describe('gfl explain', () => {
  it('tells a level in words, and says that its player is a model', async () => {
    const { status, stdout } = await gfl(IDEA, 'explain');
    assert.equal(status, 0);
    for (const words of [
      'Blue must land on red  [must: b lands on r]',
      'Holds: Blue goes home before red',
      'sends red home, and blue can then never get there.',
      'red grain: a tool. There is no win without it.',
      'a model that no one has checked against people',
    ])
      assert.ok(stdout.includes(words), words);
    assert.doesNotMatch((await gfl(IDEA, 'explain', '--lang', 'zh-cn')).stdout.replace(/\[.*|^-.*/gm, ''), /[a-z]/);
  });

  it('gives status 1 with no win, or with errors', async () => {
    for (const text of ['r # R', 'r\nR', 'limit: 1\n\nr . #\n# . #\n# R #', 'r ?'])
      assert.equal((await gfl(text, 'explain')).status, 1, text);
    const { verdict, traps, always } = JSON.parse((await gfl('r # R', 'explain', '--format', 'json')).stdout);
    assert.deepEqual([verdict, traps, always], ['unsolvable', null, null]);
    assert.throws(() => explain('r ?'), LevelError);
  });

  it('gives, under any budget, either the true figure or none', async () => {
    const truth = explain(IDEA);
    for (let maxPositions = 1; maxPositions < 60; maxPositions += 2) {
      const { pieces, claims, ...figures } = explain(IDEA, { maxPositions });
      for (const field of ['always', 'traps', 'lures', 'previewWinRate', 'tries'] as const)
        if (figures[field] !== null) assert.deepEqual(figures[field], truth[field]);
      claims.forEach(({ holds }, index) => assert.ok(holds === null || holds === truth.claims[index].holds));
      pieces.forEach((piece, index) => {
        const isProved = piece.proved !== false;
        assert.deepEqual(
          piece,
          isProved ? truth.pieces[index] : { ...truth.pieces[index], parWithout: null, proved: false },
        );
      });
    }
    assert.equal((await gfl(IDEA, 'explain', '--max-positions', '2')).status, 1);
    const idea = { ...NO_IDEA, pieces: [{ x: 0, y: 0, piece: tileOf('mud'), parWithout: null, part: null }] };
    assert.deepEqual(plainExplanation({ analysis: invalidAnalysis(), idea }, []).pieces, [
      { x: 0, y: 0, piece: '~', parWithout: null, proved: false },
    ]);
  });
});
