import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { claimText, MAX_CLAIMS } from '../../../src/core/claims';
import { readClaim } from '../../../src/format/claims';
import { alikeTraps } from '../../../webview/idea/idea-view';
import { editing, type Editing } from '../../support/editing';

const BOARD = readFileSync('test/fixtures/not-yet/4-wrong-way-round.gfl', 'utf8').split('\n\n')[1];
const FOOTSTOOL = readClaim('must', 'b lands on r')!;
const typed = (editor: Editing) => editor.level.file.value?.typedHeader;

describe('the Idea tab', () => {
  it('pins and unpins, and leaves the other items as they were typed', async () => {
    const editor = await editing(`must: NEVER  red enters 0,1；what?;\n${BOARD}`);
    editor.ideaView.togglePin(FOOTSTOOL);
    assert.equal(typed(await editor.settle())?.must, 'NEVER  red enters 0,1; what?; b lands on r');
    editor.ideaView.togglePin(FOOTSTOOL);
    editor.ideaView.togglePin(readClaim('must', 'never r enters 0,1')!);
    assert.equal(typed(await editor.settle())?.must, 'what?');
  });

  it('keeps each of several pins made before the first is written, once', async () => {
    const editor = await editing(BOARD);
    for (const claim of [FOOTSTOOL, FOOTSTOOL, readClaim('must', 'r enters R')!, readClaim('trap', 'r enters R')!])
      editor.pins.pin(claim);
    assert.deepEqual(typed(await editor.settle()), { must: 'b lands on r; r enters R', trap: 'r enters R' });
  });

  it('shows nothing, in the inspector or on the board, with no spoilers', async () => {
    const { ideaView, layout, session } = await editing(BOARD);
    layout.paintTab.value = 'idea';
    ideaView.showsParts.value = true;
    const [piece] = ideaView.shown.value!.pieces;
    assert.ok(ideaView.wordsAt(piece));
    session.noSpoilers.value = true;
    assert.deepEqual([ideaView.shown.value, ideaView.wordsAt(piece)], [undefined, undefined]);
  });

  it('says when a level has all the claims that it may', async () => {
    const editor = await editing(`trap: ${Array(MAX_CLAIMS).fill('r enters R').join(';')}\n${BOARD}`);
    editor.pins.pin(FOOTSTOOL);
    assert.match(editor.notice ?? '', /at most 32 claims/);
    assert.equal(typed(await editor.settle())?.must, undefined);
  });

  it('keeps the old idea after a stroke, but does not pin it', async () => {
    const editor = await editing(BOARD);
    const old = editor.ideaView.shown.value;
    editor.level.edit({ kind: 'insert', line: 'row', at: 0 });
    assert.ok(old && editor.ideaView.shown.value === old && editor.ideaView.isStale.value);
    editor.ideaView.togglePin(FOOTSTOOL);
    assert.equal(typed(await editor.settle())?.must, undefined);
  });

  it('has words for a level with no idea', async () => {
    for (const [text, words] of [
      ['r # R', /no win within its limit/],
      ['r\nR', /before the first move/],
      ['r ? R', /Mend/],
    ] as const)
      assert.match((await editing(text)).ideaView.whyNone.value ?? '', words);
  });

  it('merges traps that are alike, lures first, and plays one with its caption', async () => {
    const editor = await editing(BOARD);
    const { traps } = editor.ideaView.shown.value!;
    const kinds = alikeTraps([...traps, traps[0]]);
    assert.ok(kinds[0][0].isLure && kinds[0].length > 1);
    editor.layout.goTo({ kind: 'watchMoves', moves: traps[0].moves, caption: 'Stuck' });
    await editor.settle();
    assert.equal(editor.playbacks.givenCaption.value, 'Stuck');
    editor.session.watchMoves('');
    assert.equal(editor.playbacks.givenCaption.value, undefined);
  });

  it("tells a piece's part while the overlay is on", async () => {
    const { ideaView, layout } = await editing(BOARD);
    layout.paintTab.value = 'idea';
    assert.equal(ideaView.wordsAt({ x: 4, y: 3 }), undefined);
    ideaView.showsParts.value = true;
    assert.equal(ideaView.wordsAt({ x: 4, y: 3 }), 'Red grain: a tool. There is no win without it.');
  });

  it('writes a claim from what is on the board', async () => {
    const { claimDraft } = await editing(BOARD);
    assert.deepEqual(
      claimDraft.grainChoices.value.map(([, name]) => name),
      ['red grain', 'blue grain', 'any grain'],
    );
    claimDraft.kind.value = 'before';
    claimDraft.later.value = { grain: 'any', target: 'cell', cell: { x: 99, y: 1 } };
    assert.equal(claimText(claimDraft.claim.value), 'r enters R before any enters 6,1');
    claimDraft.later.value = { verb: 'jams', target: 'cell', cell: { x: 0, y: 0 } };
    assert.equal(claimText(claimDraft.claim.value), 'r enters R before r jams');
  });
});
