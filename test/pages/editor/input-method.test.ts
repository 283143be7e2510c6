import assert from 'node:assert/strict';
import { appears, eventually, openGrid, openTab, usePages } from '../support';

describe('with a Chinese input method on', () => {
  const pages = usePages();

  it("the grid's keys work, and composing in a field commits nothing and reaches no shortcut", async () => {
    const grid = await openGrid(pages, 'r . R\n');
    const board = grid.frame.locator('.board-frame');
    const taken = (code: string, more = {}) => ({ key: 'Process', keyCode: 229, code, bubbles: true, ...more });
    await board.focus();
    for (const key of [taken('ArrowRight'), taken('KeyS', { shiftKey: true }), taken('Enter')])
      await board.dispatchEvent('keydown', key);
    await grid.becomes('r x R\n');
    await board.dispatchEvent('keydown', { key: '？', code: 'Slash', shiftKey: true, bubbles: true });
    await appears(grid.frame.getByRole('dialog'));
    await grid.press('Escape');

    await openTab(grid, 'Header');
    const title = grid.frame.getByLabel('Title');
    await title.focus();
    await title.evaluate(() => window.addEventListener('keydown', () => (document.title = 'heard')));
    const input = await title.page().context().newCDPSession(title.page());
    await input.send('Input.imeSetComposition', { text: 'sha lou', selectionStart: 7, selectionEnd: 7 });
    for (const key of ['Enter', 'Escape'])
      await title.dispatchEvent('keydown', { key, isComposing: true, bubbles: true });
    assert.equal(await title.inputValue(), 'sha lou');
    assert.notEqual(await title.page().title(), 'heard');
    assert.equal(await grid.text(), 'r x R\n');
    await input.send('Input.insertText', { text: '砂漏' });
    await eventually(async () => assert.match(await grid.text(), /^title: 砂漏$/m));
  });
});
