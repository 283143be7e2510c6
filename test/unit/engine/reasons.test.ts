import assert from 'node:assert/strict';
import { DIRECTION_NAMES, pointOf } from '../../../src/core/geometry';
import { Random } from '../../../src/core/random';
import { playthrough } from '../../../src/engine/playthrough';
import { reasonWords } from '../../../src/analysis/play/reason-words';
import { deliberate, move, open } from '../../reference/rules';
import { levelFrom, randomBoard, randomMoves } from '../../support/boards';
import { cellTexts } from '../../support/frames';

function plainReason(state, place) {
  const { moves, held, falls, isOpen } = deliberate(state);
  const square = state.rows[place[1]][place[0]];
  const to = moves.find(({ from }) => `${from}` === `${place}`)?.to;
  const side = (quarters) => DIRECTION_NAMES[(DIRECTION_NAMES.indexOf(state.gravity) + quarters) % 4];
  const [left, right] = [isOpen(place, side(3)), isOpen(place, side(1))];
  if (held(square)) return square.inMud ? 'heldByMud' : 'heldByMixer';
  if (falls(place)) return moves.some(({ from }) => `${from}` === `${to}`) ? 'fallsWithColumn' : 'falls';
  if (left === right) return left ? 'balanced' : 'rests';
  return !to ? 'contested' : left ? 'slidesLeft' : 'slidesRight';
}

function said(text, moves = '', pass = 0) {
  const { board, turns } = playthrough(levelFrom(text).board, moves);
  const turn = turns.at(-1);
  return [...turn.reasons(pass).values()].map((reason) => reasonWords(board, turn.frame(pass), reason));
}

describe('the reason for what a grain does', () => {
  it('agrees with a plain reading of the rules in every pass', () => {
    const random = new Random('reasons');
    const kinds = new Set();
    for (let count = 0; count < 250; count++) {
      const { board, turns } = playthrough(randomBoard(random), randomMoves(random, 3));
      let state;
      for (const turn of turns) {
        const boards = [];
        const keep = (rows) => boards.push(structuredClone(rows));
        state = turn.move ? move(state, turn.move, keep, keep) : open(cellTexts(board), keep, keep);
        boards.forEach((rows, pass) => {
          const reasons = turn.reasons(pass);
          for (const { id, cell } of turn.frame(pass).grains) {
            const { x, y } = pointOf(board, cell);
            const { kind } = reasons.get(id);
            assert.equal(kind.replace('OnGrain', ''), plainReason({ ...state, rows }, [x, y]));
            kinds.add(kind);
          }
        });
        const movers = [...turn.reasons(0)].filter(([, { kind }]) => /^(falls|slides)/.test(kind));
        assert.deepEqual(
          movers.map(([id, { cells }]) => [id, cells.at(-1)]),
          turn.steps(0).map(({ id, to }) => [id, to]),
        );
      }
    }
    assert.equal(kinds.size, 10);
  });

  it('points at the cells that matter', () => {
    const cells = (text) => playthrough(levelFrom(text).board).turns[0].reasons(0).get(0).cells;
    assert.deepEqual(['. r .\n. # .', 'r . b\n# . #', 'r\n#', 'r'].map(cells), [[0, 2], [4], [1], []]);
  });

  it('is put in words', () => {
    assert.deepEqual(said('r\nb\n.'), ['falls with the grain below it', 'falls: the cell below is free']);
    assert.deepEqual(said('. r .\n. # .'), ['balanced: both sides are open']);
    assert.equal(said('r . b\n# . #')[0], 'both grains wanted this cell, so neither moved');
    assert.deepEqual(said('r\n~\n.', '', 1), ['held by mud']);
    assert.deepEqual(said('b\nm+r'), [
      'falls: it can merge with the grain on the mixer below',
      'waits on the mixer for another primary',
    ]);
  });

  it('takes left and right from the screen', () => {
    assert.deepEqual(said('. r #\n. # #'), ['slides: only the left side is open']);
    assert.deepEqual(said('. .\nr #', 'R'), ['slides: only the right side is open']);
  });

  it('names what a grain rests on', () => {
    const below = (cell) => /^rests: (.*) is below it, and neither side is open$/.exec(said(`r\n${cell}`)[0])[1];
    assert.deepEqual(['#', '|1', 'B', '=b+b', '^', '%', 's'].map(below), [
      'a wall',
      'a shut gate',
      'a sink of another colour',
      'a sieve of another colour',
      'a valve that points another way',
      'glass',
      'a grain',
    ]);
  });
});
