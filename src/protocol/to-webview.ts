import type { Analysis } from '../analysis/verdict/types';
import type { Board } from '../core/board';
import type { CellRun } from '../core/edits';
import type { Point } from '../core/geometry';
import type { HeaderKey, Level } from '../core/level';
import type { LevelDiagnostic } from '../core/diagnostic';
import type { Problem } from '../format/types';
import type { Aid } from './aids';
import type { PlaytestsView } from './playtests';

/** What a grid shows of its document. */
export interface DocumentView {
  readonly version: number;
  /** The file's name, without its folder. */
  readonly name: string;
  /** `empty` has no rows yet, and a resize makes them. `broken` has an error, and is never written to. */
  readonly state: 'sound' | 'empty' | 'broken';
  /** Why the grid may not write to the file, in words. */
  readonly readOnly?: string;
  /** The whole board, or how it differs from the one last sent. A broken file gives what could be read of it. */
  readonly board: Board | { readonly changes: readonly CellRun[] };
  readonly header: Omit<Level, 'board'>;
  /** The header's values as they are typed. */
  readonly typedHeader: Partial<Record<HeaderKey, string>>;
  /** What is wrong with the text. */
  readonly problems: readonly Problem[];
  /** What can be said of the board without a search. */
  readonly notes: readonly LevelDiagnostic[];
}

/** Something that a command asks a grid to show. */
export type GridAction =
  /** `playback` is the id of a `Playback`. */
  | { readonly kind: 'watch'; readonly playback: string }
  | { readonly kind: 'play' }
  /** The players' routes, on the map of positions. */
  | { readonly kind: 'playtests' }
  | { readonly kind: 'pathLab' }
  | { readonly kind: 'aid'; readonly aid: Aid }
  | { readonly kind: 'variations' }
  | { readonly kind: 'toggleWhatIf' }
  | { readonly kind: 'showChanges' }
  /** The file was saved or committed. */
  | { readonly kind: 'refreshChanges' }
  | { readonly kind: 'previewPath' }
  | { readonly kind: 'revealCell'; readonly cell: Point };

/** The settings that a page follows. */
export interface PageSettings {
  readonly fallSpeed: number;
}

export type ToWebview =
  /** `settled` is the id of the last edit of this grid that the document holds or has refused; 0 for none. */
  | { readonly type: 'document'; readonly document: DocumentView; readonly settled: number }
  | { readonly type: 'editRefused'; readonly id: number; readonly reason: string }
  /** Progress too: see `Analysis.search`. */
  | { readonly type: 'analysis'; readonly version: number; readonly analysis: Analysis }
  /** The search for this version was cancelled, or failed. */
  | { readonly type: 'analysisStopped'; readonly version: number; readonly reason: string }
  | { readonly type: 'playtests'; readonly playtests: PlaytestsView }
  | { readonly type: 'settings'; readonly settings: PageSettings }
  | { readonly type: 'action'; readonly action: GridAction }
  | { readonly type: 'jobProgress'; readonly id: number; readonly progress: unknown }
  | { readonly type: 'jobDone'; readonly id: number; readonly result: unknown }
  | { readonly type: 'jobFailed'; readonly id: number; readonly reason: string };
