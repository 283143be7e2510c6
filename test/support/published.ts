import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { publishedGame } from '../../scripts/lib/published.mjs';
import { root } from '../../scripts/lib/system.mjs';
import { folderOfWorkers, folderWith } from './gfl';

const NOT_YET = join(root, 'test', 'fixtures', 'not-yet');

export const HOSTILE = '</script><img src=x onerror=alert(1)><!--<script>';

let built: Promise<unknown> | undefined;

/** Bundles the real game, once, where `gfl publish` looks for it. */
export function buildPublishedGame() {
  return (built ??= build(publishedGame(folderOfWorkers())));
}

/** The example pack's files, under a folder's name. */
export function examplePack(folder: string) {
  const names = readdirSync(NOT_YET).filter((name) => name.endsWith('.gfl'));
  return Object.fromEntries(names.map((name) => [`${folder}/${name}`, readFileSync(join(NOT_YET, name), 'utf8')]));
}

export function dataIn(page: string, id: 'pack' | 'zh-cn') {
  return JSON.parse(new RegExp(`id="${id}">(.*?)</script>`).exec(page)![1]);
}

/** A scratch folder in which to publish. */
export function publishing(files: Parameters<typeof folderWith>[0]) {
  const folder = folderWith(files);
  async function publish(path: string, out = 'game.html', ...flags: string[]) {
    await buildPublishedGame();
    const { status, stderr } = await folder.gfl('publish', path, '--out', out, '--force', '--workers', '1', ...flags);
    assert.equal(status, 0, stderr);
    return folder.read(out);
  }
  return { ...folder, publish };
}
