import * as vscode from 'vscode';
import type { LevelEdit } from '../../core/edits';
import { sentences } from '../../core/words';
import type { Proposals, Stripping } from '../../design/types';
import { achievementNews, award, type AchievementEvent } from '../../game/achievements';
import { DesignWatch } from '../../game/design-watch';
import type { ProgressStore } from '../../game/progress-store';
import type { JobRequest } from '../../protocol/from-webview';
import type { ToWebview } from '../../protocol/to-webview';
import type { OpenLevel } from '../documents/open-level';
import type { OpenLevels } from '../documents/open-levels';

const MESSAGE_MS = 8000;
const UNSAVED_MARK_MS = 250;

interface Watched {
  readonly watch: DesignWatch;
  judgedVersion?: number;
  aidJob?: { readonly id: number; readonly aid: 'repair' | 'strip' };
}

/** Earns the achievements for designing from what the editor does anyway, and tells of them in the status bar. */
export class DesignObserver implements vscode.Disposable {
  private readonly watched = new WeakMap<OpenLevel, Watched>();
  /** The last version of each document that was made in this window. */
  private readonly lastEdited = new WeakMap<vscode.TextDocument, number>();
  private readonly subscription: vscode.Disposable;

  constructor(
    private readonly store: ProgressStore,
    levels: OpenLevels,
  ) {
    this.subscription = vscode.Disposable.from(
      levels.onDidChange((level) => this.follow(level)),
      vscode.workspace.onDidChangeTextDocument(({ document, reason }) => {
        // Undo may lead back to the saved text.
        if (document.isDirty || reason !== undefined) this.lastEdited.set(document, document.version);
      }),
    );
  }

  did(event: AchievementEvent): void {
    const news = award(this.store, event).map(achievementNews);
    if (news.length > 0) vscode.window.setStatusBarMessage(`$(star-full) ${sentences(...news)}`, MESSAGE_MS);
  }

  wrote(level: OpenLevel, edits: readonly LevelEdit[]): void {
    this.of(level).watch.wrote(edits);
  }

  startedJob(level: OpenLevel, id: number, { kind }: JobRequest): void {
    const watched = this.of(level);
    if (kind === 'repair' || kind === 'strip') watched.aidJob = { id, aid: kind };
    // Ids start again with each page.
    else if (watched.aidJob?.id === id) watched.aidJob = undefined;
  }

  /** Sees what an aid offers on its way to the grid. */
  answered(level: OpenLevel, message: ToWebview): void {
    const { aidJob, watch } = this.of(level);
    if ((message.type !== 'jobProgress' && message.type !== 'jobDone') || message.id !== aidJob?.id) return;
    watch.offered(
      aidJob.aid,
      (message.type === 'jobDone' ? message.result : message.progress) as Proposals | Stripping,
    );
  }

  dispose(): void {
    this.subscription.dispose();
  }

  private of(level: OpenLevel): Watched {
    const watched = this.watched.get(level) ?? { watch: new DesignWatch((event) => this.did(event)) };
    this.watched.set(level, watched);
    return watched;
  }

  private follow(level: OpenLevel): void {
    const watched = this.of(level);
    const { analysis, parsed, version, document } = level;
    if (version === watched.judgedVersion || !parsed.valid || !analysis || analysis.search === 'searching') return;
    watched.judgedVersion = version;
    // A document is marked unsaved a moment after its first change. One reloaded from disk never is.
    setTimeout(() => {
      watched.watch.judged(parsed.level, analysis, (this.lastEdited.get(document) ?? 0) >= version);
    }, UNSAVED_MARK_MS);
  }
}
