// What passes `check` can be published, and what is published is what was meant.
import assert from 'node:assert/strict';
import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { explorerCall } from '../../../src/jobs/node-open-page';
import { buildPublishedGame, dataIn, examplePack, publishing } from '../../support/published';

const [FIRST, SECOND] = Object.values(examplePack('pack'));
const PACK_FILE = 'pack/grainfall-pack.json';

function packWith(files: Record<string, string>, fault?: string) {
  const folder = publishing(files);
  if (fault) cpSync(`test/fixtures/faults/${fault}`, folder.path('pack'), { recursive: true });
  const game = () => dataIn(folder.read('game.html'), 'pack');
  return {
    ...folder,
    game,
    paths: () => game().chapters.flatMap(({ levels }) => levels.map(({ path }) => path)),
    link: (target: string, name: string) => symlinkSync(folder.path(target), folder.path(name), 'junction'),
    check: (format = 'text') => folder.gfl('check', 'pack', '--format', format, '--workers', '1'),
    publish: (path = 'pack') => folder.gfl('publish', path, '--out', 'game.html', '--force', '--workers', '1'),
  };
}

describe('what is published', () => {
  before(buildPublishedGame);

  it('is refused for a bad pack file, as the check is in every format', async () => {
    const { check, publish } = packWith({}, 'bad-pack-file');
    for (const result of [await check(), await check('json'), await publish()]) assert.equal(result.status, 1);
    const { status, stdout } = await check('github');
    assert.equal(status, 1);
    assert.match(stdout, /^::error file=pack\/grainfall-pack.json,line=\d.*not valid JSON/);
  });

  it('leaks nothing of the leaky pack', async () => {
    const { publish, read, write, game, paths, list } = packWith({}, 'leaky-pack');
    const refused = await publish();
    assert.deepEqual([refused.status, list()], [1, ['pack']]);
    assert.match(refused.stderr, /第一关.gfl:1:\d+: error: .*comment/);
    write('pack/第一关.gfl', read('pack/第一关.gfl').replace(' // ', '\n// '));
    const { status, stderr } = await publish();
    assert.deepEqual([status, game().title, paths()], [0, 'Steps', ['第一关.gfl', '第二关.gfl', '第三关.gfl']]);
    assert.match(game().id, /^steps-[0-9a-f]{8}$/);
    assert.equal(JSON.parse(read(PACK_FILE)).id, game().id);
    for (const word of ['"limt"', '"intor"', '_ideas: info', game().id, '"Steps" as game.html, with 3 levels'])
      assert.ok(stderr.includes(word), word);
    assert.match(stderr, /pack.json:3:3: warning: The key "intor"/);
    assert.doesNotMatch(read('game.html'), /before launch|Not Ready/);
  });

  it('names drafts and conflicted copies, which fail neither a check nor a publish', async () => {
    const { check, publish, paths, gfl, write } = packWith({
      [PACK_FILE]: '{"title": "A", "order": ["b.gfl", "_old"]}',
      'pack/a.gfl': FIRST,
      'pack/a (conflicted copy 2024-01-02).gfl': FIRST,
      'pack/b.gfl': 'role: draft\ntitle: B // soon\nr ? R\n',
      'pack/grainfall-pack (conflicted copy 2024-01-02).json': '{',
      'pack/_old/grainfall-pack.json': '{',
      'pack/_old/c.gfl': 'r # R\n',
    });
    for (const { status, stderr } of [await check(), await publish()]) {
      assert.deepEqual([status, stderr.match(/: info: /g)?.length], [0, 4], stderr);
      assert.doesNotMatch(stderr, /warning|error/);
    }
    assert.deepEqual(paths(), ['a.gfl']);
    const json = await check('json');
    const reasons = JSON.parse(json.stdout).map(({ leftOut }) => leftOut);
    assert.deepEqual([json.status, reasons], [0, ['underscore', undefined, 'conflicted-copy', 'draft']]);
    assert.equal((await gfl('check', 'pack', 'pack/b.gfl', '--workers', '1')).status, 1);
    write('pack/a.gfl', `role: draft\n${FIRST}`);
    assert.deepEqual([(await check()).status, (await publish()).status], [1, 1]);
  });

  it('includes a linked chapter, and refuses a loop', async () => {
    const { check, publish, paths, link, write } = packWith({ 'pack/a.gfl': FIRST, 'elsewhere/b.gfl': SECOND });
    link('elsewhere', 'pack/two');
    assert.match((await publish()).stderr, /folder's name, "pack".*\n.*with 2 levels. Chapters: two \(1\)/);
    assert.deepEqual(paths(), ['a.gfl', 'two/b.gfl']);
    write('elsewhere/b.gfl', 'r # R\n');
    assert.equal((await check()).status, 1);
    write('elsewhere/b.gfl', SECOND);
    link('pack', 'elsewhere/back');
    for (const { status, stderr } of [await check(), await publish()]) {
      assert.equal(status, 1);
      assert.match(stderr, /two.back: error: This link leads back/);
    }
  });

  it('names the words of a chapter that the game does not show', async () => {
    const { publish } = packWith({
      'pack/part/grainfall-pack.json': '{"title": "Part", "intro": "Hello."}',
      'pack/part/one/grainfall-pack.json': '{"id": "one", "title": "One", "author": "A", "ending": "Bye."}',
      'pack/part/one/a.gfl': FIRST,
    });
    const { stderr } = await publish();
    assert.match(stderr, /part.grainfall-pack.json: warning: .*"title" and "intro"/);
    assert.match(stderr, /one.grainfall-pack.json: warning: .*"author" and "ending"/);
  });

  it('has an id of its own from the first edition on, and remembers the one that its name gave', async () => {
    const { publish, game, read, write } = packWith({ 'pack/a.gfl': FIRST, 'other/pack/b.gfl': FIRST });
    await publish();
    const [first, page] = [game(), read('game.html')];
    // Version 0.1 saved stars under it, so it must never change.
    assert.equal(first.formerId, 'pack-7085acfa');
    assert.doesNotMatch((await publish()).stderr, /now has the id/);
    assert.ok(read('game.html') === page);
    write(PACK_FILE, read(PACK_FILE).replace('{', '{"title": "Renamed",'));
    await publish();
    assert.deepEqual([game().id, game().formerId], [first.id, first.formerId]);
    await publish('other/pack');
    assert.deepEqual([game().id === first.id, game().formerId], [false, 'pack-7085acfa']);
  });

  it('takes the former id from the edition that it replaces, or as version 0.1 read the pack file', async () => {
    const { publish, game, write, path } = packWith({ 'pack/a.gfl': FIRST, [PACK_FILE]: '{"id": "old"}' });
    await publish();
    write(PACK_FILE, '{}');
    await publish();
    assert.equal(game().formerId, 'old');
    for (const text of ['{"Title": "Steps"}', '{"ID": "mine"}']) {
      rmSync(path('game.html'));
      write(PACK_FILE, text);
      await publish();
      assert.equal(game().formerId, 'pack-7085acfa');
    }
  });

  it('is handed to Windows by its path, as it is spelt', () => {
    assert.deepEqual(explorerCall('D:\\关卡, 50% & more\\砂漏.html', 'E:\\Win'), {
      program: 'E:\\Win\\explorer.exe',
      argument: '"D:\\关卡, 50% & more\\砂漏.html"',
    });
    assert.throws(() => explorerCall('D:\\a.exe'));
  });
});
