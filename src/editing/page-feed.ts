import type { Analysis } from '../analysis/verdict/types';
import type { Board } from '../core/board';
import type { ToWebview } from '../protocol/to-webview';
import type { LiveLevel } from './live-level';
import { documentView } from './document-view';
import type { LevelFile } from './level-file';

interface Sent {
  readonly version: number;
  readonly settled: number;
  readonly board: Board;
  readonly analysis?: Analysis;
  readonly stopped?: string;
}

/** Tells one loading of a page whatever it does not yet know of its level. */
export class PageFeed {
  private sent?: Sent;
  private settled = 0;
  private isWriting = false;

  constructor(
    private readonly level: LiveLevel,
    private readonly file: LevelFile,
    private readonly post: (message: ToWebview) => void,
  ) {}

  /** Keeps silent while the page's edit is written, so that it hears of the new board and of the edit's end at once. */
  async settle(id: number, write: () => Promise<void>): Promise<void> {
    this.isWriting = true;
    try {
      await write();
    } finally {
      this.isWriting = false;
      this.settled = id;
    }
  }

  /** The next update will hold everything. */
  forget(): void {
    this.sent = undefined;
  }

  update(): void {
    if (this.isWriting) return;
    const { sent, settled, level } = this;
    const { version, analysis, stopped } = level;
    const isNewVersion = sent?.version !== version;
    if (isNewVersion || sent.settled !== settled) {
      this.post({ type: 'document', document: documentView(level, this.file, sent?.board), settled });
    }
    if (analysis && (isNewVersion || sent.analysis !== analysis)) this.post({ type: 'analysis', version, analysis });
    if (stopped !== undefined && (isNewVersion || sent.stopped !== stopped)) {
      this.post({ type: 'analysisStopped', version, reason: stopped });
    }
    this.sent = { version, settled, board: level.parsed.level.board, analysis, stopped };
  }
}
