import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { PlayablePack } from '../../src/game/pack';

export type PlainStorage = Pick<Storage, 'getItem' | 'setItem'>;

export const SAVED_PROGRESS = v.object({
  version: v.literal(1),
  /** The best for each level won, by its path. A damaged entry costs only its own stars. */
  stars: v.record(v.string(), v.fallback(v.picklist([0, 1, 2, 3]), 0)),
  muted: v.fallback(v.boolean(), false),
});

/** What one pack keeps in the browser. Where the browser refuses, it is kept until the page is closed. */
export class PackStore {
  readonly isKept = signal(true);
  private readonly prefix: string;

  constructor(
    private readonly storage: () => PlainStorage,
    { id, title, author }: PlayablePack,
  ) {
    this.prefix = `grainfall/${id ?? JSON.stringify([title, author])}/`;
    this.use((storage) => storage.setItem('grainfall', '1'));
  }

  /** What cannot be read is copied aside, since the next write would replace it. */
  read<Value>(name: string, check: (stored: unknown) => Value): Value | undefined {
    const text = this.use((storage) => storage.getItem(this.prefix + name));
    if (!text) return undefined;
    try {
      return check(JSON.parse(text));
    } catch {
      this.use((storage) => storage.setItem(`${this.prefix}${name}.unread`, text));
      return undefined;
    }
  }

  write(name: string, value: unknown): void {
    this.use((storage) => storage.setItem(this.prefix + name, JSON.stringify(value)));
  }

  /** In a sandboxed frame even naming the storage throws; elsewhere it may be full. */
  private use<Result>(action: (storage: PlainStorage) => Result): Result | undefined {
    try {
      return action(this.storage());
    } catch {
      this.isKept.value = false;
      return undefined;
    }
  }
}
