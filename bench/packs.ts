// npm run bench -- packs: 1,000 levels in one folder, on the command line and in the real editor.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, renameSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { build, root, scratchFolder } from '../scripts/lib/system.mjs';
import { analyse } from '../src/analysis/verdict/analyse';
import { DEFAULT_BUDGET } from '../src/analysis/verdict/types';
import { levelOf } from '../src/core/level';
import { Random } from '../src/core/random';
import { finish } from '../src/core/work';
import { printRows } from '../src/format/print';
import { type Editor, example, withEditor } from '../test/ui/support';
import { stonyBoard } from './solver-boards';
import { median, rounded } from './statistics';

const LEVELS = 1000;
const MOST_POSITIONS = 20_000;
const ROUNDS = 3;
const PATIENCE_MS = 120_000;

function writePack() {
  const folder = scratchFolder('pack');
  const random = new Random('packs');
  for (let count = 0; count < LEVELS;) {
    const board = stonyBoard(random, random.between(0, 1));
    const { search } = finish(analyse(levelOf(board), { ...DEFAULT_BUDGET, maxPositions: MOST_POSITIONS }));
    if (search === 'complete') writeFileSync(join(folder, `${++count}.gfl`), printRows(board));
  }
  return folder;
}

async function timed(action: () => unknown) {
  const started = performance.now();
  await action();
  return performance.now() - started;
}

/** Gives the time on every core. */
async function raceWorkers(folder: string) {
  const counts = [1, availableParallelism()];
  const times = counts.map((): number[] => []);
  const outputs = new Set<string>();
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, count] of counts.entries()) {
      const words = [join(root, 'dist/cli.js'), 'check', folder, '--workers', String(count)];
      const check = () =>
        outputs.add(spawnSync(process.execPath, words, { encoding: 'utf8', maxBuffer: 2 ** 26 }).stdout);
      times[index].push(await timed(check));
    }
  }
  assert.equal(outputs.size, 1, 'The output depends on the number of workers.');
  const [one, all] = times.map(median);
  console.table({
    'gfl check': {
      '1 worker, ms': rounded(one),
      [`${counts[1]} workers, ms`]: rounded(all),
      'speed-up': rounded(one / all),
    },
  });
  return all;
}

// Strings, since the bundler's helpers do not exist where these run.
const WATCH_STALLS = new Function(`
  let [last, longest] = [performance.now(), 0];
  setInterval(() => {
    longest = Math.max(longest, performance.now() - last - 10);
    last = performance.now();
  }, 10);
  globalThis.takeStall = () => [longest, (longest = 0)][0];`) as () => void;
const COUNT_SEARCHES = new Function(`
  const { prototype } = process.getBuiltinModule('worker_threads').Worker;
  const post = prototype.postMessage;
  let count = 0;
  prototype.postMessage = function (message, transfers) {
    if (message.argumentList?.[0]?.value?.kind === 'levelReport') count++;
    return post.call(this, message, transfers);
  };
  globalThis.takeSearches = () => [count, (count = 0)][0];`) as () => void;
const takeStall = () => Reflect.get(globalThis, 'takeStall')() as number;

async function inEditor(editor: Editor, folder: string, onCommandLine: number) {
  cpSync(folder, editor.path('pack'), { recursive: true });
  // A window that has just opened is busy with itself.
  await editor.page.waitForTimeout(5000);
  await Promise.all([
    editor.evaluate(WATCH_STALLS),
    editor.evaluate(COUNT_SEARCHES),
    editor.page.evaluate(WATCH_STALLS),
  ]);
  const table: Record<string, object> = {};
  async function step(name: string, action: () => Promise<unknown>) {
    const time = await timed(action);
    table[name] = {
      ms: rounded(time),
      '÷ gfl check': rounded(time / onCommandLine),
      searches: await editor.evaluate(() => Reflect.get(globalThis, 'takeSearches')()),
      'stall of host, ms': rounded(await editor.evaluate(takeStall)),
      'of window, ms': rounded(await editor.page.evaluate(takeStall)),
    };
  }
  const row = (hasText: RegExp) => editor.page.locator('.sidebar .monaco-list-row', { hasText }).first();
  const seen = (hasText: RegExp) => row(hasText).waitFor({ timeout: PATIENCE_MS });

  await step('nothing, for 3 s', () => editor.page.waitForTimeout(3000));
  await step('activate and list', async () => {
    await editor.execute('grainfall.levels.focus');
    await seen(/1,000 levels/);
  });
  await step('solve, with the folder unfolded', async () => {
    await row(/1,000 levels/).click();
    await seen(/1,000 levels, \d+ real/);
  });
  await step('Check All Levels', () => editor.execute('grainfall.checkAllLevels'));
  await step('open the overview', async () => {
    await editor.execute('grainfall.packOverview');
    await (await editor.grid()).frame.locator('.pack-card canvas').first().waitFor();
  });
  await step('change one file', async () => {
    editor.write('pack/1.gfl', example('unsolvable.gfl').replace('gfl: 1', 'gfl: one'));
    await seen(/^1\s*The file has errors/);
  });
  await step('rename the folder', async () => {
    renameSync(editor.path('pack'), editor.path('moved'));
    await seen(/moved\s*1,000 levels, \d+ real/);
  });
  await editor.execute('workbench.action.closeAllEditors');
  await editor.execute('grainfall.packOverview');
  const { frame } = await editor.grid();
  await frame.locator('.pack-card canvas').first().waitFor();
  await step('check on a new budget, with the overview open', async () => {
    await editor.setSettings({ 'grainfall.solver.maxPositions': 1_000_000 });
    await editor.execute('grainfall.checkAllLevels');
  });
  console.table(table);
}

export async function run() {
  assert.ok(build());
  const folder = writePack();
  const onCommandLine = await raceWorkers(folder);
  await withEditor((editor) => inEditor(editor, folder, onCommandLine));
}
