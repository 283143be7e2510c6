import type { ReadonlySignal } from '@preact/signals';

/** What a host keeps for the player of one pack. Values are JSON. */
export interface PlayerStorage {
  /** False where it lasts only until the page is closed. */
  readonly isKept: ReadonlySignal<boolean>;
  get(name: string): unknown;
  set(name: string, value: unknown): void;
}
