import type { Figures } from '../analysis/verdict/types';
import { sameBoard } from '../core/board';
import type { CellRun, LevelEdit } from '../core/edits';
import type { Level } from '../core/level';
import type { Proposals, Stripping } from '../design/types';
import type { AchievementEvent, Judged } from './achievements';

/** Follows the editing of one level, and tells what the designer did. It searches nothing itself. */
export class DesignWatch {
  private opened?: Judged;
  private latest?: Judged;
  private offer?: { readonly aid: 'repair' | 'strip'; readonly choices: readonly (readonly CellRun[])[] };

  constructor(private readonly tell: (event: AchievementEvent) => void) {}

  offered(aid: 'repair' | 'strip', found: Proposals | Stripping): void {
    this.offer = { aid, choices: 'proposals' in found ? found.proposals.map(({ runs }) => runs) : [found.runs] };
  }

  /** A gesture that has reached the file. */
  wrote(edits: readonly LevelEdit[]): void {
    const { offer } = this;
    this.offer = undefined;
    const runs = edits.find((edit) => edit.kind === 'paint')?.runs;
    if (!runs?.length) return;
    const isOffered = offer?.choices.some((choice) => choice.length === runs.length && choice.join() === runs.join());
    this.tell({ type: offer && isOffered ? offer.aid : 'stroke' });
  }

  /** `byDesigner` is false for a change that came from elsewhere, such as the disk, which starts the level afresh. */
  judged(level: Level, figures: Figures, byDesigner: boolean): void {
    const { latest: before, opened } = this;
    const after = (this.latest = { level, figures });
    if (!before || !opened || !byDesigner) this.opened = after;
    // Breaking a puzzle and taking it back makes nothing.
    else this.tell({ type: 'change', before: sameBoard(level.board, opened.level.board) ? opened : before, after });
  }
}
