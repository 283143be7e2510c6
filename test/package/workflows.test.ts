import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromCondaForge } from '../../scripts/lib/conda-forge.mjs';
import { root, scratchFolder } from '../../scripts/lib/system.mjs';
import { blocks } from '../support/docs';
import { INSTALL_LIMIT_MS, run } from './support';

describe('GitHub Actions', () => {
  let actionlint: string;

  before(function () {
    this.timeout(INSTALL_LIMIT_MS);
    actionlint = join(fromCondaForge('actionlint', '1.7.12'), 'bin', 'actionlint');
  });

  it("actionlint finds nothing wrong with the project's workflow", () => {
    assert.equal(run(root, actionlint, '.github/workflows/ci.yml'), '');
  });

  it("nor with the one that the manual gives a pack's author", () => {
    const folder = scratchFolder('workflow');
    writeFileSync(join(folder, 'levels.yml'), blocks('docs/reviewing.md', 'yaml')[0]);
    assert.equal(run(folder, actionlint, 'levels.yml'), '');
  });
});
