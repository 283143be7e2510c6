import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Mocha from 'mocha';

/** VS Code calls this in the extension host. scripts/lib/host-suite.mjs puts the tests and options beside it. */
export async function run(): Promise<void> {
  const options = JSON.parse(readFileSync(join(__dirname, 'options.json'), 'utf8'));
  const mocha = new Mocha({ timeout: 150_000, failZero: true, forbidOnly: true, forbidPending: true, ...options });
  mocha.addFile(join(__dirname, 'tests.js'));
  const failures = await new Promise<number>((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`${failures} failed in the extension host.`);
}
