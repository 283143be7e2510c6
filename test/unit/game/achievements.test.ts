import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { measure } from '../../../src/analysis/level-analysis';
import { DEFAULT_BUDGET } from '../../../src/analysis/verdict/types';
import { editBoard, runsBetween } from '../../../src/core/edits';
import { finish } from '../../../src/core/work';
import { repair } from '../../../src/design/repair';
import { strip } from '../../../src/design/strip';
import { ACHIEVEMENTS, award } from '../../../src/game/achievements';
import { CODEX } from '../../../src/game/codex';
import { DesignWatch } from '../../../src/game/design-watch';
import { levelFrom } from '../../support/boards';
import { earnedIn, LONG, newGame, SMALL, start, takeHint, win, winDaily } from './support';

const example = (name) => readFileSync(join(__dirname, `../../../levels/examples/${name}.gfl`), 'utf8');
const withoutSink = (text) => text.replace('Y', '#');

/** A level open in the editor, judged by the real solver after each change. */
function open({ store }, text) {
  const watch = new DesignWatch((event) => award(store, event));
  let level;
  const become = (next, byDesigner = true) => watch.judged((level = next), finish(measure(level)), byDesigner);
  const paint = (runs) => {
    watch.wrote([{ kind: 'paint', runs }]);
    become({ ...level, board: editBoard(level.board, { kind: 'paint', runs }) });
  };
  become(levelFrom(text), false);
  return {
    paint,
    paintInto: (wanted) => paint(runsBetween(level.board, levelFrom(wanted).board)),
    type: (wanted) => become(levelFrom(wanted)),
    reload: (wanted) => become(levelFrom(wanted), false),
    ask(aid) {
      const found = finish({ repair, strip }[aid](level, DEFAULT_BUDGET));
      watch.offered(aid, found);
      return found.runs ?? found.proposals[0].runs;
    },
  };
}

const mend = (game, text) => open(game, withoutSink(text)).paintInto(text);

/** Each pauses once, as near to earning its achievement as it can come. */
const WAYS = {
  async *'first-win'(game) {
    start(game, 'b');
    yield game.end('LLL', 0, 0) && game.skip();
    win(game);
  },
  async *'at-par'(game) {
    yield win(game, 'b', { extra: 1 });
    win(game);
  },
  async *'last-move'(game) {
    yield win(game, 'b', { extra: 1 });
    win(game, 'b', { extra: 2 });
  },
  async *persistent(game) {
    yield win(game, 'a', { restarts: 2 });
    win(game, 'a', { restarts: 3 });
  },
  async *foresight(game) {
    for (const id of 'abd') win(game, id, { undos: Number(id === 'd') });
    takeHint(game, '');
    yield win(game);
    win(game, 'd');
  },
  async *'perfect-chapter'(game) {
    yield [...'abc'].map((id) => win(game, id, { extra: Number(id === 'b') }));
    win(game, 'b');
  },
  async *campaign(game) {
    yield [...'abd'].map((id) => win(game, id));
    win(game, 'c');
  },
  async *week(game) {
    for (const day of [1, 3, 4, 5, 6, 7, 8]) await winDaily(game, `2026-03-0${day}`);
    yield;
    await winDaily(game, '2026-03-09');
  },
  async *'fifth-floor'(game) {
    await game.climb();
    for (let floor = 1; floor < 5; floor++) await (win(game), game.climb());
    yield;
    win(game);
  },
  async *codex(game) {
    yield CODEX.slice(1).map(({ id }) => game.read(id));
    game.read(CODEX[0].id);
  },
  async *'first-stroke'(game) {
    const editor = open(game, SMALL);
    yield editor.paint([]);
    editor.paintInto(withoutSink(SMALL));
  },
  async *'real-puzzle'(game) {
    const editor = open(game, SMALL);
    editor.paintInto(withoutSink(SMALL));
    yield editor.paintInto(SMALL);
    mend(game, SMALL);
  },
  async *'bot-beater'(game) {
    const text = example('bot-wins');
    open(game, text).paintInto(text.replace('.  R', '.  #'));
    yield open(game, text).type(text.replace('gfl: 1', 'bots:'));
    const editor = open(game, text);
    editor.paint(editor.ask('repair'));
  },
  async *'long-way'(game) {
    yield mend(game, SMALL);
    mend(game, LONG);
  },
  async *'knife-edge'(game) {
    yield mend(game, LONG);
    mend(game, SMALL);
  },
  async *pocket(game) {
    yield mend(game, LONG);
    mend(game, SMALL);
  },
  async *signed(game) {
    const editor = open(game, SMALL);
    yield editor.type(`title: Dune\nauthor: Me\n${SMALL}`);
    editor.type(`title: Dune\nauthor: Me\nhint: Go left\n${SMALL}`);
  },
  async *repaired(game) {
    const [first, second] = [open(game, example('bot-wins')), open(game, example('bot-wins'))];
    first.ask('repair');
    yield first.paintInto(example('bot-wins').replace('.  R', '.  #'));
    second.paint(second.ask('repair'));
  },
  async *stripped(game) {
    const editor = open(game, SMALL.replace(/^([x.Y] .*)$/gm, '$1 # .'));
    const runs = editor.ask('strip');
    yield;
    editor.paint(runs);
  },
  // The command itself is run in test/host/game.test.ts.
  async *shared(game) {
    yield mend(game, SMALL);
    award(game.store, { type: 'share' });
  },
};

describe('achievements', () => {
  it('are twenty, half of them for designing', () => {
    assert.deepEqual(
      ACHIEVEMENTS.map(({ id }) => id),
      Object.keys(WAYS),
    );
    assert.deepEqual([ACHIEVEMENTS.length, ACHIEVEMENTS.filter(({ kind }) => kind === 'designing').length], [20, 10]);
  });

  for (const { id, description } of ACHIEVEMENTS) {
    it(`${id}: ${description()}`, async () => {
      const game = newGame();
      const isEarned = () => earnedIn(game).includes(id);
      const way = WAYS[id](game);
      await way.next();
      assert.equal(isEarned(), false, 'it was earned too soon');
      await way.next();
      assert.equal(isEarned(), true);
    });
  }

  it('opening a puzzle, or getting one from disk, earns nothing', () => {
    const game = newGame();
    open(game, SMALL);
    open(game, withoutSink(LONG)).reload(LONG);
    assert.deepEqual(game.store.current.achievements, []);
  });
});
