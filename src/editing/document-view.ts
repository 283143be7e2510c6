import { notesOn } from '../analysis/verdict/notes';
import type { Board } from '../core/board';
import { runsBetween } from '../core/edits';
import type { DocumentView } from '../protocol/to-webview';
import type { LiveLevel } from './live-level';
import { readOnlyReason, type LevelFile } from './level-file';

/** A run costs about as much to send as this many cells of a whole board. */
const CELLS_PER_RUN = 8;
const FEW_RUNS = 1000;

function boardUpdate(board: Board, sent: Board | undefined): DocumentView['board'] {
  if (sent?.width !== board.width || sent.height !== board.height) return board;
  const changes = runsBetween(sent, board);
  return changes.length > Math.max(FEW_RUNS, board.cells.length / CELLS_PER_RUN) ? board : { changes };
}

/** The document, for a page that was last sent the given board. */
export function documentView(level: LiveLevel, file: LevelFile, sent: Board | undefined): DocumentView {
  const { state, typedHeader, problems } = level.parsed;
  const { board, ...header } = level.parsed.level;
  return {
    version: level.version,
    name: file.name,
    state,
    readOnly: readOnlyReason(level, file),
    board: boardUpdate(board, sent),
    header,
    typedHeader,
    problems,
    notes: state === 'sound' ? notesOn(board) : [],
  };
}
