import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { MOST_SHOWN_WHOLE, positionMap } from '../../../src/analysis/map/position-map';
import { FOLDED, trailOf, type PositionMap } from '../../../src/analysis/map/types';
import { describeMap } from '../../../src/analysis/map/words';
import type { Board } from '../../../src/core/board';
import { MOVES } from '../../../src/core/moves';
import { finish } from '../../../src/core/work';
import { restAfter } from '../../../src/engine/playthrough';
import { parseLevel } from '../../../src/format/parse';
import { placeBeside } from '../../../src/scene/map-navigation';
import { DEFAULT_BUDGET } from '../../../src/solver/budget';
import { PositionGraph } from '../../../src/solver/graph';

const boardOf = (text: string) => parseLevel(text).level.board;
const example = (name: string) => boardOf(readFileSync(`levels/examples/${name}.gfl`, 'utf8'));
const mapOf = (board: Board, moves = '', budget = DEFAULT_BUDGET) =>
  finish(positionMap(new PositionGraph(board, budget), moves));
const shownIn = (map: PositionMap) => map.places.filter(({ next }) => next.length).length;
const BIG = boardOf(readFileSync('test/fixtures/many-positions.gfl', 'utf8'));

function stateAfter(board: Board, moves: string) {
  const { outcome, gravity, board: rest } = restAfter(board, moves);
  return outcome === 'playing' ? `${gravity} ${rest.cells.join()}` : outcome;
}

/** The first shortest way to everything that can follow some moves, found with no solver. */
function waysFrom(board: Board, moves: string) {
  const ways = new Map([[stateAfter(board, moves), moves]]);
  for (const way of ways.values()) {
    for (const move of MOVES) {
      const state = stateAfter(board, way + move);
      if (!ways.has(state)) ways.set(state, way + move);
    }
  }
  return ways;
}

describe('the map of positions', () => {
  for (const name of ['real-puzzle', 'too-loose', 'unsolvable']) {
    it(`shows all of ${name}, each position in its column and rightly marked`, () => {
      const board = example(name);
      const map = mapOf(board);
      const ways = waysFrom(board, '');
      assert.equal(shownIn(map), [...ways.keys()].filter((state) => state !== 'won' && state !== 'lost').length);
      for (const { kind, way, next } of map.places) {
        const state = stateAfter(board, way);
        if (next.length === 0) {
          assert.equal(kind, state);
          continue;
        }
        assert.equal(way.length, ways.get(state)?.length);
        const win = waysFrom(board, way).get('won');
        assert.equal(kind, !win ? 'dead' : win.length === ways.get('won')?.length ? 'solution' : 'open', way);
        const reached = next.map((index) => stateAfter(board, map.places[index].way));
        assert.deepEqual(
          reached,
          MOVES.map((move) => stateAfter(board, way + move)),
        );
      }
    });
  }

  it('runs the solution straight from left to right, and lets no two places overlap', () => {
    for (const map of [mapOf(example('real-puzzle')), mapOf(BIG)]) {
      const spine = trailOf(map, map.solution!).map((index) => map.places[index]);
      assert.equal(spine.at(-1)?.kind, 'won');
      assert.ok(spine.every(({ x, y }, step) => y === spine[0].y && (step === 0 || x > spine[step - 1].x)));
      for (const [index, { x, y }] of map.places.entries())
        assert.ok(map.places.slice(0, index).every((other) => Math.hypot(other.x - x, other.y - y) > 0.99));
    }
  });

  it('folds a big level, and says so', () => {
    const map = mapOf(BIG);
    assert.ok(shownIn(map) <= MOST_SHOWN_WHOLE && map.folded > MOST_SHOWN_WHOLE);
    assert.match(describeMap(map), /around the shortest solutions; (at least )?[\d,]+ more folded away/);
  });

  it('takes in a present position that was folded away, with the way to it', () => {
    const { way, next } = mapOf(BIG).places.findLast((place) => place.next.includes(FOLDED))!;
    const moves = way + MOVES[next.indexOf(FOLDED)];
    const map = mapOf(BIG, moves);
    const trail = trailOf(map, moves);
    assert.ok(!trail.includes(FOLDED));
    assert.equal(stateAfter(BIG, map.places[trail.at(-1)!].way), stateAfter(BIG, moves));
  });

  it('is the same map from any position that is on it', () => {
    const map = mapOf(BIG);
    assert.deepEqual(mapOf(BIG, map.places.at(-1)!.way), map);
  });

  it('claims neither a total nor that no win exists when the budget ends', () => {
    const map = mapOf(BIG, '', { ...DEFAULT_BUDGET, maxPositions: 12 });
    assert.deepEqual([map.unsolvable, map.allCounted], [false, false]);
    assert.equal(map.places[0].kind, 'unproved');
    assert.match(describeMap(map), /around the start; .* No win was found within the search budget/);
  });

  it('has only the ending when the opening settle ends the game', () => {
    assert.match(describeMap(mapOf(boardOf('r\nR\n'))), /opening settle wins/);
  });

  it('lets the arrow keys reach every place', () => {
    const map = mapOf(BIG);
    const reached = new Set([0]);
    for (const index of reached)
      for (const heading of ['left', 'right', 'up', 'down'] as const) reached.add(placeBeside(map, index, heading));
    assert.equal(reached.size, map.places.length);
  });
});
