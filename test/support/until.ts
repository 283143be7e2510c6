// Waiting with no clock: whatever a test drives calls `happened` at each event, and conditions are looked at again then.
import { EventEmitter, once } from 'node:events';

const events = new EventEmitter();

export function happened(): void {
  events.emit('event');
}

export async function until(isSo: () => unknown): Promise<void> {
  while (!isSo()) await once(events, 'event');
}
