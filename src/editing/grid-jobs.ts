import { JobCancelled, type JobOptions } from '../jobs/pool';
import { AIDS, type Aid } from '../protocol/aids';
import type { JobRequest } from '../protocol/from-webview';
import type { ToWebview } from '../protocol/to-webview';
import { reportFailure } from './failures';
import { latestOnly } from './latest-only';
import type { LiveLevel } from './live-level';
import type { LevelFile } from './level-file';

type Place = (level: LiveLevel) => Pick<JobOptions<unknown>, 'priority' | 'affinity'>;

/** Until the verdict is in, its worker has time for nothing else, so another one answers sooner. */
const withLevelsSearch: Place = ({ services, isSolving }) => ({
  priority: 'interactive',
  affinity: isSolving ? undefined : services.affinity,
});
const anywhere: Place = () => ({ priority: 'interactive' });
const behindTheVerdict: Place = () => ({ priority: 'aid' });

/** Where each job runs, and how urgently. */
const PLACES: Readonly<Record<JobRequest['kind'], Place>> = {
  advise: withLevelsSearch,
  playbacks: withLevelsSearch,
  idea: withLevelsSearch,
  positionMap: withLevelsSearch,
  troubles: withLevelsSearch,
  searchPath: anywhere,
  comparePaths: anywhere,
  grainRoutes: anywhere,
  searchRoute: anywhere,
  changes: behindTheVerdict,
  reach: behindTheVerdict,
  whatIf: behindTheVerdict,
  vary: behindTheVerdict,
  ...(Object.fromEntries(AIDS.map((aid) => [aid, behindTheVerdict])) as Record<Aid, Place>),
};

/** The jobs that one grid has asked for. A cancelled job sends no further message. */
export class GridJobs {
  private readonly running = new Map<number, AbortController>();

  constructor(
    private readonly level: LiveLevel,
    private readonly file: LevelFile,
    private readonly post: (message: ToWebview) => PromiseLike<unknown> | void,
  ) {}

  async start(id: number, request: JobRequest): Promise<void> {
    this.cancel(id);
    const controller = new AbortController();
    const { signal } = controller;
    this.running.set(id, controller);
    try {
      // The page draws its edits before they are written, so wait until the document has them.
      await this.file.drained();
      // In a busy window reports would pile up, and the user's next command would wait behind them all.
      const onProgress = latestOnly((progress: unknown) =>
        this.running.get(id) === controller ? this.post({ type: 'jobProgress', id, progress }) : undefined,
      );
      const result = await this.run(request, { signal, onProgress });
      if (!signal.aborted) void this.post({ type: 'jobDone', id, result });
    } catch (error) {
      if (error instanceof JobCancelled) return;
      void this.post({ type: 'jobFailed', id, reason: reportFailure(this.level.services.log, 'The search', error) });
    } finally {
      if (!signal.aborted) this.running.delete(id);
    }
  }

  cancel(id: number): void {
    this.running.get(id)?.abort();
    this.running.delete(id);
  }

  cancelAll(): void {
    for (const id of this.running.keys()) this.cancel(id);
  }

  /** Adds to a request what the page is not trusted with: the level, the budget and the verdict's win. */
  private async run(request: JobRequest, options: Omit<JobOptions<unknown>, 'priority'>): Promise<unknown> {
    if (request.kind === 'changes') {
      const input = { last: await this.file.lastVersion(), text: this.level.parsed.text, budget: this.level.budget };
      return this.level.services.pool.run('changes', input, { ...options, ...PLACES.changes(this.level) });
    }
    const { parsed, budget, analysis } = this.level;
    const { level } = parsed;
    const input = { ...request, level, board: level.board, budget, knownWin: analysis?.bestWin ?? undefined };
    return this.level.services.pool.run(request.kind, input, { ...options, ...PLACES[request.kind](this.level) });
  }
}
