import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const THEME = join('vscode', 'theme.css');
const read = (file: string) => readFileSync(join('webview', file), 'utf8');
const files = readdirSync('webview', { recursive: true, encoding: 'utf8' });
const sheets = files.filter((file) => file.endsWith('.css'));

describe('the styles', () => {
  it("name VS Code's variables and classes in one file", () => {
    assert.deepEqual(
      sheets.filter((file) => /vscode-|--monaco-/.test(read(file))),
      [THEME],
    );
  });

  it('use no variable that is not set', () => {
    const all = sheets.map(read).join('\n');
    const used = new Set(Array.from(all.matchAll(/var\((--(?!vscode-|monaco-)[\w-]+)/g), ([, name]) => name));
    assert.ok(used.has('--gf-text'));
    assert.deepEqual(
      [...used].filter((name) => !all.includes(`${name}:`)),
      [],
    );
  });
});
