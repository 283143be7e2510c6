import assert from 'node:assert/strict';
import { becomes, eventually, example, extensionLog, openTab, retype, says, useEditor, verdictIs } from '../support';

const HOSTILE = '<img src=x onerror=alert(1)> $(zap) [a](command:x)';

describe('what is not trusted', () => {
  const editor = useEditor();

  it('a hostile title or file name stays plain text in the grid, the status bar and messages', async () => {
    const name = '$(zap) [a](command:x).gfl';
    const text = example('real-puzzle.gfl').replace(/title: .*/, () => `title: ${HOSTILE}\nhint: ${HOSTILE}`);
    const grid = await editor.open(name, text);
    const markup = 'img[src=x], .codicon-zap, a[href^="command:x"], a[data-href^="command:x"]';
    const assertNoMarkup = async () => {
      assert.equal(await grid.frame.locator(markup).count(), 0);
      const ours = editor.page.locator('.statusbar, .notifications-toasts, .monaco-hover');
      assert.equal(await ours.locator(markup).count(), 0);
    };
    await verdictIs(grid, 'puzzle');
    assert.equal(await grid.frame.locator('h1').textContent(), HOSTILE);
    await openTab(grid, 'Header');
    assert.equal(await grid.frame.getByLabel('Title').inputValue(), HOSTILE);
    await editor.page.locator('.statusbar-item', { hasText: 'Par 6' }).click();
    await eventually(async () => assert.match(String(await editor.notifications()), /\[a\]\W?\(command:x\)\.gfl: /));
    await assertNoMarkup();
    await grid.press('t');
    await grid.frame.locator('[data-mode=play]').waitFor();
    await assertNoMarkup();

    await retype(editor, name, `limit: ${HOSTILE}\nr.R\n`);
    await says(grid, '.banner.error', /Line 1/);
    await assertNoMarkup();
  });

  it('the page runs no script but its own, and may load nothing from elsewhere', async () => {
    const grid = await editor.open('a.gfl', 'r.R\n');
    const policy = await grid.frame.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
    assert.match(String(policy), /^default-src 'none'; script-src 'nonce-\w{16,}';/);
    assert.doesNotMatch(String(policy), /unsafe-|connect-src|frame-src| (\*|https?:)[ ;]/);

    const outcome = await grid.frame.locator('body').evaluate(
      (body) =>
        new Promise((resolve) => {
          document.addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
          body.addEventListener('ran', () => resolve('ran'));
          const script = document.createElement('script');
          script.textContent = 'document.body.dispatchEvent(new Event("ran"))';
          body.append(script);
        }),
    );
    assert.equal(outcome, 'script-src-elem');
    // That breach was meant. The round trip lets its report arrive.
    await grid.point(0, 0);
    editor.takeWebviewErrors();
  });

  it('a malformed message from the page is refused and logged', async () => {
    const grid = await editor.open('a.gfl', 'r..R\n');
    const refusals = () => extensionLog(editor).split('A request from the grid failed').length;
    const before = refusals();
    const malformed = [
      'edit',
      { type: 'runCommand', command: 'workbench.action.closeActiveEditor' },
      { type: 'edit', id: 1, edits: [{ kind: 'paint', runs: [[1, 0, 1, -1]] }] },
      { type: 'edit', id: 1, edits: [{ kind: 'header', key: 'no-such-key', value: 'x' }] },
      { type: 'edit', id: 1, edits: [{ kind: 'resize', left: 0, top: 0, right: 1e9, bottom: 0 }] },
    ];
    for (const message of malformed) await grid.send(message);
    await grid.click(2, 0);
    await becomes(editor, 'a.gfl', 'r.#R\n');
    await eventually(() => assert.equal(refusals() - before, malformed.length));
  });
});
