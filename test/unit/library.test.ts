import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { analyse, findPath, generate, LevelError, parse, play, print } from '../../src';

const PUZZLE = readFileSync('levels/examples/real-puzzle.gfl', 'utf8');

describe('the library', () => {
  it('parses to plain data, and prints it back formatted', () => {
    const level = parse('\ufeffTitle: a // b\r\nx-tool: 1\r\nlocked: 0,0 // kept\r\nr~+S=RR');
    assert.deepEqual(level, {
      header: { title: 'a // b', 'x-tool': '1', locked: '0,0' },
      rows: [['r', '~+s', '=r', 'R']],
    });
    assert.equal(print(level), 'title: a // b\nx-tool: 1\nlocked: 0,0\n\nr  ~+s =r R\n');
  });

  it('loses no key or cell of a version 1 file', () => {
    const level = parse(readFileSync('test/fixtures/format-v1/everything.gfl', 'utf8'));
    assert.deepEqual(parse(print(level)), level);
  });

  it('names the place of an error', () => {
    assert.throws(
      () => parse('r . R\n. ? .'),
      (error) => {
        assert.ok(error instanceof LevelError);
        assert.match(error.message, /^Line 2: /);
        const [{ code, line, column }] = error.diagnostics;
        assert.deepEqual([code, line, column], ['unknown-character', 2, 3]);
        return true;
      },
    );
    assert.throws(() => print({ header: { limit: 'many' }, rows: [['r']] }), LevelError);
    assert.equal(analyse('r ?').verdict, 'invalid');
  });

  it('refuses strings that a file would read as something else', () => {
    const levels = [
      { header: { title: 'a\nlimit: 1' }, rows: [['r']] },
      { header: { 'title: a': 'b' }, rows: [['r']] },
      { header: {}, rows: [['r R']] },
      { header: {}, rows: [['r', '//']] },
      { header: {}, rows: [['r'], []] },
    ];
    for (const level of levels) assert.throws(() => print(level), RangeError, JSON.stringify(level));
  });

  it('judges text and data alike, within a budget', () => {
    const { verdict, par, solution, diagnostics } = analyse(PUZZLE);
    assert.deepEqual([verdict, par, solution, diagnostics], ['puzzle', 6, 'RLRRLL', []]);
    assert.deepEqual(analyse(parse(PUZZLE)), analyse(PUZZLE));
    assert.equal(analyse(PUZZLE, { maxPositions: 2 }).verdict, 'unknown');
  });

  it('plays moves as typed', () => {
    assert.deepEqual(play('r . R', ' r '), { outcome: 'won', gravity: 'right', rows: [['.', '.', 'R']] });
  });

  it('finds the cheapest path, or none', () => {
    assert.equal(findPath('. .\n. .', [0, 0], [1, 1])?.cost, 2);
    assert.deepEqual(findPath('. .\n. .', [0, 0], [1, 1], { neighbours: 8 })?.cells.flat(), [0, 0, 1, 1]);
    assert.equal(findPath('. # .', [0, 0], [2, 0]), null);
  });

  it('generates a real puzzle, another for each index', () => {
    const level = generate({ chapter: 1, seed: 'dune' });
    assert.equal(analyse(level).verdict, 'puzzle');
    assert.deepEqual(generate({ chapter: 1, seed: 'dune', index: 1 }), level);
    assert.notDeepEqual(generate({ chapter: 1, seed: 'dune', index: 2 }).rows, level.rows);
  });

  it('answers a wrong argument with a RangeError', () => {
    const calls = [
      () => play(PUZZLE, 'RQ'),
      () => analyse(PUZZLE, { maxPositions: 0 }),
      () => findPath('. #', [0, 0], [1, 0]),
      () => findPath('. .', [0, 0], [2, 0]),
      () => findPath('. .', [0, 0], [1, 0], { neighbours: 6 as never }),
      () => generate({ chapter: 11, seed: '' }),
      () => generate({ chapter: 1, seed: '', index: 0 }),
    ];
    for (const call of calls) assert.throws(call, RangeError, String(call));
  });
});
