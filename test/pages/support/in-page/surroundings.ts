import { browserAdapter } from '../../../../src/jobs/browser-adapter';
import { Pool } from '../../../../src/jobs/pool';

/** What the test passed as `given` when it opened this page. */
export function given<Given>(): Given {
  return Reflect.get(globalThis, 'given');
}

/** Real workers, as the extension has in a browser. */
export function workerPool() {
  const readScript = async () => new Uint8Array(await (await fetch('worker.js')).arrayBuffer());
  return new Pool(browserAdapter(readScript), 2);
}
