import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import {
  closeEverything,
  levelFile,
  onDisk,
  openText,
  PUZZLE,
  run,
  scratchFolder,
  setText,
  UNSOLVABLE,
} from './support';

const at = (path) => vscode.Uri.joinPath(scratchFolder(), path);

describe('Publish', () => {
  afterEach(closeEverything);

  it('refuses a pack with an unsolvable level, and takes its unsaved mending', async () => {
    await levelFile(PUZZLE, 'published/a.gfl');
    const document = await openText(UNSOLVABLE, 'published/b.gfl');
    const publish = () => run<vscode.Uri>('grainfall.publish', at('published'), { to: 'pack.html' });
    assert.equal(await publish(), undefined);
    await setText(document, 'title: Mended\n\nr . R\n');
    assert.equal((await publish()).path, at('pack.html').path);
    assert.match(await onDisk(at('pack.html')), /"path":"a.gfl".*"path":"b.gfl","text":"[^"]*title: Mended/);
    const { id } = JSON.parse(await onDisk(at('published/grainfall-pack.json')));
    assert.ok((await onDisk(at('pack.html'))).includes(`"id":"${id}"`));
  });

  it('leaves out drafts, and nothing that files.exclude hides', async () => {
    for (const name of ['a', 'hidden', '_ideas/b']) await levelFile(PUZZLE, `excluding/${name}.gfl`);
    await levelFile(`role: draft\n${UNSOLVABLE}`, 'excluding/c.gfl');
    const files = vscode.workspace.getConfiguration('files');
    await files.update('exclude', { '**/hidden.gfl': true }, vscode.ConfigurationTarget.Global);
    try {
      const page = await onDisk(await run<vscode.Uri>('grainfall.publish', at('excluding'), { to: 'excluding.html' }));
      assert.deepEqual(page.match(/(?<="path":")[^"]+/g), ['a.gfl', 'hidden.gfl']);
    } finally {
      await files.update('exclude', undefined, vscode.ConfigurationTarget.Global);
    }
  });

  it('takes one level, and overwrites only when told to', async () => {
    const level = await levelFile('title: Alone\n\nr . R\n');
    const to = await levelFile('old', 'level.html');
    await run('grainfall.publish', level, { to, force: false });
    assert.equal(await onDisk(to), 'old');
    await run('grainfall.publish', level, { to, force: true });
    assert.match(await onDisk(to), /<title>Alone<\/title>/);
  });
});
