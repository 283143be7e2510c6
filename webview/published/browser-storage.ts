import { signal } from '@preact/signals';
import type { PlayerStorage } from '../pack-player/storage';

export type PlainStorage = Pick<Storage, 'getItem' | 'setItem'>;

/** What one pack keeps in the browser. What the browser refuses is kept until the page is closed. */
export class BrowserStorage implements PlayerStorage {
  readonly isKept = signal(true);
  private readonly refused = new Map<string, string>();

  /** `storage` may throw. */
  constructor(
    private readonly storage: () => PlainStorage,
    private readonly id: string,
  ) {
    this.use((storage) => storage.setItem('grainfall', '1'));
  }

  /** Text that is not JSON comes back as it is, for its reader to refuse. */
  get(name: string): unknown {
    const text = this.refused.get(name) ?? this.use((storage) => storage.getItem(this.keyOf(name)));
    try {
      return text ? JSON.parse(text) : undefined;
    } catch {
      return text;
    }
  }

  set(name: string, value: unknown): void {
    const text = JSON.stringify(value);
    this.refused.set(name, text);
    this.use((storage) => {
      storage.setItem(this.keyOf(name), text);
      this.refused.delete(name);
    });
  }

  private keyOf(name: string): string {
    return `grainfall/${this.id}/${name}`;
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
