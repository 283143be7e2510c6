import assert from 'node:assert/strict';
import type { FromWebview } from '../../../src/protocol/from-webview';
import type { ToWebview } from '../../../src/protocol/to-webview';
import { GridHost, type GridHostOptions } from '../../support/grid-host';

const LEVEL = 'r  .  R\n';
const title = (id: number, value: string): FromWebview => ({
  type: 'edit',
  id,
  edits: [{ kind: 'header', key: 'title', value }],
});

async function opened(options?: GridHostOptions) {
  const host = new GridHost(LEVEL, options);
  const heard: ToWebview[] = [];
  host.listen((message) => heard.push(message));
  host.post({ type: 'ready' });
  await host.deliver();
  return { host, heard, news: () => heard.splice(0).map(({ type }) => type) };
}

describe("a grid's session", () => {
  it('tells a ready page its settings and document, and the verdict when the search ends', async () => {
    const { host, news } = await opened();
    assert.deepEqual(news(), ['settings', 'document']);
    await host.settle();
    assert.deepEqual(news(), ['analysis']);
  });

  it('writes edits in order, each as one step of undo, and says which the document holds', async () => {
    const { host, heard } = await opened();
    host.post(title(1, 'One'));
    host.post(title(2, 'Two'));
    await host.deliver();
    assert.equal(host.text, `title: Two\n\n${LEVEL}`);
    assert.deepEqual(
      heard.flatMap((message) => (message.type === 'document' ? [message.settled] : [])),
      [0, 1, 2],
    );
    host.undo();
    assert.equal(host.text, `title: One\n\n${LEVEL}`);
  });

  it('refuses an edit to a read-only file, in words', async () => {
    const { host, heard } = await opened({ readOnly: 'It is locked.' });
    host.post(title(1, 'One'));
    await host.deliver();
    assert.deepEqual(
      heard.find(({ type }) => type === 'editRefused'),
      { type: 'editRefused', id: 1, reason: 'It is locked.' },
    );
    assert.equal(host.text, LEVEL);
  });

  it('answers a job, unless it is cancelled', async () => {
    const { host, heard } = await opened();
    for (const id of [1, 2]) host.post({ type: 'startJob', id, request: { kind: 'reach' } });
    await host.deliver();
    host.post({ type: 'cancelJob', id: 1 });
    await host.settle();
    assert.deepEqual(
      heard.flatMap((message) => ('id' in message ? [[message.type, message.id]] : [])),
      [['jobDone', 2]],
    );
  });

  it('logs a malformed message', async () => {
    const { host } = await opened();
    host.post({ type: 'runCommand' } as unknown as FromWebview);
    await assert.rejects(host.deliver(), /A request from the grid failed/);
  });
});
