import assert from 'node:assert/strict';
import type { Editor } from './editor';
import { eventually } from '../../support/eventually';

/** Waits until the open document reads so. */
export function becomes(editor: Editor, name: string, text: string) {
  return eventually(async () => assert.equal(await editor.text(name), text));
}

/** Takes a quick fix from the Problems panel. */
export async function quickFix(editor: Editor, problem: string | RegExp, fix: string) {
  await editor.showProblems();
  const row = editor.page.locator('.markers-panel .monaco-list-row', { hasText: problem }).first();
  await row.click();
  await row.locator('.markers-panel-action-quickfix').click();
  await editor.page.getByRole('menuitem', { name: fix }).hover();
  await editor.page.keyboard.press('Enter');
}
