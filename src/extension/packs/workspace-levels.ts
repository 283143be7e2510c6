import * as vscode from 'vscode';
import type { LevelCheck, LevelReport } from '../../packs/types';
import { reportFailure } from '../../editing/failures';
import type { Services } from '../services';
import { SOLVER_SECTION } from '../workbench/settings';
import { Catalogue } from './catalogue';
import { isIn } from './folders';
import { LevelFiles } from './level-files';
import { sourceOf } from './source';

/** Whoever draws a thousand levels hears of them no more often than this. */
const NEWS_INTERVAL_MS = 250;
const NOT_READ: LevelCheck<LevelReport> = { state: 'solving' };

/** The workspace's levels, and the verdicts on those that someone has asked about. Keys are addresses. */
export class WorkspaceLevels implements vscode.Disposable {
  private readonly files: LevelFiles;
  private readonly catalogue: Catalogue;
  /** Folders whose levels are kept solved. */
  private readonly followed = new Map<string, vscode.Uri>();
  private followsAll = false;
  private listed?: Promise<void>;
  private readonly news = new Set<string>();
  private timer?: ReturnType<typeof setTimeout>;
  private readonly changed = new vscode.EventEmitter<readonly string[]>();
  /** Levels that have come, gone or been looked at again. */
  readonly onDidChange = this.changed.event;
  private readonly subscriptions: vscode.Disposable;

  constructor({ pool, levels, log }: Services) {
    this.catalogue = new Catalogue({
      pool,
      read: (key) => sourceOf(levels, this.all.get(key) ?? vscode.Uri.parse(key)),
      changed: (key) => this.announce(key),
      failed: (error) => reportFailure(log, 'The search', error),
    });
    this.files = new LevelFiles(log, (key) => this.update(key));
    this.subscriptions = vscode.Disposable.from(
      this.files,
      this.changed,
      levels.onDidChange(({ document: { uri } }) => this.all.has(uri.toString()) && this.update(uri.toString())),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (![SOLVER_SECTION, 'files.encoding'].some((section) => event.affectsConfiguration(section))) return;
        for (const key of this.all.keys()) this.update(key);
      }),
    );
  }

  get all(): ReadonlyMap<string, vscode.Uri> {
    return this.files.all;
  }

  checkOf(key: string): LevelCheck<LevelReport> {
    return this.catalogue.get(key) ?? NOT_READ;
  }

  isSettled(key: string): boolean {
    return this.catalogue.isSettled(key);
  }

  /** Ends once `all` has been filled. It solves nothing. */
  list(): Promise<void> {
    return (this.listed ??= this.files.listAll());
  }

  /** From now on keeps a folder's levels solved, or every level. It takes up again whatever was stopped there. */
  async follow(folder?: vscode.Uri): Promise<void> {
    await this.list();
    if (folder) this.followed.set(folder.toString(), folder);
    else this.followsAll = true;
    const keys = [...this.all].filter(([, uri]) => !folder || isIn(folder, uri)).map(([key]) => key);
    if (folder) this.catalogue.prefer(keys);
    for (const key of keys) if ((this.catalogue.get(key)?.state ?? 'stopped') === 'stopped') this.update(key);
  }

  /** As `follow`, but lists and reads everything afresh, in case a change went unreported. */
  followAfresh(): Promise<void> {
    this.followsAll = true;
    return (this.listed = this.files.listAll());
  }

  /** These are solved first, in this order. */
  prefer(keys: readonly string[]): void {
    this.catalogue.prefer(keys);
  }

  stop(): void {
    this.catalogue.stop();
  }

  /** Tells the news now. */
  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const keys = [...this.news];
    this.news.clear();
    if (keys.length > 0) this.changed.fire(keys);
  }

  dispose(): void {
    this.subscriptions.dispose();
    this.stop();
    clearTimeout(this.timer);
  }

  private update(key: string): void {
    const uri = this.all.get(key);
    if (!uri) return this.catalogue.remove(key);
    // A new level is news before it has been read.
    if (!this.catalogue.get(key)) this.announce(key);
    if (this.followsAll || [...this.followed.values()].some((folder) => isIn(folder, uri))) this.catalogue.refresh(key);
  }

  private announce(key: string): void {
    this.news.add(key);
    this.timer ??= setTimeout(() => this.flush(), NEWS_INTERVAL_MS);
  }
}
