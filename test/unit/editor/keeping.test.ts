import assert from 'node:assert/strict';
import { parseLevel } from '../../../src/format/parse';
import { checked } from '../../../src/packs/check';
import { editing } from '../../support/editing';

describe('what the editor keeps', () => {
  it('a saved file takes the first key at once, and the rest are one step of undo', async () => {
    const editor = await editing('r R');
    const edit = (value: string) => ({ kind: 'header', key: 'title', value }) as const;
    for (const value of ['M', 'Mi', 'Min', 'Mine']) {
      editor.level.send({ edits: [edit(value)], typing: true });
      assert.equal((await editor.settle()).file.text, 'title: M\n\nr R\n');
    }
    editor.level.edit(edit('Mine'));
    await editor.settle();
    assert.deepEqual([editor.file.text, editor.file.version], ['title: Mine\n\nr R\n', 3]);
    assert.equal(editor.level.hasPendingEdits.value, false);
  });

  it('a stroke on the old board of Show Changes paints nothing', async () => {
    const editor = await editing('r . . R');
    editor.review.isOn.value = true;
    await editor.settle();
    editor.review.showsBefore.value = true;
    assert.equal(editor.press('W').click([1, 0]).drawn, 'r . . R');
    assert.match(editor.notice!, /old board cannot be painted/);
    assert.equal(editor.click([1, 0]).drawn, 'r # . R');
  });

  const LEVEL = '// Mine\ntitle: Whole\nx-tool: kept\nlimit: 7\nlocked: 1,0\n\nr.R\n';

  it('a level pasted in a blank file comes whole, as one step of undo', async () => {
    const editor = await editing('');
    editor.clipboard.pasteText(LEVEL);
    await editor.settle();
    assert.deepEqual([editor.file.text, editor.file.version], [LEVEL, 2]);
  });

  it('a level pasted under a header adds its own keys', async () => {
    const editor = await editing('author: Me');
    editor.clipboard.pasteText(LEVEL);
    const { typedHeader } = parseLevel((await editor.settle()).file.text);
    assert.deepEqual({ ...typedHeader }, { title: 'Whole', author: 'Me', limit: '7', locked: '1,0' });
    assert.equal(editor.drawn, 'r . R');
  });

  it('a pasted level keeps its claims, and their cells', async () => {
    const editor = await editing('author: Me');
    editor.clipboard.pasteText('must: Red enters 1,0; what\ntrap: r enters R\n\nr . R\n');
    const { typedHeader } = parseLevel((await editor.settle()).file.text);
    assert.deepEqual({ ...typedHeader }, { author: 'Me', must: 'Red enters 1,0; what', trap: 'r enters R' });
  });

  it('a change of piece drops the selection, so Delete clears the cell pointed at', async () => {
    const editor = await editing('# x #');
    assert.equal(editor.press('R').click([0, 0]).press('G').pointAt([2, 0]).press('Delete').drawn, '# x .');
  });

  it('an empty file is not said to have errors', async () => {
    assert.equal((await editing('')).file.level.analysis?.headline, 'No board yet');
    const headlines = ['title: New', 'r ?'].map((text) => checked(parseLevel(text)).analysis.headline);
    assert.deepEqual(headlines, ['No board yet', 'The file has errors']);
  });
});
