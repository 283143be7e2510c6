import assert from 'node:assert/strict';
import { importCircles, repeatedTypeNames } from '../../scripts/lib/sources.mjs';

const sourcesOf = (files: Record<string, string>) => new Map(Object.entries(files));

describe('the source', () => {
  it('can be searched for a type name that two files export', () => {
    const files = { 'a.ts': 'export class A {}\nexport type B = 1;', 'b.ts': 'export interface A {}\ntype B = 1;' };
    assert.deepEqual(repeatedTypeNames(sourcesOf(files)), { A: ['a.ts', 'b.ts'] });
  });

  it('can be searched for a circle of imports, even of types', () => {
    const files = {
      'src/a.ts': "import { b } from './x/b';\nimport { c } from './c';",
      'src/x/b.tsx': "export { c } from '../c';",
      'src/c.ts': '',
    };
    assert.deepEqual(importCircles(sourcesOf(files)), []);
    assert.deepEqual(importCircles(sourcesOf({ ...files, 'src/c.ts': "import type { B } from './x/b';" })), [
      ['src/x/b.tsx', 'src/c.ts', 'src/x/b.tsx'],
    ]);
  });
});
