// npm run bench -- heaps: the wins found on boards too large to solve, against a plain beam's, and how soon the first comes.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyse as analyseText, parse, play } from '../src';
import { analyse } from '../src/analysis/verdict/analyse';
import { parseLevel } from '../src/format/parse';
import { rounded } from './statistics';

const FOLDER = join(__dirname, 'boards/heaps');
const MAX_POSITIONS = 20_000;

/** The first win that is reported on the default budget, as the editor is told of it. */
function firstWin(text: string) {
  const [began, cpu] = [performance.now(), process.cpuUsage()];
  for (const progress of analyse(parseLevel(text).level)) {
    if (!progress?.bestWin) continue;
    const { user, system } = process.cpuUsage(cpu);
    const times = { ms: rounded(performance.now() - began), 'CPU ms': rounded((user + system) / 1000) };
    return { 'first win': progress.bestWin.length, ...times };
  }
  return assert.fail('No win was reported during the search.');
}

function measure(name: string) {
  const text = readFileSync(join(FOLDER, name), 'utf8');
  const first = firstWin(text);
  const { bestWin } = analyseText(text, { maxPositions: MAX_POSITIONS });
  assert.ok(bestWin && play(text, bestWin).outcome === 'won', `${name} has no win.`);
  return { beam: Number(parse(text).header['x-beam']), 'best win': bestWin.length, ...first };
}

export async function run() {
  const names = readdirSync(FOLDER);
  const rows = names.map(measure);
  console.table(Object.fromEntries(rows.map((row, index) => [names[index], row])));
  const total = (key: 'beam' | 'best win') => rows.reduce((sum, row) => sum + row[key], 0);
  console.log(`Length ÷ the beam's: ${rounded(total('best win') / total('beam'))}. The target is 1 or less.`);
  console.log(`The slowest first win: ${Math.max(...rows.map(({ ms }) => ms))} ms. The target is 1,000.`);
}
