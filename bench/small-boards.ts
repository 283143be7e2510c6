// npm run bench -- small [COUNT]: the library's `analyse` against the C, on boards of the size that people paint.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { scratchFolder } from '../scripts/lib/system.mjs';
import { levelOf } from '../src/core/level';
import { Random } from '../src/core/random';
import { kindOf, TILE_KINDS } from '../src/core/tiles';
import { printLevel } from '../src/format/print';
import { randomBoard } from '../test/support/boards';
import { assertSameFigures, buildPrograms, type Run } from './solver-runs';
import { median, rounded } from './statistics';

const POSITIONS = { least: 30, most: 2_000 };
const BATCH = 2_000;
const ROUNDS = 5;

type Programs = ReturnType<typeof buildPrograms>;

/** Seeded boards that the C finds solvable, among as many positions as a designer's levels have. */
function smallBoards({ nativeAll }: Programs, folder: string, count: number) {
  const random = new Random('small boards');
  const chosen: { text: string; file: string; positions: number }[] = [];
  const kinds = new Set<string>();
  while (chosen.length < count) {
    const batch = Array.from({ length: BATCH }, (_, index) => {
      const board = randomBoard(random, { minSide: 5, maxSide: 9, maxGrains: 4, sinks: true });
      const [text, file] = [printLevel(levelOf(board)), join(folder, `${chosen.length}-${index}.gfl`)];
      writeFileSync(file, text);
      return { board, text, file };
    });
    nativeAll(
      batch.map(({ file }) => file),
      `--max-positions`,
      String(POSITIONS.most),
    ).forEach(({ verdict, positions }, index) => {
      if (!['puzzle', 'weak'].includes(verdict) || positions < POSITIONS.least || chosen.length === count) return;
      chosen.push({ ...batch[index], positions });
      for (const cell of batch[index].board.cells) kinds.add(kindOf(cell & 0xff));
    });
  }
  assert.equal(kinds.size, TILE_KINDS.length, 'Some kind of tile is on no board.');
  return chosen;
}

export async function run([count = '1500']: string[]) {
  const folder = scratchFolder('small');
  const programs = buildPrograms(folder);
  const boards = smallBoards(programs, folder, Number(count));
  const { analyse } = createRequire(__filename)(join(folder, 'dist', 'index.js'));
  const rounds = Array.from({ length: ROUNDS }, () => {
    const native = programs.nativeAll(boards.map(({ file }) => file));
    const start = process.cpuUsage();
    const ours = boards.map(({ text }) => analyse(text));
    // The C reports processor time too, so waiting for a core counts against neither.
    const { user, system } = process.cpuUsage(start);
    ours.forEach((figures, index) =>
      assertSameFigures({ figures } as Run, { figures: native[index] } as Run, boards[index].text),
    );
    return { ours: (user + system) / 1000, native: native.reduce((sum, { ms }) => sum + ms, 0) };
  });
  const least = (whose: 'ours' | 'native') => Math.min(...rounds.map((round) => round[whose]));
  console.table({
    'small boards': {
      boards: boards.length,
      'median positions': median(boards.map(({ positions }) => positions)),
      'C, ms': rounded(least('native')),
      'analyse, ms': rounded(least('ours')),
      'speed ÷ the C’s': rounded(least('native') / least('ours')),
      'first round, cold': rounded(least('native') / rounds[0].ours),
    },
  });
}
