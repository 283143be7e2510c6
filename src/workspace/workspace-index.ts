import pLimit from 'p-limit';
import { foldersAbove } from '../format/pack-order';
import { isLevelName, listPack, type PackDisk } from '../packs/reading';
import type { LevelCheck, LevelReport } from '../packs/types';
import { Checker, type CheckerHost } from './checker';
import { VerdictCache } from './verdicts';

/** Changes come in bursts, as from a checkout. */
const GATHER_MS = 50;
/** Listeners are called at most this often, since each may redraw a thousand levels. */
const NEWS_INTERVAL_MS = 250;
const NOT_READ: LevelCheck<LevelReport> = { state: 'solving' };

/** Its `toString` gives the key by which the index knows a file. */
interface Address {
  readonly path: string;
  toString(): string;
}

export interface IndexHost<Uri> extends Omit<CheckerHost, 'changed'> {
  roots(): readonly Uri[];
  diskAt(root: Uri): PackDisk;
  join(folder: Uri, path: string): Uri;
  /** The reverse of `join`. Undefined for what is outside the folder. */
  pathFrom(folder: Uri, uri: Uri): string | undefined;
  /** From now on, changes to files are to be passed to `touch`. */
  watch(): void;
  later(milliseconds: number, run: () => void): void;
  listingFailed(cause: unknown): void;
}

/** The workspace's levels, and the verdicts on them. Nothing is listed, watched or solved until it is asked for. */
export class WorkspaceIndex<Uri extends Address> {
  readonly verdicts: VerdictCache;
  /** Public so that a caller can stop the checks, or choose which go first. */
  readonly checker: Checker;
  private readonly levels = new Map<string, Uri>();
  /** Every folder that has held a level. */
  private readonly folders = new Set<string>();
  /** Folders whose levels are kept solved. Undefined stands for the whole workspace. */
  private readonly followed = new Map<string | undefined, Uri | undefined>();
  private readonly touched: Uri[] = [];
  private readonly news = new Set<string>();
  private readonly listeners = new Set<(keys: readonly string[]) => void>();
  /** One listing at a time, so that the last is the one that stands. */
  private readonly inTurn = pLimit(1);
  private listed?: Promise<void>;

  constructor(private readonly host: IndexHost<Uri>) {
    this.verdicts = new VerdictCache(host.pool);
    this.checker = new Checker({ ...host, changed: (key) => this.announce(key) }, this.verdicts);
  }

  /** By key. Empty until `list` has ended. */
  get all(): ReadonlyMap<string, Uri> {
    return this.levels;
  }

  checkOf(key: string): LevelCheck<LevelReport> {
    return this.checker.get(key) ?? NOT_READ;
  }

  /** Tells of levels that have come, gone or been read again. */
  onDidChange(listener: (keys: readonly string[]) => void): { dispose(): void } {
    this.listeners.add(listener);
    return { dispose: () => this.listeners.delete(listener) };
  }

  /** Ends once `all` has been filled. It solves nothing. */
  list(): Promise<void> {
    this.host.watch();
    return (this.listed ??= this.relist());
  }

  /** From now on keeps a folder's levels solved, or every level. It takes up again whatever was stopped there. */
  async follow(folder?: Uri): Promise<void> {
    await this.list();
    this.followed.set(folder?.toString(), folder);
    const keys = [...this.levels].filter(([, uri]) => this.isIn(folder, uri)).map(([key]) => key);
    if (folder) this.checker.prefer(keys);
    for (const key of keys) if ((this.checker.get(key)?.state ?? 'stopped') === 'stopped') this.reread(key);
  }

  /** Follows every level, listed and read afresh in case a change went unreported. */
  followAfresh(): Promise<void> {
    this.followed.set(undefined, undefined);
    this.listed = undefined;
    return this.list();
  }

  /** A file or folder has changed on disk. Unless it `isNew`, it matters only if it is or has held a level. */
  touch(uri: Uri, isNew: boolean): void {
    if (!this.listed || !(isNew || isLevelName(uri.path) || this.folders.has(uri.toString()))) return;
    if (this.touched.push(uri) === 1) this.host.later(GATHER_MS, () => void this.relist(this.touched.splice(0)));
  }

  rootsChanged(): void {
    if (this.listed) void this.relist();
  }

  /** A level's text or budget may be new. Any other key is ignored. */
  reread(key: string): void {
    const uri = this.levels.get(key);
    if (!uri) return;
    // A new level is listed at once, before it has been read.
    if (!this.checker.get(key)) this.announce(key);
    if ([...this.followed.values()].some((folder) => this.isIn(folder, uri))) this.checker.refresh(key);
  }

  /** Calls the listeners now with the changes that are waiting. */
  flush(): void {
    const keys = [...this.news];
    this.news.clear();
    if (keys.length > 0) for (const listener of [...this.listeners]) listener(keys);
  }

  dispose(): void {
    this.listeners.clear();
    this.followed.clear();
    this.checker.stop();
  }

  private isIn(folder: Uri | undefined, uri: Uri): boolean {
    return !folder || this.host.pathFrom(folder, uri) !== undefined;
  }

  /** Lists some places, or everything, and forgets the levels that are no longer there. */
  private relist(places?: readonly Uri[]): Promise<void> {
    const { host } = this;
    return this.inTurn(async () => {
      const gone = new Set(places ? [] : this.levels.keys());
      const found = new Map<string, Uri>();
      for (const root of host.roots()) {
        const under = new Set(places?.flatMap((uri) => host.pathFrom(root, uri) ?? []) ?? ['']);
        if (under.size === 0) continue;
        for (const [key, uri] of this.levels) {
          const path = host.pathFrom(root, uri);
          if (path && [path, ...foldersAbove([path])].some((each) => under.has(each))) gone.add(key);
        }
        const { levels, faults } = await listPack(host.diskAt(root), { under });
        for (const fault of faults) host.listingFailed(fault);
        for (const uri of levels.map((path) => host.join(root, path))) found.set(uri.toString(), uri);
        for (const path of foldersAbove(levels)) this.folders.add(host.join(root, path).toString());
      }
      for (const key of gone) if (!found.has(key) && this.levels.delete(key)) this.checker.remove(key);
      for (const [key, uri] of found) {
        this.levels.set(key, uri);
        this.reread(key);
      }
    }).catch((error: unknown) => host.listingFailed(error));
  }

  private announce(key: string): void {
    if (this.news.size === 0) this.host.later(NEWS_INTERVAL_MS, () => this.flush());
    this.news.add(key);
  }
}
