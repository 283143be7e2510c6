import assert from 'node:assert/strict';
import { DIRECTION_NAMES } from '../../../src/core/geometry';
import { restAfter } from '../../../src/engine/playthrough';
import { levelFrom } from '../../support/boards';
import { cellTexts } from '../../support/frames';

// Rows are parted by slashes. The conformance cases name twenty more rules.
const boardOf = (rows) => levelFrom(rows.replaceAll('/', '\n')).board;
const ends = (rows, moves, after) =>
  assert.deepEqual(cellTexts(restAfter(boardOf(rows), moves).board), cellTexts(boardOf(after)));
const settles = (rows, after) => ends(rows, '', after);
const rests = (rows) => settles(rows, rows);
const outcome = (rows, moves = '') => restAfter(boardOf(rows), moves).outcome;

describe('the rules', () => {
  it('everything outside the board is wall', () => ends('. r . / . . .', 'RR', '. . r / . . .'));
  it('a sink never fills', () => settles('r / r / r / R', '. / . / . / R'));
  it('no sink admits a stone', () => rests('s / R'));
  it('no sieve admits a stone', () => rests('s / =r / .'));
  it('a grain does not slide past a sink', () => rests('r R / # .'));
  it('a grain does not slide past a grain', () => rests('r m+b / # .'));
  it('a grain slides past a sieve of its own colour only', () => {
    settles('r =r / # .', '. =r / # r');
    rests('b =r / # .');
  });
  it('a grain brushes a valve only along its arrow', () => {
    settles('r > / # .', '. > / # r');
    rests('r v / # .');
  });
  it('a sliding grain enters its cell moving down', () => {
    settles('r . / # v', '. . / # v+r');
    rests('r . / # >');
  });
  it('a grain leaves a valve in any direction', () => settles('^+r / .', '^ / r'));
  it('a column parts at a tile that refuses the upper grain', () => settles('b / =r+r / .', 'b / =r / r'));
  it('a stone presses a plate', () => settles('r # _1+s / |1 # # / . # #', '. # _1+s / |1 # # / r # #'));
  it('a plate opens only the gates with its number', () => rests('r # _2+s / |1 # #'));
  it('a grain may leave a shut gate', () => settles('|1+r / .', '|1 / r'));
  it('a grain held in mud bears the grain above it', () => settles('b / r / ~ / .', '. / b / ~+r / .'));
  it('mud does not hold a grain that the file places on it', () => settles('~+r / .', '~ / r'));
  it('dye colours a grain that enters', () => settles('r / *b / .', '. / *b / b'));
  it('dye leaves a stone as it is', () => settles('s / *b / .', '. / *b / s'));
  it('dye does not colour a grain that the file places on it', () => settles('*b+r / .', '*b / r'));
  it('the opening settle breaks no glass', () => settles('r / . / % / .', '. / r / % / .'));
  it('glass breaks by the gravity before the turn', () => ends('r % / % #', 'R', 'r % / . #'));
  it('a stone breaks glass too', () => ends('s # r / % # #', 'F', 's # r / . # #'));
  it('a mixer holds a primary that the file places on it', () => rests('m+r / .'));
  it('a mixer does not merge two grains of one colour', () => rests('r / m+r / .'));
  it('a mixer lets stones and mixed colours through', () => settles('s / g / m / . / .', '. / . / m / s / g'));
  it('red and yellow make orange, yellow and blue green, red and blue purple', () => {
    settles('r y b / m+y m+b m+r', '. . . / m+o m+g m+p');
  });
  it('a grain may slide into a mixer and merge', () => settles('r . / # m+b', '. . / # m+p'));
  it('R, L and F turn gravity', () => {
    const gravities = ['R', 'RR', 'RRR', 'L', 'F', 'RF'].map((moves) => restAfter(boardOf('r'), moves).gravity);
    assert.deepEqual(
      gravities.map((gravity) => DIRECTION_NAMES[gravity]),
      ['right', 'up', 'left', 'left', 'up', 'left'],
    );
  });
  it('a level is won with stones still on the board', () => assert.equal(outcome('s r R', 'R'), 'won'));
  it('the board still comes to rest after a loss', () => settles('r # b / x # . / # # .', '. # . / x # . / # # b'));
  it('no move follows a win or a loss', () => {
    ends('s r R', 'RF', '. s R');
    assert.equal(outcome('R r r x', 'RF'), 'lost');
  });
});
