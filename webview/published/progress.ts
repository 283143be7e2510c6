import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Stars } from '../../src/game/view';
import { SAVED_PROGRESS, type PackStore } from './pack-store';

/** A player's stars in one pack. Each write first takes in what another tab has stored. */
export class PackProgress {
  /** By path. It keeps those of levels that this edition lacks. */
  readonly stars = signal<ReadonlyMap<string, Stars>>(new Map());
  readonly muted = signal(false);

  constructor(private readonly store: PackStore) {
    this.muted.value = this.takeStored() ?? false;
  }

  starsOf(path: string): Stars {
    return this.stars.value.get(path) ?? 0;
  }

  win(path: string, stars: Stars): void {
    this.raise(path, stars);
    this.save();
  }

  toggleSound(): void {
    this.muted.value = !this.muted.value;
    this.save();
  }

  private raise(path: string, stars: Stars): void {
    const best = this.stars.peek();
    if (stars > (best.get(path) ?? 0)) this.stars.value = new Map(best).set(path, stars);
  }

  /** Returns the stored mute. */
  private takeStored(): boolean | undefined {
    const stored = this.store.read('progress', (value) => v.parse(SAVED_PROGRESS, value));
    for (const [path, stars] of Object.entries(stored?.stars ?? {})) this.raise(path, stars);
    return stored?.muted;
  }

  private save(): void {
    this.takeStored();
    this.store.write('progress', {
      version: 1,
      stars: Object.fromEntries(this.stars.peek()),
      muted: this.muted.peek(),
    });
  }
}
