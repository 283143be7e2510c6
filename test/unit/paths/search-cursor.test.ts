import assert from 'node:assert/strict';
import { Random } from '../../../src/core/random';
import { finish } from '../../../src/core/work';
import { parseLevel } from '../../../src/format/parse';
import { searchPath } from '../../../src/paths/lab';
import { DEFAULT_PATH_OPTIONS } from '../../../src/paths/options';
import { SearchCursor } from '../../../src/paths/search-cursor';
import { searchTree } from '../../../src/paths/search-tree';

function recorded(board, to) {
  const options = { ...DEFAULT_PATH_OPTIONS, neighbours: 8, algorithm: 'dijkstra' };
  return finish(searchPath(board, options, { from: { x: 0, y: 0 }, to }));
}

describe('a recorded search', () => {
  const { board } = parseLevel('.~~..#.\n.#~#...\n..~..#.\n~.#....\n').level;
  const search = recorded(board, { x: 6, y: 0 });
  const fresh = (beat: number) => new SearchCursor(board, search).seek(beat);

  it('is the same at a beat by whatever way it is scrubbed there', () => {
    const random = new Random('scrub');
    const cursor = fresh(0);
    for (let round = 0; round < 200; round++) {
      const beat = random.between(0, cursor.length);
      const [scrubbed, direct] = [cursor.seek(beat), fresh(beat)];
      assert.deepEqual(
        [scrubbed.states, scrubbed.offers, scrubbed.words()],
        [direct.states, direct.offers, direct.words()],
      );
    }
  });

  it('says when a step finds a cheaper parent', () => {
    const mud = parseLevel('..\n.~\n..\n').level.board;
    const found = recorded(mud, { x: 1, y: 1 });
    assert.match(new SearchCursor(mud, found).seek(2).words(), /Found a cheaper parent for 1,1: G 4\.24 → 4\./);
  });

  it('is a tree in which each choice hangs from the cell that offered it', () => {
    const { nodes } = searchTree(search.trace);
    assert.equal(nodes.length, search.trace.offerCell.length);
    for (const [offer, { parent, x }] of [...nodes.entries()].slice(1)) {
      assert.equal(search.trace.offerCell[parent], search.trace.offerParent[offer]);
      assert.ok(x > nodes[parent].x);
    }
    assert.equal(new Set(nodes.map(({ x, y }) => `${x} ${y}`)).size, nodes.length);
  });
});
