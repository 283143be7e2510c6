import * as vscode from 'vscode';
import type { Advice } from '../../analysis/playback/types';
import { DEFAULT_BUDGET } from '../../analysis/verdict/types';
import type { Level } from '../../core/level';
import { dateAt } from '../../game/daily';
import type { World } from '../../game/session';
import type { Pool } from '../../jobs/pool';

/** The clock, the workers and the dialogue that one panel's game uses. */
export class PanelWorld implements World, vscode.Disposable {
  private readonly closing = new AbortController();
  private floorJob?: AbortController;
  private lastDaily?: { readonly date: string; readonly text: Promise<string> };

  constructor(private readonly pool: Pool) {}

  today(): string {
    return dateAt(Date.now());
  }

  uniqueId(): string {
    return crypto.getRandomValues(new Uint32Array(2)).join('-');
  }

  daily(date: string): Promise<string> {
    if (this.lastDaily?.date !== date) {
      const text = this.pool.run('daily', { date }, { priority: 'interactive', signal: this.closing.signal });
      text.catch(() => (this.lastDaily = undefined));
      this.lastDaily = { date, text };
    }
    return this.lastDaily.text;
  }

  floor(seed: string, floor: number): Promise<string> {
    this.dropFloor();
    const { signal } = (this.floorJob = new AbortController());
    return this.pool.run('towerFloor', { seed, floor }, { priority: 'interactive', signal });
  }

  dropFloor(): void {
    this.floorJob?.abort();
  }

  advise(level: Level, moves: string): Promise<Advice> {
    const input = { level, moves, budget: DEFAULT_BUDGET };
    return this.pool.run('advise', input, { priority: 'interactive', signal: this.closing.signal });
  }

  async confirmReset(): Promise<boolean> {
    const detail = 'Stars, sand-clocks, dailies, the best floor and achievements go, on every machine that syncs.';
    const question = 'Clear all Grainfall progress?';
    return (await vscode.window.showWarningMessage(question, { modal: true, detail }, 'Clear Progress')) !== undefined;
  }

  dispose(): void {
    this.dropFloor();
    this.closing.abort();
  }
}
