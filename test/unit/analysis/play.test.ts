import assert from 'node:assert/strict';
import { advise } from '../../../src/analysis/playback/advice';
import { analyse } from '../../../src/analysis/verdict/analyse';
import { reachOf } from '../../../src/analysis/playback/reach';
import { playbacksOf } from '../../../src/analysis/playback/playbacks';
import { DEFAULT_BUDGET } from '../../../src/analysis/verdict/types';
import { levelOf } from '../../../src/core/level';
import { Random } from '../../../src/core/random';
import { finish } from '../../../src/core/work';
import { restAfter } from '../../../src/engine/playthrough';
import { dropGraph, graphFor } from '../../../src/jobs/graphs';
import { HANDLERS } from '../../../src/jobs/handlers';
import { PositionGraph } from '../../../src/solver/graph';
import { luckyRun } from '../../../src/solver/lucky-run';
import { everyPosition } from '../../reference/filters';
import { deliberate, move, open } from '../../reference/rules';
import { levelFrom, randomBoard, randomMoves } from '../../support/boards';
import { casesOf } from '../../support/cases';
import { cellTexts } from '../../support/frames';

// Par 6, by RLRRLL.
const PUZZLE = 'r..#####\n##.#x...\nx..##.#.\n#.###.#.\nx.....#R\n#####x##';
const LETTERS = ['R', 'L', 'F'];
const within = (budget) => ({ ...DEFAULT_BUDGET, ...budget });
const shown = (text, id) => finish(playbacksOf(levelFrom(text))).find((playback) => playback.id === id);

function* levels(seed, count) {
  const random = new Random(seed);
  for (let index = 0; index < count; index++) {
    const board = randomBoard(random, { minSide: 3, maxSide: 5, maxGrains: 2, sinks: true });
    const positions = everyPosition(open(cellTexts(board)));
    yield { level: levelOf(board, { limit: random.pick([undefined, random.between(1, 6)]) }), positions, random };
  }
}

describe('advice', () => {
  it('rates moves as a plain reading does, and within a small budget rates none wrongly', () => {
    const seen = new Set();
    for (const { level, positions, random } of levels('advice', 200)) {
      const moves = randomMoves(random, random.below(7));
      const limit = level.limit ?? positions[0].toWin + 3;
      const rate = (from, to, used) => {
        if (to.toWin === Infinity) return 'fatal';
        return used + to.toWin > limit ? 'slow' : to.toWin < from.toWin ? 'best' : 'wasteful';
      };
      let [here] = positions;
      const played = [];
      for (const letter of moves) {
        const after = here.next[LETTERS.indexOf(letter)];
        if (!after) break;
        played.push(rate(here, after, played.length + 1));
        here = after;
      }
      const next = here.next.map((after, index) => ({
        move: LETTERS[index],
        rating: rate(here, after, played.length + 1),
        movesToWin: after.toWin === Infinity ? null : after.toWin + 1,
      }));
      let rest = here.next.length > 0 && here.toWin < Infinity ? '' : null;
      for (let at = here; rest !== null && at.toWin > 0;) {
        const index = at.next.findIndex(({ toWin }) => toWin < at.toWin);
        rest += LETTERS[index];
        at = at.next[index];
      }
      assert.deepEqual(finish(advise(level, moves)), { moves, played, next, finish: rest });

      const partial = finish(advise(level, moves, within({ maxPositions: 8 })));
      partial.next.slice(0, next.length).forEach(({ rating }, index) => {
        assert.ok(rating === 'unknown' || rating === next[index].rating);
        seen.add(rating);
      });
      for (const rating of played) seen.add(rating);
    }
    assert.equal(seen.size, 5);
  });

  it('goes on in a new graph where other searches have filled the old one', () => {
    const level = levelFrom(PUZZLE);
    const used = new PositionGraph(level.board, within({ maxPositions: 3 }));
    finish(used.walk('FRF'));
    assert.equal(finish(advise(level, 'RL', DEFAULT_BUDGET, used)).finish, 'RRLL');
  });
});

describe('reach', () => {
  it('is every cell that a grain starts in or enters in a plain reading', () => {
    for (const { level, positions } of levels('reach', 120)) {
      const { board } = level;
      const cells = Uint8Array.from(board.cells, (cell) => Number(cell > 0xff));
      // A grain that leaves the board is in no picture of it, so each pass is decided again from the one before.
      const mark = (rows, gravity) => {
        for (const { to } of deliberate({ rows, gravity, outcome: 'playing' }).moves)
          cells[to[1] * board.width + to[0]] = 1;
      };
      const watch = (play) => {
        const passes = [];
        const { gravity } = play((rows) => passes.push(structuredClone(rows)));
        for (const rows of passes) mark(rows, gravity);
      };
      watch((keep) => open(cellTexts(board), keep, keep));
      for (const { state, next } of positions) {
        if (next.length > 0) for (const letter of LETTERS) watch((keep) => move(state, letter, keep, keep));
      }
      assert.deepEqual(finish(reachOf(board, DEFAULT_BUDGET)), { cells, complete: true });
    }
  });

  it('says when the budget ended first', () => {
    assert.equal(finish(reachOf(levelFrom(PUZZLE).board, within({ maxPositions: 2 }))).complete, false);
  });
});

describe('playbacks', () => {
  it('give the safe moves and the shortest solutions of a plain reading', () => {
    let routes = 0;
    for (const { level, positions } of levels('safe', 150)) {
      for (const { kind, moves, safe } of finish(playbacksOf(level))) {
        if (kind !== 'solution' && kind !== 'tight') continue;
        let [here] = positions;
        assert.equal(moves.length, here.toWin);
        for (const [step, letter] of [...moves].entries()) {
          assert.equal(safe[step], LETTERS.filter((_, index) => here.next[index].toWin < Infinity).join(''));
          here = here.next[LETTERS.indexOf(letter)];
        }
        assert.equal(here.toWin, 0);
        routes++;
      }
    }
    assert.ok(routes > 100);
  });

  it('explain every finding, whatever the budget', () => {
    const kinds = new Set();
    for (const { level: text } of casesOf('check').slice(0, 120)) {
      for (const budget of [DEFAULT_BUDGET, within({ maxPositions: 12 })]) {
        const level = levelFrom(text);
        const playbacks = finish(playbacksOf(level, budget));
        const { findings, solution, bestWin } = finish(analyse(level, budget));
        if (solution) assert.deepEqual([playbacks[0].id, playbacks[0].moves], ['solution', solution]);
        for (const { playback: id, severity, moves } of findings) {
          if (id === undefined) assert.ok(moves === undefined || (solution === null && moves === bestWin));
          else if (id !== 'route')
            assert.equal(playbacks.find((playback) => playback.id === id)?.fault, severity === 'warning', id + text);
          kinds.add(id?.split('-')[0]);
        }
      }
    }
    for (const kind of ['bot', 'random', 'tight', 'unsolvable']) assert.ok(kinds.has(kind), kind);
  });

  it('list twelve shortest solutions, and count them all', () => {
    const solutions = finish(playbacksOf(levelFrom('r\n~\n~\n~\n~\nR'))).filter(({ kind }) => kind === 'solution');
    assert.equal(new Set(solutions.map(({ moves }) => moves)).size, 12);
    assert.match(solutions[11].caption, /one of 16 shortest solutions, of which the first 12 are listed/);
  });

  it("show each bot's run, and blame only the winners", () => {
    const bots = finish(playbacksOf(levelFrom('bots: R L F\nx r R'))).filter(({ kind }) => kind === 'bot');
    assert.deepEqual(
      bots.map(({ id, moves, fault }) => [id, moves, fault]),
      [
        ['bot-R', 'R', true],
        ['bot-L', 'L', false],
        ['bot-F', 'FFFF', false],
      ],
    );
  });

  it('show the win of a bot that only a short limit stops', () => {
    const text = `limit: 6\nbots: FFRLRRLL\n${PUZZLE}`;
    assert.equal(finish(analyse(levelFrom(text))).findings[0].playback, 'bot-FFRLRRLL');
    assert.match(shown(text, 'bot-FFRLRRLL').caption, /wins in 8 moves: only the limit of 6 stops it/);
  });

  it('put the intended solution beside the one that beats it', () => {
    const { moves, rival, fault } = shown(`intended: FFRLRRLL\n${PUZZLE}`, 'intended');
    assert.deepEqual([moves, rival, fault], ['FFRLRRLL', 'RLRRLL', true]);
    assert.equal(shown(`intended: RLRRLL\n${PUZZLE}`, 'intended').fault, false);
  });

  it('give the curve of luck, and a run that wins in time', () => {
    const { luck, moves } = shown(PUZZLE, 'random');
    assert.deepEqual([luck.byMove.length, luck.byMove[4], luck.threshold], [9, 0, 0.02]);
    assert.equal(luck.byMove[8], finish(analyse(levelFrom(PUZZLE))).randomWinRate);
    assert.ok(moves.length <= 9);
    assert.equal(restAfter(levelFrom(PUZZLE).board, moves).outcome, 'won');
  });

  it('draw lucky runs in proportion to their chances', () => {
    // Within two moves only R and FL win, at 1/3 and 1/9.
    const graph = new PositionGraph(levelFrom('x r R').board, DEFAULT_BUDGET);
    const random = new Random('luck');
    const runs = Array.from({ length: 2000 }, () => finish(luckyRun(graph, 2, random)));
    assert.deepEqual([...new Set(runs)].sort(), ['FL', 'R']);
    assert.ok(Math.abs(runs.filter((run) => run === 'R').length / runs.length - 0.75) < 0.04);
  });

  it('find a lucky run that is too rare to meet by trying', () => {
    const text = `r\n${'~\n'.repeat(50)}R`;
    const { moves, caption } = shown(text, 'random');
    assert.match(caption, /This run wins in 10\d moves/);
    assert.equal(restAfter(levelFrom(text).board, moves).outcome, 'won');
  });

  it('give the cause of an unsolvable level', () => {
    assert.equal(shown(`limit: 5\n${PUZZLE}`, 'unsolvable').moves, 'RLRRLL');
    assert.match(shown('r R\nx #', 'unsolvable').caption, /^Lost before the first move/);
    const { moves, left, reach } = shown('b . r R', 'unsolvable');
    assert.deepEqual([moves, left, [...reach.cells], reach.complete], ['R', [{ x: 2, y: 0 }], [1, 1, 1, 1], true]);
  });

  it('show a level that wins by itself, and nothing for one with no sand', () => {
    const ids = (text) => finish(playbacksOf(levelFrom(text))).map(({ id }) => id);
    assert.deepEqual([ids('r\nR'), ids('s . R')], [['trivial'], []]);
  });
});

describe("a worker's graphs", () => {
  const level = levelFrom(PUZZLE);
  const input = { level, budget: DEFAULT_BUDGET };
  const kept = (board = level.board) => graphFor('key', board, DEFAULT_BUDGET).positions;
  afterEach(() => dropGraph('key'));

  it('are kept until the board changes or the key is dropped', () => {
    const { positions } = finish(HANDLERS.analyse(input, 'key'));
    assert.equal(kept(levelFrom(PUZZLE).board), positions);
    dropGraph('key');
    assert.equal(kept(), 0);
    finish(HANDLERS.analyse(input, 'key'));
    assert.equal(kept(levelFrom('r R').board), 0);
  });

  it('give the same verdict after any play', () => {
    const small = { level, budget: within({ maxPositions: 12 }) };
    finish(HANDLERS.advise({ ...small, moves: 'FRFLF' }, 'key'));
    assert.deepEqual(finish(HANDLERS.analyse(small, 'key')), finish(HANDLERS.analyse(small)));
  });

  it('can be shared by jobs that take turns', () => {
    const jobs = (key) => [HANDLERS.playbacks(input, key), HANDLERS.advise({ ...input, moves: 'RLFF' }, key)];
    const running = jobs('key');
    const results = [];
    while (!results[0] || !results[1]) {
      running.forEach((job, index) => {
        const step = job.next();
        if (step.done) results[index] ??= step.value;
      });
    }
    assert.deepEqual(results, jobs(undefined).map(finish));
  });
});
