import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';

export interface Run {
  /** Milliseconds. */
  wall: number;
  cpu: number;
  /** The peak of resident memory. */
  bytes: number;
  figures: Record<string, unknown>;
}

/** The least of each measure, since noise only adds. */
export function best(runs: Run[]): Run {
  const least = (measure: 'wall' | 'cpu' | 'bytes') => Math.min(...runs.map((run) => run[measure]));
  return { wall: least('wall'), cpu: least('cpu'), bytes: least('bytes'), figures: runs[0].figures };
}

export function assertSameFigures(ours: Run, native: Run, name: string) {
  for (const [key, expected] of Object.entries(native.figures)) {
    if (key === 'positions' || key === 'ms') continue;
    const actual = ours.figures[key];
    // The two add the same chances in different orders.
    if (key === 'randomWinRate' && Math.abs(Number(actual) / Number(expected) - 1) < 1e-9) continue;
    assert.deepEqual(actual, expected, `${name}: ${key} is ${actual}, but the C gives ${expected}`);
  }
}

/** Builds the released `gfl` and the C into a folder, and gives a way to run each as a whole process. */
export function buildPrograms(folder: string) {
  for (const name of ['native', 'usage']) {
    const flags = ['-O3', '-march=native', '-o', join(folder, name), join(__dirname, `${name}.c`)];
    const { error, status } = spawnSync(process.env.CC ?? 'cc', flags, { stdio: 'inherit' });
    if (error) {
      const cure = '`apt install gcc` on Debian, Ubuntu or WSL, or `xcode-select --install` on macOS';
      throw new Error(`This benchmark needs a C compiler, as cc or in CC. To get one, run ${cure}.`);
    }
    assert.equal(status, 0, `${name}.c did not compile.`);
  }
  execFileSync(process.execPath, [join(__dirname, '../esbuild.mjs'), '--minify', '--outdir', join(folder, 'dist')]);

  function run(...command: string[]): Run {
    const { stdout, stderr, status } = spawnSync(join(folder, 'usage'), command, { encoding: 'utf8' });
    assert.ok(status === 0 || status === 1, `${command.join(' ')} failed:\n${stderr}`);
    return { ...JSON.parse(stderr.slice(stderr.lastIndexOf('\n'))), figures: [JSON.parse(stdout)].flat()[0] };
  }
  return {
    native: (file: string) => run(join(folder, 'native'), 'check', file),
    /** Each file's figures from one process, with the C's own `ms` for it. */
    nativeAll: (files: string[], ...flags: string[]) =>
      execFileSync(join(folder, 'native'), ['check', ...flags, ...files], { encoding: 'utf8', maxBuffer: 1 << 26 })
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    gfl: (file: string, ...flags: string[]) =>
      run(process.execPath, join(folder, 'dist/cli.js'), 'check', '--format', 'json', ...flags, file),
  };
}
