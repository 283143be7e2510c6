import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { movesOf } from '../../../src/core/moves';
import { playthrough } from '../../../src/engine/playthrough';
import type { PlayablePack } from '../../../src/game/pack';
import { finish } from '../../../src/core/work';
import { nudgeFor } from '../../../src/game/nudge';
import { keptText, latestOfEach } from '../../../src/playtests/kept';
import { opinionWords } from '../../../src/playtests/report-words';
import { playtestsIn } from '../../../src/playtests/read';
import { progressCodeOf, readProgressCode } from '../../../src/game/progress-code';
import { packPlaytests } from '../../../src/playtests/statistics';
import { seekHint } from '../../../webview/pack-player/hint-search';
import { moveOfSwipe } from '../../../webview/pack-player/swipes';
import { preferredLanguage } from '../../../webview/published/languages';
import { publishedGame } from '../../../webview/published/published';
import { keyName } from '../../../webview/ui/keys';
import { eventually } from '../../support/eventually';
import { PlainHost } from '../../support/plain-host';
import { playable, smallPack } from '../../support/playable-pack';

const PACK = smallPack();
const [PROGRESS, SAVED] = ['progress', 'saved'].map((name) => `grainfall/not-yet-5f2c/${name}`);
const [FIRST, SECOND, THIRD] = PACK.chapters.flatMap(({ levels }) => levels);
const released = () => JSON.parse(readFileSync('test/fixtures/published-v1/storage.json', 'utf8'));
const editionOf = (...chapters) => ({ ...PACK, chapters: chapters.map((levels) => ({ title: 'Any', levels })) });

/** The page with no window. `stored` is the browser's storage; null is one that throws. */
function playing(
  stored: Record<string, string> | null = {},
  pack: PlayablePack = PACK,
  { remembered = {}, isEmbedded = false } = {},
) {
  const host = new PlainHost<never, never>(
    () => undefined,
    () => undefined,
    remembered,
  );
  function storage() {
    if (!stored) throw new Error('SecurityError');
    return {
      getItem: (key: string) => stored[key] ?? null,
      setItem: (key: string, text: string) => void (stored[key] = text),
    };
  }
  const game = publishedGame(host, pack, { storage, isEmbedded });
  const { session } = game;
  const visit = () => game.visit!;
  const play = (...steps: string[]) => {
    for (const step of steps) {
      if (step === 'undo' || step === 'restart') visit().attempt.takeBack(step);
      else movesOf(step).forEach((move) => visit().attempt.act(move));
      host.animate();
    }
  };
  const win = (index: number) => {
    game.open(game.session.puzzles[index]);
    play(game.session.puzzles[index].solution);
  };
  const stars = () => session.puzzles.map((puzzle) => session.starsOf(puzzle));
  const playtest = () => playtestsIn(game.recording!.code())[0].playtest!;
  const goOn = () => game.wayOn(visit())!.run();
  const open = () => session.puzzles.map((puzzle) => session.isOpen(puzzle));
  return {
    game,
    host,
    goOn,
    open,
    visit,
    play,
    win,
    stars,
    playtest,
    events: () => playtest().levels.map(({ events }) => events),
  };
}

describe('a published game', () => {
  it('goes on level by level, opens chapters in turn, and ends', () => {
    const { game, goOn, visit, play, win, stars } = playing();
    win(0);
    assert.deepEqual([game.session.winsNeeded(1), game.session.firstUnwon?.title], [1, 'Doorman']);
    for (const number of [2, 3]) {
      goOn();
      assert.equal(game.lastOpened?.number, number);
      play(visit().attempt.puzzle.solution);
    }
    goOn();
    assert.deepEqual([game.screen.value, stars()], ['ending', [3, 3, 3]]);
  });

  it("keeps the stars and the playtest under its former id, but not another pack's", () => {
    const stored = {};
    const old = playing(stored);
    old.win(0);
    old.game.show('levels');
    const edition = { ...PACK, id: 'fresh', formerId: PACK.id };
    const next = playing(stored, edition);
    assert.deepEqual([next.stars(), next.playtest()], [[3, 0, 0], { ...old.playtest(), pack: 'fresh' }]);
    next.win(1);
    assert.deepEqual(
      [playing(stored, edition).stars(), playing(stored).stars()],
      [
        [3, 3, 0],
        [3, 0, 0],
      ],
    );
    const [first, second] = PACK.chapters.flatMap(({ levels }) => levels);
    const namesake = { ...edition, id: 'other', chapters: [{ title: '', levels: [{ ...second, path: first.path }] }] };
    assert.deepEqual(playing(stored, namesake).stars(), [0]);
  });

  it('goes back for a level that was passed over, and then to the ending', () => {
    const { game, goOn, visit, play, win } = playing({}, { ...PACK, chaptersOpenInTurn: false });
    win(1);
    win(2);
    goOn();
    assert.equal(game.lastOpened?.number, 1);
    play(visit().attempt.puzzle.solution);
    goOn();
    assert.equal(game.screen.value, 'ending');
  });

  it('records what took effect, and not each key', () => {
    const { game, play, events } = playing();
    game.open(game.session.puzzles[0]);
    play('undo', 'restart', 'LF', 'undo', 'L', 'restart', 'undo', 'LL', 'R');
    assert.deepEqual(events(), ['oLFuLx(LL)LL']);
  });

  it("gives the level's own hint before a move, and counts each once", async () => {
    const { game, visit, play, events } = playing();
    game.open(game.session.puzzles[0]);
    play('');
    visit().hints.ask();
    assert.deepEqual([visit().hints.showsWords.value, visit().hints.move.value], [true, undefined]);
    visit().hints.ask();
    visit().hints.ask();
    await eventually(() => assert.equal(visit().hints.move.value, 'L'));
    assert.deepEqual(events(), ['ohh']);
  });

  it("finds a win off the solution's way, or proves that there is none", async () => {
    const [puzzle] = playing().game.session.puzzles;
    const finishes = [];
    for (const moves of ['R', 'F', 'LR', 'LF', 'RR', 'RL', 'FF', 'FL', 'FR']) {
      const { finish, next } = await new Promise<Parameters<Parameters<typeof seekHint>[2]>[0]>((answer) =>
        seekHint(puzzle, moves, answer),
      );
      if (finish) assert.equal(playthrough(puzzle.level.board, moves + finish).outcome, 'won');
      else
        assert.deepEqual(
          next.map(({ rating }) => rating),
          ['fatal', 'fatal', 'fatal'],
        );
      finishes.push(finish);
    }
    assert.ok(finishes.includes(null) && finishes.some(Boolean));
  });

  it('has a codex of only the tiles that the pack uses', () => {
    const tiles = playing().game.codex.filter(({ tile }) => tile !== undefined);
    assert.deepEqual(
      tiles.map(({ id }) => id),
      ['floor', 'wall', 'sink', 'spike', 'plate', 'gate'],
    );
  });

  it('keeps stars and the player for a new edition, and apart from another pack', () => {
    const stored = {};
    const first = playing(stored);
    first.win(0);
    const edition = playing(stored, { ...PACK, title: 'Renamed', chapters: PACK.chapters.toReversed() });
    assert.deepEqual([edition.stars(), edition.playtest().player], [[0, 3, 0], first.playtest().player]);
    const other = playing(stored, { ...PACK, id: 'other' });
    assert.deepEqual([other.stars(), other.events()], [[0, 0, 0], []]);
  });

  it('loses nothing to a second tab', () => {
    const stored = {};
    const [one, other] = [playing(stored), playing(stored)];
    one.game.open(one.game.session.puzzles[0]);
    one.play('LL');
    other.win(1);
    other.game.open(other.game.session.puzzles[0]);
    other.play('R');
    one.play('LL');
    assert.deepEqual(
      [one.stars(), playing(stored).stars()],
      [
        [3, 3, 0],
        [3, 3, 0],
      ],
    );
    const levels = one.game.session.puzzles.map(({ path, level, limit }) => ({
      file: path,
      board: level.board,
      limit,
    }));
    const wins = packPlaytests(levels, [other.playtest()]).levels.map(({ statistics }) => statistics.won);
    assert.deepEqual(wins, [1, 1, 0]);
  });

  it('keeps stars with a board through a rename, and gives none to a new board under an old name', () => {
    const stored = {};
    playing(stored).win(0);
    const renamed = { ...FIRST, path: 'z/other.gfl', text: FIRST.text.replace(/^title.*/m, 'title: Other') };
    assert.deepEqual(playing(stored, editionOf([{ ...SECOND, path: FIRST.path }, renamed])).stars(), [0, 3]);
  });

  it('keeps a chapter open when it is renamed, and when the boards that opened it change', () => {
    const stored = {};
    const first = playing(stored);
    assert.deepEqual(first.open(), [true, true, false]);
    [0, 1].forEach(first.win);
    const changed = [FIRST, SECOND].map((level) => ({ ...level, text: level.text.replace(/(.*\n)$/, '$1$1') }));
    const edition = playing(stored, editionOf(changed, [{ ...THIRD, path: 'renamed/spikes.gfl' }]));
    assert.deepEqual(
      [edition.stars(), edition.open()],
      [
        [0, 0, 0],
        [true, true, true],
      ],
    );
  });

  it('comes back to its level and moves after a reload, in the same try', () => {
    const stored = {};
    const first = playing(stored);
    first.game.open(first.game.session.puzzles[0]);
    first.play('LL');
    const { play, stars, events } = playing(stored, PACK, { remembered: first.host.recall() });
    play('LL');
    assert.deepEqual([stars(), events()], [[3, 0, 0], ['oLLLL']]);
  });

  it('carries progress as a code, and names what is wrong with a bad one', () => {
    const first = playing();
    first.win(0);
    const code = progressCodeOf(first.game.session.store.current);
    const other = playing();
    other.game.session.store.add(readProgressCode(`Mine: ${code.replace(/.{20}/g, '$&\r\n> ')}`).progress!);
    assert.deepEqual(other.stars(), [3, 0, 0]);
    const faults = ['hello', code.slice(0, 40), code.replace('GFS1', 'GFS2')].map(
      (text) => readProgressCode(text)['fault'],
    );
    assert.match(faults.join('|'), /not a code.*\|.*cut short.*\|.*newer version/);
  });

  it('reads what version 2 of a game stores, and its code', () => {
    const { storage, code } = JSON.parse(readFileSync('test/fixtures/published-v2/stored.json', 'utf8'));
    const { stars, open } = playing(storage);
    assert.deepEqual(
      [stars(), open()],
      [
        [3, 3, 0],
        [true, true, true],
      ],
    );
    assert.deepEqual(Object.values(readProgressCode(code).progress!.stars), [3, 3]);
  });

  it('tells an embedded player once that stars may be forgotten', () => {
    const stored = {};
    const told = [false, true, true].map((isEmbedded) => playing(stored, PACK, { isEmbedded }).game.mayForget.value);
    assert.deepEqual(told, [false, true, false]);
  });

  it('plays and records where storage throws', () => {
    const { game, win, stars, events } = playing(null);
    win(0);
    assert.deepEqual([game.storage.isKept.value, stars(), events()], [false, [3, 0, 0], ['oLLLL']]);
  });

  it('starts afresh from damaged storage, and keeps it aside', () => {
    for (const text of ['{"version":1,"sta', 'null', '[]', '{"version":2,"stars":{}}', '{"version":1,"stars":7}']) {
      const stored: Record<string, string> = {
        [PROGRESS]: text,
        [SAVED]: text,
        'grainfall/not-yet-5f2c/playtest': text,
      };
      const { win, stars, events } = playing(stored);
      win(0);
      assert.deepEqual([stars(), events(), stored[PROGRESS], stored[SAVED]], [[3, 0, 0], ['oLLLL'], text, text]);
      assert.deepEqual(playing(stored).stars(), [3, 0, 0]);
    }
    const partly = '{"version":1,"stars":{"1-footstool.gfl":9,"2-doorman.gfl":2}}';
    assert.deepEqual(playing({ [PROGRESS]: partly }).stars(), [0, 2, 0]);
  });

  it('reads what version 1 stored', () => {
    const { game, stars, events } = playing(released());
    assert.deepEqual([stars(), game.muted.value, events()], [[3, 1, 0], true, ['oRxLLLL']]);
  });

  it('gives the stars of version 1 to the boards that were won, once', () => {
    const stored = released();
    const swapped = editionOf([{ ...THIRD, path: FIRST.path }, SECOND, { ...FIRST, path: 'moved.gfl' }]);
    assert.deepEqual(playing(stored, swapped).stars(), [0, 1, 3]);
    assert.deepEqual(playing(stored, editionOf([{ ...THIRD, path: SECOND.path }])).stars(), [0]);
  });

  it('knows keys by their place on a layout with no Latin letters', () => {
    const keys = [
      ['प', 'KeyH'],
      ['ी', 'KeyR'],
      ['', 'KeyZ'],
      ['้', 'KeyH'],
      ['я', 'KeyZ'],
      ['z', 'KeyY'],
      ['1', 'Digit1'],
    ];
    assert.deepEqual(keys.map(([key, code]) => keyName({ key, code } as KeyboardEvent)).join(''), 'HRZHZZ1');
  });

  it('takes swipes by their longer side, and no tap', () => {
    const ends = [
      [60, 20],
      [-60, 20],
      [10, -60],
      [10, 60],
      [5, 5],
    ];
    assert.deepEqual(
      ends.map(([x, y]) => moveOfSwipe({ x: 0, y: 0 }, { x, y })),
      ['R', 'L', 'F', 'F', undefined],
    );
  });

  it('speaks whichever of its languages the browser names first', () => {
    const lists = [['zh-CN', 'en'], ['fr', 'zh-TW', 'en'], ['en-US', 'zh'], ['zu'], []];
    assert.deepEqual(lists.map(preferredLanguage), ['zh-cn', 'zh-cn', 'en', 'en', 'en']);
  });
});

describe('a pack that teaches', () => {
  const FAR_SIDE = readFileSync('test/fixtures/one-stop/02-far-side.gfl', 'utf8');
  const farSide = { ...playable('far.gfl', FAR_SIDE), nudge: finish(nudgeFor(FAR_SIDE)) };
  const withRole = (level, role) => ({ ...level, text: `role: ${role}\n${level.text}` });
  const packOf = (levels, rules = {}) => ({ ...editionOf(levels), chaptersOpenInTurn: false, ...rules });
  const started = (pack) => {
    const all = playing({}, pack);
    all.game.open(all.game.session.puzzles[0]);
    all.host.animate();
    return all;
  };

  it('says when a try was lost only once it has ended, and rewinds to just before that move', async () => {
    const { visit, play, host } = started(packOf([SECOND]));
    play('L', 'R');
    assert.equal(visit().hints.setback.value, undefined);
    play('RLRLRL'.slice(0, SECOND.limit - 2));
    await eventually(() => assert.deepEqual(visit().hints.setback.value, { kind: 'fatal', move: 1 }));
    visit().attempt.rewindTo(1);
    host.animate();
    assert.deepEqual([visit().attempt.moves, visit().attempt.result.value], ['', undefined]);
  });

  it('blames the first slow move of a try that then met a spike, unless a player may play on', async () => {
    for (const [playOn, move] of [
      [false, 4],
      [true, 7],
    ] as const) {
      const { visit, play } = started(packOf([SECOND], { playOn }));
      for (const each of 'FFFFFFL') play(each);
      await eventually(() => assert.deepEqual(visit().hints.setback.value, { kind: 'fatal', move }));
    }
  });

  it('tells a try that was only slow, and with playOn lets it finish for no star', async () => {
    const level = playable('slow.gfl', 'limit: 2\n\nr . . R');
    const { game, visit, play, stars, open, playtest } = started(
      packOf([level, FIRST], { playOn: true, openLevels: 1 }),
    );
    play('L', 'R');
    await eventually(() => assert.deepEqual(visit().hints.setback.value, { kind: 'slow', move: 2 }));
    assert.deepEqual([visit().attempt.mayPlayOn, open()], [true, [true, false]]);
    play('R');
    assert.deepEqual([visit().attempt.result.value?.won, stars(), open()], [true, [0, 0], [true, true]]);
    assert.equal(game.wayOn(visit())!.label, 'Next level');
    const current = [{ file: 'slow.gfl', board: game.session.puzzles[0].level.board, limit: 2 }];
    assert.equal(packPlaytests(current, [playtest()]).levels[0].statistics.won, 1);
  });

  it('gives the words, then a nudge with no move, then the move, and from a lost position the rewind', async () => {
    const { visit, play } = started(packOf([farSide, SECOND]));
    const { hints } = visit();
    assert.deepEqual(farSide.nudge, { trick: 'last-stop', cells: [{ x: 3, y: 2 }] });
    const rungs = () => [hints.showsWords.value, hints.showsNudge.value, hints.move.value];
    hints.ask();
    assert.deepEqual(rungs(), [true, false, undefined]);
    hints.ask();
    assert.deepEqual(rungs(), [true, true, undefined]);
    hints.ask();
    await eventually(() => assert.equal(hints.move.value, farSide.solution[0]));
    play('R', 'L');
    hints.ask();
    await eventually(() => assert.equal(hints.setback.value?.kind, 'fatal'));
    assert.equal(hints.move.value, undefined);
  });

  it('opens a few levels ahead, and a bonus holds back neither them nor the ending', () => {
    const { game, open, win, visit } = playing(
      {},
      packOf([FIRST, withRole(farSide, 'bonus'), SECOND, THIRD], { openLevels: 2 }),
    );
    assert.deepEqual(open(), [true, true, true, false]);
    win(2);
    assert.deepEqual(open(), [true, true, true, true]);
    for (const index of [0, 3]) win(index);
    assert.equal(game.wayOn(visit())!.label, 'See the ending');
  });

  it("carries a player's name, comment and rating, and the later code replaces the earlier", () => {
    const { game, playtest } = started(packOf([FIRST]));
    const before = playtest();
    game.recording!.note((recorder) => {
      recorder.named('Ann');
      recorder.opined(before.levels[0].board, { comment: '<b>hard</b>\n!', rating: 4 });
    });
    const [latest] = latestOfEach([playtest(), { ...before, levels: [{ ...before.levels[0], ms: 9e6 }] }]);
    const current = [{ file: FIRST.path, board: game.session.puzzles[0].level.board, limit: FIRST.limit }];
    const [result] = packPlaytests(
      current,
      playtestsIn(keptText(latest)).map((each) => each.playtest!),
    ).levels[0].statistics.results;
    assert.equal(opinionWords(result.name!, result), 'Ann rates it 4 of 5, and says: <b>hard</b> !');
  });
});
