import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { ENGLISH, spokenLanguage } from '../../../src/core/language';
import { folderWith } from '../../support/gfl';

const example = (name: string) => readFileSync(`levels/examples/${name}.gfl`, 'utf8');
const FILES = {
  'a.gfl': example('real-puzzle'),
  'weak.gfl': example('bot-wins'),
  'bare.gfl': 'r . R\n',
  'bad.tmx': 'x',
};

describe('gfl --lang', () => {
  it('speaks Chinese for one call, wherever it stands and in any case', async () => {
    const { gfl } = folderWith(FILES);
    for (const call of ['--lang zh-cn check a.gfl', 'check a.gfl --lang=ZH-CN']) {
      assert.match((await gfl(...call.split(' '))).stdout, /^a.gfl: 真谜题，最优步数 6，/);
      assert.equal(spokenLanguage(), ENGLISH);
    }
  });

  it('lists the languages for one that it does not know', async () => {
    const { status, stderr } = await folderWith().gfl('check', 'a.gfl', '--lang', 'fr');
    assert.equal(status, 2);
    assert.match(stderr, /Choose en or zh-cn\./);
  });

  it("translates help, commander's errors and a worker's refusal", async () => {
    const { gfl } = folderWith(FILES);
    const said = async (call: string) => {
      const { stdout, stderr } = await gfl('--lang', 'zh-cn', ...call.split(' ').filter(Boolean));
      return stdout + stderr;
    };
    for (const call of ['', 'help path', 'check --help']) {
      assert.match(await said(call), /^用法：/);
      assert.doesNotMatch(await said(call), /Options:|Commands:|Arguments:|default|choices|display/);
    }
    const wrongCalls = [
      'chek',
      'check',
      'check a --formt',
      'check a --format',
      'check a --format x',
      'play a Q',
      'share a b',
      'path a --from 0,0 --scenario b',
    ];
    for (const call of wrongCalls) {
      assert.match(await said(call), /^错误：/);
      assert.doesNotMatch(await said(call), /[a-z]+ [a-z]+/);
    }
    assert.match(await said('convert bad.tmx b.gfl'), /错误：这不是 Tiled 地图/);
  });

  it('writes the same bytes, and the same JSON but for its messages', async () => {
    const outcomeIn = async (language: string) => {
      const { gfl, list, path } = folderWith(FILES);
      const calls = [
        ...['tmx', 'tmj', 'svg'].map((format) => `convert bare.gfl bare.${format}`),
        ...['png', 'gif'].map((format) => `convert bare.gfl bare.${format} --cell-size 4`),
        'generate --chapter 1 --workers 1',
        'repair weak.gfl --write',
      ];
      const { stdout } = await gfl('check', 'weak.gfl', '--format', 'json', '--lang', language);
      for (const call of calls) assert.equal((await gfl(...call.split(' '), '--lang', language)).status, 0, call);
      const json: unknown = JSON.parse(stdout, (key, value: unknown) => (key === 'message' ? undefined : value));
      return { json, files: list().map((name) => [name, readFileSync(path(name), 'latin1')]) };
    };
    assert.deepEqual(await outcomeIn('zh-cn'), await outcomeIn('en'));
  });
});
