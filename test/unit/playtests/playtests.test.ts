import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { mapDocument } from '../../../src/exports/tiled/documents';
import { readProgressFile } from '../../../src/game/progress';
import { payloadOf } from '../../../src/format/codes';
import { parseLevel } from '../../../src/format/parse';
import { idByName } from '../../../src/packs/published';
import { keptName, keptText, latestOfEach } from '../../../src/playtests/kept';
import { likenessOf } from '../../../src/playtests/likeness';
import { boardId } from '../../../src/format/board-id';
import { MAX_EVENTS, newPlaytest, playtestCodeOf } from '../../../src/playtests/playtest';
import { playtestsIn } from '../../../src/playtests/read';
import { IDLE_MS, PlaytestRecorder } from '../../../src/playtests/recorder';
import { packPlaytests } from '../../../src/playtests/statistics';
import { folderWith } from '../../support/gfl';

/** R wins, L loses, and F swaps the two. */
const PIT = 'x r . R\n';
const levelOf = (file, text, limit = 4) => ({ file, board: parseLevel(text).level.board, limit });
const [pit, wide] = [levelOf('pit.gfl', PIT), levelOf('wide.gfl', 'x r . . R\n')];
const recordOf = ({ file, board, limit }, events) => ({ file, board: boardId(board), limit, ms: 0, events });
const playtestOf = (player, ...levels) => ({ ...newPlaytest({ id: 'pit-1a2b', title: 'Pit' }, player), levels });
const summed = (levels, ...playtests) => packPlaytests(levels, playtests).levels.map(({ statistics }) => statistics);
const fixture = (name) => readFileSync(`test/fixtures/playtest-v1/${name}`, 'utf8');

describe('replaying a playtest', () => {
  for (const [what, events, tries, undos] of [
    ['no try without a move', 'oxxhu', [], 0],
    ['a try up to each restart', 'oLxFxR', ['L lost', 'F playing', 'R won'], 0],
    ['one try through an undone loss', 'oLuR', ['R won'], 1],
    ['one try through an undone restart', 'oFx(F)L', ['FL won'], 1],
    ['another try after an undone win', 'oRuL', ['R won', 'L lost'], 1],
    ['a try whose moves were all undone', 'oFu', [' playing'], 1],
    ['a new try at each opening', 'oFoR', ['F playing', 'R won'], 0],
    ['no win after a loss', 'oLFR', ['L lost'], 0],
    ['no win past the limit', 'oFFFFR', ['FFFF outOfMoves'], 0],
    ['a win on the last move', 'oFFFL', ['FFFL won'], 0],
  ]) {
    it(`finds ${what}`, () => {
      const [found] = packPlaytests([pit], [playtestOf('a', recordOf(pit, events))]).levels;
      assert.deepEqual(
        [found.tries.map(({ moves, outcome }) => `${moves} ${outcome}`), found.statistics.undos],
        [tries, undos],
      );
    });
  }

  it('keeps the play of another board or limit apart, and follows a renamed file', () => {
    const old = [recordOf({ ...wide, file: 'pit.gfl' }, 'oR'), recordOf({ ...pit, limit: 9 }, 'oFFFFR')];
    const playtest = playtestOf('a', ...old, recordOf({ ...pit, file: 'old.gfl' }, 'oL'));
    const [{ won, tries, changed }] = summed([levelOf('pit.gfl', `title: New\n\nx  r  .  R\n`)], playtest);
    assert.deepEqual([won, tries, changed], [0, 1, 1]);
  });

  it('marks the tries of a level that was renamed and changed as old, and names one that is gone', () => {
    const old = { ...levelOf('1-old.gfl', 'x r . R\n# . . #\n'), title: 'Old' };
    const noted = { ...recordOf(old, 'oR'), ...likenessOf(old) };
    for (const [now, record, changed] of [
      [levelOf('new.gfl', 'x r . R\n# . # #\n'), noted, 1],
      [{ ...levelOf('new.gfl', 'r . . . R\n'), title: 'Old' }, noted, 1],
      [levelOf('b/2-old.gfl', 'r . . . R\n'), recordOf(old, 'oR'), 1],
      [levelOf('new.gfl', 'r . . . R\n'), noted, 0],
    ]) {
      const { levels, gone } = packPlaytests([wide, now], [playtestOf('a', record)]);
      assert.deepEqual(
        levels.map(({ statistics }) => statistics.changed),
        [0, changed],
      );
      assert.deepEqual(gone, changed ? [] : ['1-old.gfl']);
    }
    const first = playtestOf('a', recordOf(old, 'oR'), recordOf(wide, 'oR'));
    assert.deepEqual([...packPlaytests([wide, pit], [first]).renamed], [['1-old.gfl', 'pit.gfl']]);
  });

  it('counts a record once where two levels have its board', () => {
    const levels = summed([{ ...pit, file: 'copy.gfl' }, pit], playtestOf('a', recordOf(pit, 'oR')));
    assert.deepEqual(
      levels.map(({ players }) => players),
      [0, 1],
    );
  });

  it('says where a player stopped, though they then went back to a level that they had won', () => {
    const [first, second] = summed([pit, wide], playtestOf('a', recordOf(wide, 'oLxFF'), recordOf(pit, 'oLxRoF')));
    assert.deepEqual(
      [first.stopped, first.results[0].triesToWin, second.stopped, second.results[0].gaveUpAt],
      [0, 2, 1, 'FF'],
    );
  });
});

describe('a playtest of a pack that teaches', () => {
  it('has nobody stop at a bonus level that they passed over', () => {
    const playtest = playtestOf('a', recordOf(wide, 'o'), recordOf(pit, 'oR'));
    const stopped = (first) => summed([first, pit], playtest).map(({ stopped }) => stopped);
    assert.deepEqual(
      [stopped(wide), stopped({ ...wide, isBonus: true })],
      [
        [1, 0],
        [0, 0],
      ],
    );
  });

  it('marks a player who won only past the limit', () => {
    const pastLimit = (events) =>
      summed([pit], playtestOf('a', { ...recordOf(pit, events), playOn: true }))[0].results[0].pastLimit;
    assert.deepEqual(['oFFFFR', 'oFFFFRxR', 'oFFFL'].map(pastLimit), [true, undefined, undefined]);
  });
});

describe('recording a playtest', () => {
  it('counts no time out of sight or between levels, and little of a long pause', () => {
    let now = 0;
    const recorder = new PlaytestRecorder(playtestOf('a'), () => (now += 1000));
    recorder.opened(pit);
    recorder.setInSight(false);
    now += 30_000;
    recorder.setInSight(true);
    now += 10 * IDLE_MS;
    recorder.left();
    recorder.moved('R');
    assert.deepEqual(recorder.state.levels, [{ ...recordOf(pit, 'o'), ...likenessOf(pit), ms: 1000 + IDLE_MS }]);
  });

  it('stops at the limit with a code that can be read', () => {
    const recorder = new PlaytestRecorder(playtestOf('a', recordOf(pit, 'h'.repeat(MAX_EVENTS - 2))), () => 0);
    recorder.opened(pit);
    recorder.undone('FF');
    recorder.moved('R');
    const [{ playtest }] = playtestsIn(recorder.code);
    assert.deepEqual([playtest.full, playtest.levels[0].events.slice(-2)], [true, 'ho']);
  });
});

describe('reading playtests', () => {
  it('opens the code and the file of format 1', () => {
    const expected = playtestOf('3f9c2a7e', { ...recordOf(pit, 'oLuFx(F)xhR'), ms: 9000 });
    for (const name of ['code.txt', 'kept.playtest.json'])
      assert.deepEqual(playtestsIn(fixture(name)), [{ playtest: expected }]);
    assert.equal(keptText(expected), fixture('kept.playtest.json'));
  });

  it('finds each code in a mail, and keeps the later whatever the order', () => {
    const [early, late] = ['oL', 'oLxR'].map((events) => playtestOf('../a', recordOf(pit, events)));
    const mail = `Ann: ${playtestCodeOf(late).replace(/.{30}/g, '$&\r\n> ')} and before: ${playtestCodeOf(early)}`;
    const found = playtestsIn(mail).map(({ playtest }) => playtest);
    assert.deepEqual([found, latestOfEach(found), latestOfEach([early, late])], [[late, early], [late], [late]]);
    assert.match(keptName(late), /^[0-9a-f]{16}\.playtest\.json$/);
  });

  it('reads a code whose start was retyped, and names one cut at either end, among others', () => {
    const [a, b, c] = ['a', 'b', 'c'].map((player) => playtestCodeOf(playtestOf(player, recordOf(pit, 'oR'))));
    const among = (code) =>
      playtestsIn(`${a}\n${code}\n${c}`)
        .map(({ playtest }) => playtest?.player ?? '!')
        .sort()
        .join('');
    for (const start of ['GFP1：', 'ＧＦＰ１：', 'gfp1:', 'GFP1 '])
      assert.equal(among(b.replace('GFP1:', start)), 'abc');
    for (let end = 5; end < b.length - 8; end++) assert.equal(among(b.slice(0, end)), '!ac');
    for (let start = 5; start < b.length - 60; start++) assert.equal(among(b.slice(start)), '!ac');
    assert.equal(among(b.replace(/.{64}/g, '$&\n')), 'abc');
  });

  it('names what it cannot read, whatever stands beside it', () => {
    const [a, b] = ['a', 'b'].map((player) => playtestCodeOf(playtestOf(player, recordOf(pit, 'oR'))));
    const kept = keptText(playtestOf('c'));
    for (const text of [`${a}\n${b.slice(1)}`, `${a}\nBob: ${b.slice(3)}`, `GFL1:abc\n${a}\n${b.slice(20)}`, kept + a])
      assert.deepEqual(
        playtestsIn(text)
          .map(({ playtest }) => playtest?.player ?? 'named')
          .sort(),
        ['a', 'named'],
        text,
      );
    const wrapped = b.replace('GFP', 'GFL').replace(/.{70}/g, '$&\n');
    for (const text of [`${a}\n${wrapped}`, JSON.stringify({ said: a })])
      assert.equal(playtestsIn(text).length, 1, text);
  });

  it('refuses deeply nested JSON, as the readers of progress and Tiled maps do', () => {
    const deep = `{"player":"a","format":${'['.repeat(50_000)}${']'.repeat(50_000)}}`;
    for (const text of [deep, `GFP1:${payloadOf(deep)}`])
      assert.match(playtestsIn(text)[0].refusal, /nested too deeply/);
    assert.match(readProgressFile(deep).fault, /nested too deeply/);
    assert.throws(() => mapDocument(deep), /nested too deeply/);
  });

  it('names the cause of each refusal', () => {
    for (const [text, cause] of [
      [fixture('code.txt').slice(0, -9), /damaged/],
      ['GFP2:abcd', /another version/],
      ['GFL1:abcd', /share code/],
      [fixture('kept.playtest.json').replace('1,', 'null,'), /"format"/],
      ['hello', /not a playtest/],
      [`GFP1:${payloadOf(' '.repeat((2 << 20) + 1))}`, /2 MiB/],
      [' '.repeat((8 << 20) + 1), /8 MiB/],
      [playtestCodeOf(playtestOf('a', recordOf(pit, 'h'.repeat(MAX_EVENTS + 1)))), /100,000 events/],
      [playtestCodeOf(playtestOf('a', recordOf(pit, 'oW'))), /levels\.0\.events/],
    ])
      assert.match(playtestsIn(text)[0].refusal, cause);
  });
});

describe('gfl playtest', () => {
  const pack = {
    'pit.gfl': PIT,
    'wide.gfl': 'x r . . R\n',
    'grainfall-pack.json': '{"id":"pit-1a2b","order":["wide.gfl"]}',
  };

  it("sums up in the pack's order, and refuses another pack's code by name", async () => {
    const codeOf = (id, title) => playtestCodeOf({ ...playtestOf(title, recordOf(pit, 'oL')), pack: id, title });
    const codes = [codeOf('other-9z9z', 'Other'), codeOf(idByName({ title: 'Draft' }), 'Draft')];
    const { status, stdout, stderr } = await folderWith(pack).run(
      ['playtest', '.', '-', ...codes, '--format', 'json'],
      { input: fixture('code.txt') },
    );
    const rows = JSON.parse(stdout).map(({ file, players, won, tries, undos, hints }) => [
      file,
      players,
      won,
      tries,
      undos,
      hints,
    ]);
    assert.deepEqual(rows, [
      ['wide.gfl', 0, 0, 0, 0, 0],
      ['pit.gfl', 2, 1, 3, 2, 1],
    ]);
    assert.deepEqual(
      [status, stderr],
      [1, 'code 2: error: This playtest is of another pack, "Other" (id other-9z9z).\n'],
    );
  });

  it("reads the game's downloads, in a folder that is given or kept, and names the other files", async () => {
    const codeOf = (player) => playtestCodeOf(playtestOf(player, recordOf(pit, 'oR')));
    const folder = folderWith({
      ...pack,
      'playtests/a.playtest.txt': codeOf('a'),
      'playtests/may/a.playtest (1).txt': codeOf('b').replace(':', '：'),
      'playtests/notes.md': 'Ask Ann.',
    });
    for (const given of [[], ['playtests']]) {
      const { status, stdout, stderr } = await folder.gfl('playtest', '.', ...given, '--format', 'json');
      assert.deepEqual([status, JSON.parse(stdout)[1].won], [0, 2]);
      assert.match(stderr, /^playtests.notes\.md: warning: This file holds no playtest/);
    }
    folder.write('playtests/c.playtest.txt', codeOf('c').slice(0, 40));
    const { status, stderr } = await folder.gfl('playtest', '.');
    assert.deepEqual([status, /c\.playtest\.txt: error: .*cut short/.test(stderr)], [1, true]);
  });

  it('takes the code of an edition from before the pack had its id', async () => {
    const folder = folderWith({ 'pit.gfl': PIT, 'grainfall-pack.json': '{"id":"fresh","formerId":"pit-1a2b"}' });
    const { status, stdout } = await folder.gfl('playtest', '.', fixture('code.txt'), '--format', 'json');
    assert.deepEqual([status, JSON.parse(stdout)[0].players], [0, 1]);
  });

  it("counts a chapter's playtests in the pack above it", async () => {
    const folder = folderWith({
      'grainfall-pack.json': '{"id":"whole"}',
      'a/pit.gfl': PIT,
      'b/pit.gfl': PIT,
      'b/grainfall-pack.json': '{"id":"pit-1a2b"}',
      'b/playtests/a.playtest.json': fixture('kept.playtest.json'),
    });
    for (const given of [[], [fixture('code.txt')]]) {
      const { stdout } = await folder.gfl('playtest', '.', ...given, '--format', 'json');
      assert.deepEqual(
        JSON.parse(stdout).map(({ players }) => players),
        [0, 1],
      );
    }
  });

  it('reads what the folder keeps, and marks a level whose limit has changed', async () => {
    const folder = folderWith({
      ...pack,
      'pit.gfl': `limit: 2\n\n${PIT}`,
      'playtests/a.playtest.json': fixture('kept.playtest.json'),
    });
    assert.match(
      (await folder.gfl('playtest', '.')).stdout,
      /0 +0:00 {2}pit\.gfl\n\npit\.gfl: The board or its limit has changed/,
    );
  });
});
