import assert from 'node:assert/strict';
import { countGrains, sameBoard } from '../../../src/core/board';
import { mirrorMoves } from '../../../src/core/moves';
import { Random } from '../../../src/core/random';
import { transformBoard } from '../../../src/core/transform';
import { boardOfFrame, playthrough, restAfter } from '../../../src/engine/playthrough';
import { move, open, written } from '../../reference/rules';
import { randomBoard, randomMoves } from '../../support/boards';
import { cellTexts, passBoards } from '../../support/frames';

function* games(seed, count) {
  const random = new Random(seed);
  for (let index = 0; index < count; index++) yield playthrough(randomBoard(random), randomMoves(random, 4));
}

const mirrored = (board) => transformBoard(board, 'mirrorLeftRight');
const shown = ({ board, moves }) => `${cellTexts(board).join('\n').replaceAll(',', ' ')}\nmoves: ${moves}`;

describe('the laws of settling', () => {
  it('on 30,000 boards every pass has its mirror image and conserves the grains', () => {
    let passes = 0;
    for (const game of games('laws', 30_000)) {
      const image = playthrough(mirrored(game.board), mirrorMoves(game.moves));
      const atStart = countGrains(game.board);
      const check = (holds, law) => holds || assert.fail(`${law} fails on\n${shown(game)}`);
      check(image.outcome === game.outcome && image.turns.length === game.turns.length, 'mirror');
      game.turns.forEach((turn, index) => {
        check(image.turns[index].passCount === turn.passCount, 'mirror');
        for (let pass = 1; pass <= turn.passCount; pass++, passes++) {
          const frame = turn.frame(pass);
          const board = boardOfFrame(game.board, frame);
          check(sameBoard(mirrored(board), boardOfFrame(image.board, image.turns[index].frame(pass))), 'mirror');
          check(countGrains(board) + frame.delivered + frame.spiked + frame.merges === atStart, 'conservation');
        }
      });
    }
    assert.ok(passes > 150_000, `only ${passes} passes`);
  });

  it('every pass agrees with a plain reading of the rules', () => {
    const effects = new Set();
    for (const game of games('reference', 3000)) {
      const passes: string[][][][] = [[]];
      const note = (rows) => passes[passes.length - 1].push(written(rows));
      let state = open(cellTexts(game.board), note);
      for (const letter of game.moves) {
        passes.push([]);
        state = move(state, letter, note);
      }
      const recorded = passBoards(game).map((turn) => turn.map(cellTexts));
      assert.equal(JSON.stringify(recorded), JSON.stringify(passes), shown(game));
      const { outcome, board } = restAfter(game.board, game.moves);
      assert.deepEqual([game.outcome, outcome, cellTexts(board)], [state.outcome, state.outcome, written(state.rows)]);
      for (const turn of game.turns) for (const { effect } of turn.steps(0)) effects.add(effect);
    }
    assert.equal(effects.size, 7, 'the boards should meet every effect');
  });

  it("a pass's steps lead from one frame to the next", () => {
    for (const game of games('steps', 1500)) {
      for (const turn of game.turns) {
        for (let pass = 0; pass < turn.passCount; pass++) {
          const grains = new Map(turn.frame(pass).grains.map((grain) => [grain.id, grain]));
          const steps = turn.steps(pass);
          assert.ok(steps.length > 0);
          for (const { id, from, grain } of steps) assert.deepEqual(grains.get(id), { id, cell: from, grain });
          for (const { to } of steps.filter(({ effect }) => effect === 'merged')) {
            for (const waiting of grains.values()) if (waiting.cell === to) grains.delete(waiting.id);
          }
          for (const { id, to, becomes, effect } of steps) {
            if (effect === 'delivered' || effect === 'spiked') grains.delete(id);
            else grains.set(id, { id, cell: to, grain: becomes });
          }
          assert.deepEqual([...grains.values()], turn.frame(pass + 1).grains, shown(game));
        }
      }
    }
  });
});
