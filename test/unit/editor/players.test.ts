import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { positionMap } from '../../../src/analysis/map/position-map';
import { trafficOf } from '../../../src/analysis/map/traffic';
import { troublesOf } from '../../../src/analysis/players/troubles';
import { finish } from '../../../src/core/work';
import { parseLevel } from '../../../src/format/parse';
import { DEFAULT_BUDGET } from '../../../src/solver/budget';
import { PositionGraph } from '../../../src/solver/graph';
import { type Editing, editing } from '../../support/editing';
import { playedBy } from '../../support/played';

// Par is 5, by RRRLF. L and RF each leave no win.
const LONG_WAY = readFileSync('test/fixtures/not-yet/3-long-way.gfl', 'utf8');

async function tested(events: string[], text = LONG_WAY, limit = 8) {
  const editor = await editing(text);
  editor.file.holdPlaytests(playedBy(events, text, limit));
  editor.file.act({ kind: 'playtests' });
  return editor.settle();
}

const named = ({ players }: Editing) => players.places.value.map((place) => players.describe(place));
const graphOf = (text: string, budget = DEFAULT_BUDGET) => new PositionGraph(parseLevel(text).level.board, budget);

describe("a level's players", () => {
  it('names the move that lost the most tries first, then giving up and hints', async () => {
    assert.deepEqual(named(await tested(['RFRRRRxRFLLxRhhRRLF', 'RFRRRxL'])), [
      '3 of 5 tries were lost at move 2, and then went on for 3 moves on average.',
      '1 of 5 tries was lost at move 1.',
      '1 player gave up after move 1.',
      '1 player asked for a hint after move 1.',
    ]);
  });

  it('counts the moves on every branch of a dead end, and says when it was undone', async () => {
    assert.deepEqual(named(await tested(['RFRRuLuuuRRLF'])), [
      'The only try was lost at move 2, and then went on for 3 moves. The move was undone.',
    ]);
  });

  it('finds the move after which too few were left', async () => {
    assert.deepEqual(named(await tested(['FFFFFFFFxRRRLF'])), [
      '1 of 2 tries ran out of moves: after move 4, too few were left to win.',
    ]);
  });

  it('tells a spike as a spike, and a player who never moved as giving up at the start', async () => {
    assert.deepEqual(named(await tested(['LuR', 'LxR', ''], 'x . r . R\n', 4)), [
      '2 of 3 tries met a spike at move 1.',
      '1 player gave up at the start.',
    ]);
  });

  it('blames no move that the budget left unproved', () => {
    const budget = { ...DEFAULT_BUDGET, maxPositions: 4 };
    const players = [{ tries: [{ lines: ['RF'] }], hintedAt: [] }];
    assert.deepEqual(finish(troublesOf(graphOf(LONG_WAY, budget), players, 8, budget)), { places: [], unproved: 1 });
  });

  it('sets playtests aside while the board or the limit differs, and undo brings them back', async () => {
    const editor = await tested(['L']);
    const state = () => [editor.players.list.value.length, editor.players.outdated.value, named(editor).length];
    editor.level.edit({ kind: 'transform', transform: 'mirrorLeftRight' });
    assert.deepEqual(state(), [0, 1, 0]);
    await editor.settle();
    assert.deepEqual(state(), [0, 1, 0]);
    assert.equal(editor.players.crowd.value, undefined);
    editor.file.undo();
    await editor.settle();
    assert.deepEqual(state(), [1, 0, 2]);
    editor.file.retype(`limit: 20\n${LONG_WAY}`);
    await editor.settle();
    assert.deepEqual(state(), [0, 1, 0]);
  });

  it('follows imports, outlasts a reload, and hides with no spoilers', async () => {
    const first = await tested([]);
    assert.equal(first.players.exist.value, false);
    first.file.holdPlaytests(playedBy(['L', 'RF'], LONG_WAY, 8));
    await first.settle();
    assert.equal(first.players.crowd.value?.routes.length, 2);
    const editor = await first.reopened();
    assert.equal(editor.players.crowd.value?.routes.length, 2);
    editor.session.noSpoilers.value = true;
    assert.deepEqual([editor.players.crowd.value, named(editor)], [undefined, []]);
  });

  it('keeps a game played by hand while a try is watched', async () => {
    const editor = await tested(['RFRR']);
    await editor.press('Space', 'Space').settle();
    editor.players.watch('RFRR', 'A try');
    await editor.settle();
    assert.deepEqual([editor.session.player.moves.value, editor.players.caption.value], ['RFRR', 'A try']);
    editor.session.player.act('undo');
    await editor.settle();
    assert.deepEqual([editor.session.player.moves.value, editor.players.caption.value], ['FF', undefined]);
  });

  it('maps the places that players visited where it folds others, and counts a try once on a move', () => {
    const text = readFileSync('test/fixtures/many-positions.gfl', 'utf8');
    const routes = [['FRFLFRRFLLFRFRLF', 'FL'], ['F'], ['L']];
    assert.equal(trafficOf(finish(positionMap(graphOf(text), '')), routes).isCut, true);
    const map = finish(positionMap(graphOf(text), '', routes));
    const { isCut, flows } = trafficOf(map, routes);
    assert.equal(isCut, false);
    assert.equal(flows.find(({ from, to }) => from === 0 && to === map.places[0].next[2])?.tries, 2);
  });
});
