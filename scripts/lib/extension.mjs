import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { root, runQuietly } from './system.mjs';

/**
 * Builds a copy of the extension in a folder of its own, so that a run is not disturbed by later edits or builds.
 * For the `browser` host the manifest has no `main`, which makes VS Code run it as vscode.dev does.
 */
export async function stageExtension(folder, { host = 'node', minify = false } = {}) {
  await runQuietly(process.execPath, [
    'esbuild.mjs',
    '--outdir',
    join(folder, 'dist'),
    ...(minify ? ['--minify'] : []),
  ]);
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  for (const path of globSync([...manifest.files, 'README.md'], { cwd: root, ignore: ['dist'] })) {
    cpSync(join(root, path), join(folder, path));
  }
  delete manifest.scripts;
  delete manifest.vsce;
  if (host === 'browser') {
    delete manifest.main;
    delete manifest.extensionKind;
  }
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
  return folder;
}

/** Builds and packages the extension as it is released, inside `scratch`, and gives the path of the .vsix. */
export async function packageExtension(scratch, options) {
  const cwd = await stageExtension(join(scratch, 'package'), { ...options, minify: true });
  await runQuietly(process.execPath, ['scripts/front-page.mjs', cwd]);
  const vsix = join(scratch, 'grainfall.vsix');
  const vsce = join(root, 'node_modules', '@vscode', 'vsce', 'vsce');
  await runQuietly(
    process.execPath,
    [
      vsce,
      'package',
      '--no-dependencies',
      '--readme-path',
      'dist/README.md',
      '--allow-missing-repository',
      '--allow-unused-files-pattern',
      '--out',
      vsix,
    ],
    { cwd },
  );
  return vsix;
}
