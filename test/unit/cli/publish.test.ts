import assert from 'node:assert/strict';
import { buildPublishedGame, dataIn, examplePack, HOSTILE, publishing } from '../../support/published';

const [FIRST] = Object.values(examplePack('pack'));
const WEAK = 'r . R\n';

describe('gfl publish', () => {
  before(buildPublishedGame);

  it('gives the same bytes in any language, however the files were saved, and leaves comments out', async () => {
    const { publish, write } = publishing({
      'pack/a.gfl': FIRST,
      'pack/grainfall-pack.json': '{"id":"a","title":"A"}',
    });
    const page = await publish('pack');
    write('pack/a.gfl', `\ufeff// a secret\n${FIRST}`.replaceAll('\n', ' \r\n'));
    write('pack/grainfall-pack.json', '\ufeff{\r\n "id": "a", "Title": "A", // why not\r\n}');
    assert.ok((await publish('pack/', 'game.html', '--lang', 'zh-cn')) === page);
  });

  it("keeps users' text out of the markup, and only the game's own Chinese in", async () => {
    const packFile = JSON.stringify({ title: HOSTILE, intro: "$& $' \u2028" });
    const page = await publishing({ 'pack/a.gfl': FIRST, 'pack/grainfall-pack.json': packFile }).publish('pack');
    assert.ok(!page.includes('<img src=x') && !page.includes('<!--'));
    assert.equal(dataIn(page, 'pack').title, HOSTILE);
    const messages = Object.keys(dataIn(page, 'zh-cn'));
    assert.ok(messages.includes('How to play') && messages.some((key) => key.startsWith('Playtest/')));
    assert.deepEqual(
      messages.filter((key) => /campaign level|--out|is no grain|^Move limit|playtest cannot be read/.test(key)),
      [],
    );
  });

  it('publishes one level under its own title, and only warns that it is weak', async () => {
    const { gfl, read } = publishing({ 'a.gfl': `title: Slide\nauthor: A\n\n${WEAK}`, 'b.gfl': 'r?R' });
    const { status, stdout, stderr } = await gfl('publish', 'a.gfl', '--out', 'web/a.html');
    assert.deepEqual([status, stdout], [0, 'web/a.html\n']);
    assert.match(stderr, /^a.gfl: warning: The level is weak/m);
    const { title, author, chapters } = dataIn(read('web/a.html'), 'pack');
    assert.deepEqual([title, author, chapters[0].levels.length], ['Slide', 'A', 1]);
  });

  it('refuses with every cause, and leaves the last edition alone', async () => {
    const { gfl, read } = publishing({
      'pack/grainfall-pack.json': '{',
      'pack/1.gfl': 'r?R',
      'pack/2.gfl': 'r # R',
      'pack/3.gfl': 'r\nR',
      'pack/4.gfl': FIRST,
      'pack/5.gfl': Uint8Array.of(0xff),
      'game.html': 'old',
    });
    const { status, stderr } = await gfl('publish', 'pack', '--out', 'game.html', '--force', '--max-positions', '2');
    assert.deepEqual([status, read('game.html')], [1, 'old']);
    assert.match(
      stderr,
      /json:1:2: .*JSON.*\n.*1.gfl: .*invalid.*\n.*2.gfl: .*unsolvable.*\n.*3.gfl: .*trivial.*\n.*4.gfl: .*no proved par.*\n.*5.gfl: .*UTF-8/,
    );
  });

  it('writes over nothing unasked, and never over a level', async () => {
    const { gfl, read } = publishing({ 'a.gfl': WEAK, 'a.html': 'old' });
    for (const call of ['a.gfl', 'a.gfl --out a.html', 'a.gfl --out a.gfl --force', 'gone --out b.html'])
      assert.equal((await gfl('publish', ...call.split(' '))).status, 2, call);
    assert.deepEqual([read('a.gfl'), read('a.html')], [WEAK, 'old']);
  });
});

describe('gfl check and a pack file', () => {
  it('tells its problems on standard error, and changes no verdict', async () => {
    const { gfl, write } = publishing({ 'pack/a.gfl': FIRST });
    const check = () => gfl('check', 'pack', '--format', 'json');
    const before = await check();
    for (const [content, told, status] of [
      ['{\n  "order": ["gone.gfl"]\n}', /pack.json:2:13: warning: "gone.gfl" is in the order/, 0],
      ['{', /pack.json:1:2: error: .*not valid JSON/, 1],
      [Uint8Array.of(0xff), /pack.json:1:1: error: .*UTF-8/, 1],
      ['{"intor": ""}', /pack.json:1:2: warning: .*"intor".*"intro"/, 1],
      ['{"title": 3}', /pack.json:1:11: warning: .*takes a text/, 1],
      ['['.repeat(100_000), /pack.json:1:65: error: .*at most 64 deep/, 1],
      ['{"x-a": 1, "$schema": "", "TITLE": "A"}', /^$/, 0],
    ] as const) {
      write('pack/grainfall-pack.json', content);
      const after = await check();
      assert.match(after.stderr, told);
      assert.deepEqual({ ...after, stderr: '' }, { ...before, status });
    }
  });
});
