import assert from 'node:assert/strict';
import { eventually, useEditor } from './support';

describe('a line that is not understood', () => {
  const editor = useEditor();

  it('is named beside the verdict, which leads to its quick fix', async () => {
    await editor.openText('doubt.gfl', 'limit: 9\ntitle: Rungs // working name\n\nr  .  R\n');
    await eventually(async () => assert.match(await editor.statusBar(), /Line 2 not understood/));
    await editor.page.locator('.codelens-decoration a', { hasText: 'Line 2 not understood' }).click();
    const cursorLine = () => editor.evaluate((vscode) => vscode.window.activeTextEditor?.selection.active.line);
    await eventually(async () => assert.equal(await cursorLine(), 1));
    await editor.execute('editor.action.codeAction', { kind: 'quickfix', apply: 'first' });
    await eventually(async () =>
      assert.equal(await editor.text('doubt.gfl'), 'limit: 9\ntitle: Rungs\n// working name\n\nr  .  R\n'),
    );
    await eventually(async () => assert.doesNotMatch(await editor.statusBar(), /not understood/));
  });
});
