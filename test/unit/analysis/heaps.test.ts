import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyse as analyseText, play } from '../../../src';
import { advise } from '../../../src/analysis/playback/advice';
import { playbacksOf } from '../../../src/analysis/playback/playbacks';
import { analyse } from '../../../src/analysis/verdict/analyse';
import { DEFAULT_BUDGET } from '../../../src/analysis/verdict/types';
import { finish, type Work } from '../../../src/core/work';
import { parseLevel } from '../../../src/format/parse';
import { PositionGraph } from '../../../src/solver/graph';

const FOLDER = join(__dirname, '../../../bench/boards/heaps');
const HEAPS = readdirSync(FOLDER).map((name) => readFileSync(join(FOLDER, name), 'utf8'));
const [HEAP] = HEAPS;
const SMALL = { ...DEFAULT_BUDGET, maxPositions: 1000 };

const levelIn = (text: string) => parseLevel(text).level;
const judged = (header: string, budget = SMALL) => finish(analyse(levelIn(header + HEAP), budget));

/** The first progress that passes a test, which must come within so many pauses. */
function early<Progress>(work: Work<unknown, Progress>, test: (progress: Progress) => unknown) {
  for (let pauses = 0; pauses < 40; pauses++) {
    const step = work.next();
    if (!step.done && step.value && test(step.value)) return step.value;
  }
  return assert.fail('It did not come early.');
}

describe('a heap of sand', () => {
  it("gets a win within 20,000 positions, on average no longer than a plain beam's", () => {
    let excess = 0;
    for (const text of HEAPS) {
      const { bestWin, par, solution } = analyseText(text, { maxPositions: 20_000 });
      assert.deepEqual([par, solution, play(text, bestWin ?? '').outcome], [null, null, 'won']);
      excess += (bestWin ?? '').length - Number(/x-beam: (\d+)/.exec(text)?.[1]);
    }
    assert.ok(excess <= 0, `${excess} moves more`);
  });

  it('shows its win while the search runs', () => {
    const { checks, findings, bestWin, headline } = early(analyse(levelIn(HEAP)), (known) => known.bestWin);
    assert.deepEqual([checks[0].state, findings[0].moves], ['pass', bestWin]);
    assert.equal(headline, `Can be won in ${bestWin?.length} moves`);
    assert.match(findings[0].message, /^Can be won in \d+ moves; no win in \d+ or fewer$/);
  });

  it('gets the same win each time from a small budget, and is solvable where the limit allows', () => {
    const analysis = judged('');
    const { bestWin, findings, verdict } = analysis;
    assert.deepEqual([verdict, play(HEAP, bestWin ?? '').outcome, findings[0].moves], ['unknown', 'won', bestWin]);
    assert.match(findings[0].message, /budget of 1,000 positions\. Can be won in \d+ moves; no win in \d+ or fewer$/);
    assert.deepEqual(judged(''), analysis);
    const length = bestWin?.length ?? 0;
    const states = [length, length - 1, 2].map((limit) => judged(`limit: ${limit}\n`).checks[0].state);
    assert.deepEqual(states, ['pass', 'open', 'fail']);
  });

  it('takes the intended solution up to its win, and only if it wins', () => {
    const { bestWin } = judged('');
    const tiny = { ...DEFAULT_BUDGET, maxPositions: 5 };
    assert.equal(judged(`intended: ${bestWin}RR\n`, tiny).bestWin, bestWin);
    assert.equal(judged('intended: RRL\n', tiny).bestWin, null);
  });

  it('has the solution for its best win once par is proved', () => {
    const { bestWin, solution } = analyseText('r . R\n');
    assert.deepEqual([bestWin, bestWin?.length], [solution, 1]);
  });

  it('has a hint from a later position, and a win to watch, even when the graph is full', () => {
    const level = levelIn(HEAP);
    const { found } = early(advise(level, 'FFLR'), (advice) => advice.found);
    assert.equal(play(HEAP, `FFLR${found?.moves}`).outcome, 'won');

    const graph = new PositionGraph(level.board, SMALL);
    const win = finish(analyse(level, SMALL, graph)).bestWin ?? '';
    const along = early(advise(level, win.slice(0, 2), SMALL, graph, win), (advice) => advice.found);
    assert.equal(along.found?.moves, win.slice(2));
    const [first] = finish(playbacksOf(level, SMALL, graph, win));
    assert.deepEqual([first.title, first.moves], ['Shortest win found', win]);
  });
});
