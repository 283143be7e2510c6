import assert from 'node:assert/strict';
import manifest from '../../package.json';
import { useEditor } from './support';

describe('the extension in the workbench', () => {
  const editor = useEditor();

  it('its page has no broken picture or link', async () => {
    await editor.execute('extension.open', `${manifest.publisher}.${manifest.name}`);
    const page = editor.page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');
    await page.getByRole('heading', { name: 'What it does' }).waitFor();
    assert.equal(await page.locator('img:not([src^="https:"]), p a:not([href^="https:"])').count(), 0);
  });

  it('a question stays open when the grid takes the focus', async () => {
    await editor.setSettings({ 'workbench.quickOpen.closeOnFocusLost': true });
    const grid = await editor.open('real-puzzle.gfl');
    await editor.evaluate(({ commands }) => void commands.executeCommand('grainfall.export'));
    const question = editor.page.locator('.quick-input-widget');
    await question.getByText('PNG picture').waitFor();
    await grid.frame.locator('.board-frame').focus();
    await editor.pick('GIF of your own moves');
    await question.getByText('The moves to play').waitFor();
  });

  it('Play This Level ends in Play, while a Repair runs or its grid is still opening', async () => {
    const floor = '. '.repeat(11);
    editor.write('weak.gfl', `r ${floor}\n${`. ${floor}\n`.repeat(10)}${floor}R\n`);
    await editor.openText('weak.gfl');
    await editor.evaluate(async ({ commands, window }) => {
      const { uri } = window.activeTextEditor!.document;
      await Promise.all(['repair', 'playLevel'].map((name) => commands.executeCommand(`grainfall.${name}`, uri)));
    });
    const grid = await editor.grid();
    const moves = grid.frame.locator('.move-card').first();
    await moves.waitFor();
    await editor.command('Grainfall: Repair Level');
    await grid.frame.getByRole('button', { name: 'Cancel' }).waitFor();
    await editor.command('Grainfall: Play This Level');
    await moves.waitFor();
  });
});
