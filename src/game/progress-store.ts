import { merged, NO_PROGRESS, readProgress, withGain, type Gain, type Progress } from './progress';

/** Where progress is kept. VS Code's global state has this shape. */
export interface ProgressStorage {
  get(key: string): unknown;
  update(key: string, value: unknown): PromiseLike<void>;
  setKeysForSync?(keys: readonly string[]): void;
}

export interface StoreReports {
  /** Once for each fault that makes it leave a stored value alone. */
  keptAside(fault: string, stored: unknown): void;
  saveFailed(error: unknown): void;
}

/** Settings Sync replaces the first whole, even while no window is open, so each machine keeps its own copy too. */
const EDITOR_KEYS = ['progress', 'localProgress'];

/** One window's progress. Every write merges with what is stored, and none replaces a value that cannot be read. */
export class ProgressStore {
  private progress = NO_PROGRESS;
  private readonly listeners = new Set<() => void>();
  private readonly reported = new Set<string>();

  constructor(
    private readonly storage: ProgressStorage,
    private readonly reports: StoreReports,
    private readonly keys = EDITOR_KEYS,
  ) {
    this.refresh();
  }

  get current(): Progress {
    return this.progress;
  }

  onChange(listener: () => void): { dispose(): void } {
    this.listeners.add(listener);
    return { dispose: () => void this.listeners.delete(listener) };
  }

  /** Takes in what other windows and machines have stored, and puts back what they wrote over. */
  refresh(): void {
    this.change((progress) => progress);
  }

  add(gain: Gain): void {
    this.change((progress) => withGain(progress, gain));
  }

  /** Takes in another copy, with its resets. */
  merge(copy: Progress): void {
    this.change((progress) => merged(progress, copy));
  }

  reset(): void {
    this.change(({ resets }) => ({ ...NO_PROGRESS, resets: resets + 1 }));
  }

  private change(changed: (progress: Progress) => Progress): void {
    const before = JSON.stringify(this.progress);
    const places = this.keys.map((key) => this.placeFor(key));
    this.progress = changed(places.flatMap(({ copies }) => copies).reduce(merged, this.progress));
    const after = JSON.stringify(this.progress);
    this.storage.setKeysForSync?.([...new Set([this.keys[0], places[0].key])]);
    for (const { key } of places) {
      if (JSON.stringify(this.storage.get(key) ?? NO_PROGRESS) === after) continue;
      this.storage.update(key, this.progress).then(undefined, (error) => this.reports.saveFailed(error));
    }
    if (after !== before) for (const listener of this.listeners) listener();
  }

  /** Of `name`, `name.2`, `name.3`…, the first key that may be written, and all the progress that they hold. */
  private placeFor(name: string): { key: string; copies: Progress[] } {
    const copies: Progress[] = [];
    let writable: string | undefined;
    for (let number = 1; ; number++) {
      const key = number === 1 ? name : `${name}.${number}`;
      const stored = this.storage.get(key);
      if (stored === undefined) return { key: writable ?? key, copies };
      const reading = readProgress(stored);
      if (reading.progress) {
        copies.push(reading.progress);
        writable ??= key;
      } else if (!this.reported.has(reading.fault)) {
        this.reported.add(reading.fault);
        this.reports.keptAside(reading.fault, stored);
      }
    }
  }
}
