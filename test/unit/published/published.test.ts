import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { movesOf } from '../../../src/core/moves';
import { playthrough } from '../../../src/engine/playthrough';
import type { PlayablePack } from '../../../src/game/pack';
import { playtestsIn } from '../../../src/playtests/read';
import type { FromGame, ToGame } from '../../../src/protocol/game';
import { seekHint } from '../../../webview/published/hints';
import { preferredLanguage } from '../../../webview/published/languages';
import { PublishedGame, type Visit } from '../../../webview/published/published';
import { moveOfSwipe } from '../../../webview/published/swipes';
import { eventually } from '../../support/eventually';
import { PlainHost } from '../../support/plain-host';
import { smallPack } from '../../support/playable-pack';

const PACK = smallPack();
const PROGRESS = 'grainfall/not-yet-5f2c/progress';
let players = 0;

/** The page with no window. `stored` is the browser's storage; null is one that throws. */
function playing(stored: Record<string, string> | null = {}, pack: PlayablePack = PACK) {
  const host = Object.assign(
    new PlainHost<FromGame, ToGame>(
      () => undefined,
      () => undefined,
    ),
    {
      storage() {
        if (!stored) throw new Error('SecurityError');
        return {
          getItem: (key: string) => stored[key] ?? null,
          setItem: (key: string, text: string) => void (stored[key] = text),
        };
      },
      now: () => 0,
      randomId: () => `player-${++players}`,
    },
  );
  const game = new PublishedGame(host, pack);
  const visit = () => game.screen.value as Visit;
  const play = (...steps: string[]) => {
    for (const step of steps) {
      if (step === 'undo' || step === 'restart') visit().attempt.takeBack(step);
      else movesOf(step).forEach((move) => visit().attempt.act(move));
      host.animate();
    }
  };
  const win = (index: number) => {
    game.open(game.puzzles[index]);
    play(game.puzzles[index].solution);
  };
  const stars = () => game.puzzles.map(({ path }) => game.progress.starsOf(path));
  const playtest = () => playtestsIn(game.recording.code())[0].playtest!;
  return { game, visit, play, win, stars, playtest, events: () => playtest().levels.map(({ events }) => events) };
}

describe('a published game', () => {
  it('goes on level by level, opens chapters in turn, and ends', () => {
    const { game, visit, play, win, stars } = playing();
    win(0);
    assert.deepEqual([game.winsNeeded(1), game.firstUnwon.value?.title], [1, 'Doorman']);
    for (const number of [2, 3]) {
      game.goOn();
      assert.equal(visit().puzzle.number, number);
      play(visit().puzzle.solution);
    }
    game.goOn();
    assert.deepEqual([game.screen.value, stars()], ['ending', [3, 3, 3]]);
  });

  it("keeps the stars and the playtest under its former id, but not another pack's", () => {
    const stored = {};
    const old = playing(stored);
    old.win(0);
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
    const { game, visit, play, win } = playing({}, { ...PACK, chaptersOpenInTurn: false });
    win(1);
    win(2);
    game.goOn();
    assert.equal(visit().puzzle.number, 1);
    play(visit().puzzle.solution);
    game.goOn();
    assert.equal(game.screen.value, 'ending');
  });

  it('records what took effect, and not each key', () => {
    const { game, play, events } = playing();
    game.open(game.puzzles[0]);
    play('undo', 'restart', 'LF', 'undo', 'L', 'restart', 'undo', 'LL', 'R');
    assert.deepEqual(events(), ['oLFuLx(LL)LL']);
  });

  it("gives the level's own hint before a move, and counts each once", async () => {
    const { game, visit, play, events } = playing();
    game.open(game.puzzles[0]);
    play('');
    game.askForHint();
    assert.deepEqual([visit().attempt.showsLevelHint.value, visit().attempt.hinted.value], [true, undefined]);
    game.askForHint();
    game.askForHint();
    await eventually(() => assert.equal(visit().attempt.hinted.value, 'L'));
    assert.deepEqual(events(), ['ohh']);
  });

  it("finds a win off the solution's way, or proves that there is none", async () => {
    const [puzzle] = playing().game.puzzles;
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
    one.win(0);
    other.win(1);
    one.game.show('levels');
    assert.deepEqual(
      [playing(stored).stars(), playing(stored).events()],
      [
        [3, 3, 0],
        ['oLLLL', 'oRRLF'],
      ],
    );
  });

  it('plays and records where storage throws', () => {
    const { game, win, stars, events } = playing(null);
    win(0);
    assert.deepEqual([game.store.isKept.value, stars(), events()], [false, [3, 0, 0], ['oLLLL']]);
  });

  it('starts afresh from damaged storage, and keeps it aside', () => {
    for (const text of ['{"version":1,"sta', 'null', '[]', '{"version":2,"stars":{}}', '{"version":1,"stars":7}']) {
      const stored: Record<string, string> = { [PROGRESS]: text, 'grainfall/not-yet-5f2c/playtest': text };
      const { win, stars, events } = playing(stored);
      win(0);
      assert.deepEqual([stars(), events(), stored[`${PROGRESS}.unread`]], [[3, 0, 0], ['oLLLL'], text]);
    }
    const partly = '{"version":1,"stars":{"1-footstool.gfl":9,"2-doorman.gfl":2}}';
    assert.deepEqual(playing({ [PROGRESS]: partly }).stars(), [0, 2, 0]);
  });

  it('reads what version 1 stored', () => {
    const { game, stars, events } = playing(
      JSON.parse(readFileSync('test/fixtures/published-v1/storage.json', 'utf8')),
    );
    assert.deepEqual([stars(), game.progress.muted.value, events()], [[3, 1, 0], true, ['oRxLLLL']]);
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
