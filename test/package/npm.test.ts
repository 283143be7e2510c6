import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../../package.json';
import { root, scratchFolder } from '../../scripts/lib/system.mjs';
import { blocks } from '../support/docs';
import { copyOfCheckout, INSTALL_LIMIT_MS, run } from './support';

const SOURCES = {
  'npm pack'() {
    const folder = scratchFolder('tarball');
    run(copyOfCheckout(), 'npm', 'pack', '--pack-destination', folder);
    return join(folder, readdirSync(folder)[0]);
  },
  'a git+file URL': () => `git+${pathToFileURL(copyOfCheckout())}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  describe(`the npm package, installed from ${name}`, () => {
    let project: string;
    const gfl = (...words: string[]) => run(project, 'npx', '--no', '--', 'gfl', ...words);
    const [example] = blocks('docs/reference.md', 'js');

    before(function () {
      this.timeout(INSTALL_LIMIT_MS);
      project = scratchFolder('project');
      writeFileSync(join(project, 'package.json'), '{ "private": true }');
      run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source());
      cpSync(join(root, 'levels/examples/real-puzzle.gfl'), join(project, 'real-puzzle.gfl'));
    });

    it('brings no other package with it', () => {
      const installed = readdirSync(join(project, 'node_modules')).filter((entry) => !entry.startsWith('.'));
      assert.deepEqual(installed, [manifest.name]);
    });

    it('gives gfl, with its workers and its levels', () => {
      assert.equal(gfl('--version').trim(), manifest.version);
      gfl('generate', '--chapter', '1', '--count', '3', '--out', 'pack');
      const reports = JSON.parse(gfl('check', 'pack', '--format', 'json'));
      assert.deepEqual(
        reports.map(({ verdict }) => verdict),
        ['puzzle', 'puzzle', 'puzzle'],
      );
      assert.equal(gfl('publish', 'pack', '--out', 'pack.html').trim(), 'pack.html');
      assert.match(readFileSync(join(project, 'pack.html'), 'utf8'), /id="licences"[^]*\npreact [^]*Permission is/);
      assert.match(gfl('selftest'), /57/);
    });

    it("runs the manual's example, which prints what its comments say", () => {
      writeFileSync(join(project, 'example.mjs'), example);
      const promised = [...example.matchAll(/^console\.log\(.*; \/\/ (.*)$/gm)].map(([, line]) => line);
      assert.deepEqual(run(project, process.execPath, 'example.mjs').trimEnd().split('\n'), promised);
    });

    it('exports what is promised and no more, to require too', () => {
      const listing = `JSON.stringify(Object.keys(require('${manifest.name}')).sort())`;
      assert.deepEqual(JSON.parse(run(project, process.execPath, '--print', listing)), [
        'LevelError',
        'analyse',
        'explain',
        'findPath',
        'generate',
        'parse',
        'play',
        'print',
      ]);
    });

    it('has types that accept the example and refuse a wrong call', () => {
      writeFileSync(join(project, 'typed.mts'), `${example}\n// @ts-expect-error\nplay(level, 3);\n`);
      const types = ['--typeRoots', join(root, 'node_modules/@types'), '--types', 'node', '--lib', 'es2023'];
      const tsc = join(root, 'node_modules/typescript/bin/tsc');
      run(project, process.execPath, tsc, '--noEmit', '--strict', '--module', 'nodenext', ...types, 'typed.mts');
    });
  });
}
