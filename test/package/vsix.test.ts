import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json';
import { translations } from '../../scripts/lib/messages.mjs';
import { EXAMPLE_PACKS } from '../../src/extension/commands/examples';
import { copyOfCheckout, INSTALL_LIMIT_MS, run } from './support';

describe('npm run package', () => {
  const name = `${manifest.name}-${manifest.version}.vsix`;
  let files: string[];

  before(function () {
    this.timeout(INSTALL_LIMIT_MS);
    run(copyOfCheckout(), 'npm', 'run', 'package');
    files = run(copyOfCheckout(), 'npx', '--no', '--', 'vsce', 'ls', '--no-dependencies').trim().split('\n');
  });

  it('writes a .vsix of under 2 MB', () => {
    assert.ok(statSync(join(copyOfCheckout(), name)).size < 2_000_000);
  });

  it('holds every file that the manifest names', () => {
    const { main, browser, icon, contributes } = manifest;
    // These two name the designer's files.
    const ours = (key: string, value: unknown) => (['filenames', 'fileMatch'].includes(key) ? undefined : value);
    const named = JSON.stringify([main, browser, icon, contributes], ours).match(
      /(?<=")[\w./-]+\.(js|json|png|svg|md)(?=")/g,
    );
    const missing = named!.filter((path) => !files.includes(path.replace(/^\.\//, '')));
    assert.deepEqual(missing, []);
  });

  it('holds the game that Publish writes', () => {
    assert.ok(files.includes('dist/published.json'));
  });

  it('holds its changelog, and a notice for what is bundled and for nothing else', () => {
    assert.ok(files.includes('CHANGELOG.md') && files.includes('dist/THIRD-PARTY-NOTICES.txt'));
    const read = (file) => readFileSync(join(copyOfCheckout(), 'dist', file), 'utf8');
    const named = (notices) => ['preact', 'commander', 'mocha'].filter((each) => notices.includes(`\n${each} `));
    assert.deepEqual(named(read('THIRD-PARTY-NOTICES.txt')), ['preact', 'commander']);
    assert.deepEqual(named(JSON.parse(read('published.json')).notices), ['preact']);
  });

  it('holds the example of a pack', () => {
    const names = EXAMPLE_PACKS.flatMap((pack) => pack.files.map((name) => `${pack.folder}/${name}`));
    assert.deepEqual(
      names.filter((name) => !files.includes(`levels/${name}`)),
      [],
    );
  });

  it('holds every translation, and its English', () => {
    const bundles = translations().flatMap(({ path, english }) => [path, english]);
    assert.ok(bundles.includes('package.nls.zh-cn.json'));
    assert.deepEqual(
      bundles.filter((path) => !files.includes(path)),
      [],
    );
  });

  it('holds no source, source map or test', () => {
    assert.deepEqual(
      files.filter((path) => /^(src|webview|test|bench|node_modules)\/|\.js\.map$/.test(path)),
      [],
    );
  });
});
