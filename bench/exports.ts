// npm run bench -- exports: a GIF's making against its playing time, and a share code's making against its import.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { GifReader } from 'omggif';
import { filledBoard, MAX_SIDE } from '../src/core/board';
import { levelOf } from '../src/core/level';
import { Random } from '../src/core/random';
import { WALL } from '../src/core/tiles';
import { finish } from '../src/core/work';
import { exportLevel } from '../src/exports/export';
import { printLevel } from '../src/format/print';
import { shareCodeOf, textOfShareCode } from '../src/format/share';
import { rounded } from './statistics';

const ROUNDS = 3;
const FILMS = [
  { file: 'test/fixtures/levels/long-solution.gfl' },
  { file: 'levels/examples/every-tile.gfl', moves: 'RLFRR' },
  { file: 'bench/boards/heaps/1.gfl', moves: 'RLFR' },
];

/** In seconds of processor, on every thread. */
function timed<Result>(work: () => Result) {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const start = process.cpuUsage();
    const result = work();
    const { user, system } = process.cpuUsage(start);
    return { result, seconds: (user + system) / 1e6 };
  });
  return {
    result: rounds[0].result,
    first: rounds[0].seconds,
    least: Math.min(...rounds.map(({ seconds }) => seconds)),
  };
}

function gifRow({ file, moves }: (typeof FILMS)[number]) {
  const text = readFileSync(file, 'utf8');
  const { result, first, least } = timed(() => finish(exportLevel({ format: 'gif', text, moves })));
  const gif = new GifReader(result.bytes);
  const delays = Array.from({ length: gif.numFrames() }, (_, index) => gif.frameInfo(index).delay);
  const playing = delays.reduce((sum, delay) => sum + delay) / 100;
  return { 'plays, s': playing, 'making ÷ playing': rounded(least / playing), 'first round': rounded(first / playing) };
}

function shareRow() {
  const random = new Random('share');
  const board = filledBoard({ width: MAX_SIDE, height: MAX_SIDE });
  board.cells.forEach((_, index) => random.chance(0.25) && (board.cells[index] = WALL));
  const text = printLevel(levelOf(board));
  const sharing = timed(() => shareCodeOf(text));
  const importing = timed(() => textOfShareCode(sharing.result));
  assert.equal(importing.result, text);
  return {
    'share, s': rounded(sharing.least),
    'import, s': rounded(importing.least),
    'share ÷ import': rounded(sharing.least / importing.least),
  };
}

export async function run() {
  console.table(Object.fromEntries(FILMS.map((film) => [film.file, gifRow(film)])));
  console.table({ 'the largest board': shareRow() });
}
