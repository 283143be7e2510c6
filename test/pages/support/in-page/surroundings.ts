import { speak } from '../../../../src/core/language';
import { browserAdapter } from '../../../../src/jobs/browser-adapter';
import { Pool } from '../../../../src/jobs/pool';
import { embeddedLanguage } from '../../../../webview/host/language';

// What stands in for the extension starts before the page does.
speak(embeddedLanguage());

/** What the test passed as `given` when it opened this page. */
export function given<Given>(): Given {
  return Reflect.get(globalThis, 'given');
}

/** Real workers, as the extension has in a browser. The page is not at rest while one has a job. */
export function workerPool() {
  const readScript = async () => new Uint8Array(await (await fetch('worker.js')).arrayBuffer());
  const pool = new Pool(browserAdapter(readScript), 2);
  const run = pool.run.bind(pool);
  pool.run = (...job) => pending.during(run(...job));
  return pool;
}
