import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import manifest from '../../package.json';
import { DocumentEditQueues } from '../../src/extension/documents/edit-queues';
import { DesignObserver } from '../../src/extension/game/design-observer';
import { loadGame } from '../../src/extension/game/panel';
import { Grid } from '../../src/extension/grid/grid';
import { OpenLevels } from '../../src/extension/documents/open-levels';
import { NO_PROGRESS } from '../../src/game/progress';
import { nodeAdapter } from '../../src/jobs/node-adapter';
import { Pool } from '../../src/jobs/pool';
import { storeOn } from '../unit/game/support';
import {
  closeEverything,
  codesOf,
  eventually,
  levelFile,
  NO_PLAYTESTS,
  onDisk,
  openText,
  PUZZLE,
  run,
  setText,
} from './support';

const extension = () => vscode.extensions.getExtension(`${manifest.publisher}.${manifest.name}`);
const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);

describe('the game', () => {
  let globalState;
  let parts = [];
  const saved = () => globalState.get('progress');
  const progressFile = (fields) => levelFile(JSON.stringify({ ...NO_PROGRESS, ...fields }), 'progress.json');

  before(async () => (globalState = await extension().activate()));
  // As a reset in another window would.
  beforeEach(async () => {
    await globalState.update('progress', {
      ...NO_PROGRESS,
      resets: (globalState.get('localProgress')?.resets ?? 0) + 1,
    });
    await run('grainfall.importProgress', await progressFile({}));
  });
  afterEach(async () => {
    for (const part of parts.splice(0)) part.dispose();
    await closeEverything();
  });

  /** Real workers, and a tab whose page is the test. */
  function openTab() {
    const { extensionUri } = extension();
    const pool = new Pool(nodeAdapter(vscode.Uri.joinPath(extensionUri, 'dist/worker.js').fsPath));
    const [page, closed, viewState] = [1, 2, 3].map(() => new vscode.EventEmitter());
    const heard = [];
    const webview = {
      asWebviewUri: (uri) => uri,
      onDidReceiveMessage: page.event,
      postMessage: async (sent) => heard.push(sent) > 0,
    };
    const tab = { webview, visible: true, onDidDispose: closed.event, onDidChangeViewState: viewState.event };
    const services = { extensionUri, pool, log: { error: () => undefined } };
    parts = [{ dispose: () => closed.fire() }, pool];
    async function ask(message, type) {
      heard.length = 0;
      page.fire(message);
      await eventually(() => heard.some((reply) => reply.type === type), true);
      return heard.find((reply) => reply.type === type);
    }
    return { services, tab, heard, ask, say: (message) => page.fire(message) };
  }

  function openPanel() {
    const opened = openTab();
    loadGame(opened.services, storeOn(globalState), globalState, opened.tab);
    return opened;
  }

  it('has one panel, however often it is asked for', async () => {
    await Promise.all([run('grainfall.play'), run('grainfall.openCodex', 'mud'), run('grainfall.play')]);
    await eventually(() => tabs().map(({ label }) => label), ['Grainfall']);
  });

  it('the daily and the tower come from the workers, and progress reaches the global state', async () => {
    const { ask, heard, say } = openPanel();
    const { stored } = await ask({ type: 'ready' }, 'pack');
    assert.deepEqual(
      heard.map(({ type }) => type),
      ['settings', 'pack'],
    );
    for (const question of [
      { kind: 'daily', date: '2026-01-01' },
      { kind: 'floor', seed: 'a', floor: 1 },
    ]) {
      const { value } = await ask({ type: 'ask', id: 1, question }, 'answer');
      assert.ok(value.text.includes(`intended: ${value.solution}`));
    }
    say({ type: 'store', name: 'saved', value: { ...stored.saved, bestFloor: 1 } });
    await eventually(() => saved().bestFloor, 1);
  });

  it('a campaign level opens in the editor as a copy, which never overwrites', async () => {
    const { ask, say } = openPanel();
    const [round] = (await ask({ type: 'ready' }, 'pack')).pack.chapters[0].levels;
    const files = () => tabs().flatMap(({ input }) => input.uri ?? []);
    for (const count of [1, 2]) {
      say({ type: 'openInEditor', path: round.path });
      await eventually(() => files().length, count);
    }
    const copies = files();
    assert.deepEqual(await Promise.all(copies.map(onDisk)), [round.text, round.text]);
    await closeEverything();
    for (const uri of copies) await vscode.workspace.fs.delete(uri);
  });

  it('an import merges with what another window stored, a bad file changes nothing, and an export holds it all', async () => {
    await globalState.update('progress', { ...saved(), stars: { a: 3 } });
    const withMark = `\ufeff${JSON.stringify({ ...NO_PROGRESS, stars: { a: 1, b: 2 } })}\r\n`;
    assert.equal(await run('grainfall.importProgress', await levelFile(withMark, 'marked.json')), true);
    assert.equal(await run('grainfall.importProgress', await progressFile({ version: 2, bestFloor: 9 })), false);
    const exported = JSON.parse(await onDisk(await run('grainfall.exportProgress', await progressFile({}))));
    assert.deepEqual([exported.stars, exported.bestFloor], [{ a: 3, b: 2 }, 0]);
    await eventually(saved, exported);
  });

  it('newer progress is left as it is', async () => {
    await globalState.update('progress', { version: 2 });
    await run('grainfall.importProgress', await progressFile({ bestFloor: 3 }));
    await eventually(() => [saved(), globalState.get('progress.2').bestFloor], [{ version: 2 }, 3]);
    await globalState.update('progress.2', undefined);
  });

  it('making a puzzle and sharing it earn achievements', async () => {
    const document = await openText(PUZZLE.replace('R', '#'));
    await eventually(() => codesOf(document.uri).includes('no-route'), true);
    await setText(document, PUZZLE);
    await eventually(() => saved().achievements.includes('real-puzzle'), true);
    assert.ok(!saved().achievements.includes('shared'));
    await run('grainfall.copyShareCode', document.uri);
    await eventually(() => saved().achievements.includes('shared'), true);
  });

  it('a repair applied in a grid earns its achievement', async () => {
    const { services, tab, ask, say } = openTab();
    const [levels, edits, store] = [new OpenLevels(services.pool, services.log), new DocumentEditQueues(), storeOn()];
    const observer = new DesignObserver(store, levels);
    parts.push(observer, levels, edits);
    const text = await onDisk(vscode.Uri.joinPath(services.extensionUri, 'levels/examples/bot-wins.gfl'));
    new Grid({ ...services, levels, edits, observer, playtests: NO_PLAYTESTS }, await openText(text), tab);
    say({ type: 'ready' });
    const { result } = await ask({ type: 'startJob', id: 1, request: { kind: 'repair' } }, 'jobDone');
    assert.deepEqual(store.current.achievements, []);
    say({ type: 'edit', id: 1, edits: [{ kind: 'paint', runs: result.proposals[0].runs }] });
    const earned = () => ['repaired', 'real-puzzle'].map((id) => store.current.achievements.includes(id));
    await eventually(earned, [true, true]);
  });

  it('the self-test passes', async () => {
    const { passed, lines } = await run('grainfall.selfTest');
    assert.ok(passed, lines.join('\n'));
  });
});
