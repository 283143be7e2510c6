import assert from 'node:assert/strict';
import { isBuiltin } from 'node:module';
import { build } from 'esbuild';

describe('a fresh clone', () => {
  for (const script of ['scripts/start.mjs', 'scripts/test.mjs']) {
    it(`${script} loads no package before it has installed them`, async () => {
      const options = {
        bundle: true,
        write: false,
        metafile: true,
        platform: 'node',
        format: 'esm',
        packages: 'external',
      } as const;
      const { inputs } = (await build({ ...options, entryPoints: [script] })).metafile;
      const packagesOf = (file: string): string[] =>
        inputs[file].imports
          .filter(({ kind, path }) => kind === 'import-statement' && !isBuiltin(path))
          .flatMap(({ path, external }) => (external ? path : packagesOf(path)));
      assert.deepEqual(packagesOf(script), []);
    });
  }
});
