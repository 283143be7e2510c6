import { notesOn } from '../../analysis/verdict/notes';
import type { Board } from '../../core/board';
import { runsBetween } from '../../core/edits';
import type { DocumentView } from '../../protocol/to-webview';
import { fileName } from '../workbench/files';
import type { OpenLevel } from '../documents/open-level';
import { readOnlyReason } from './read-only';

/** A run costs about as much to send as this many cells of a whole board. */
const CELLS_PER_RUN = 8;
const FEW_RUNS = 1000;

function boardUpdate(board: Board, sent: Board | undefined): DocumentView['board'] {
  if (sent?.width !== board.width || sent.height !== board.height) return board;
  const changes = runsBetween(sent, board);
  return changes.length > Math.max(FEW_RUNS, board.cells.length / CELLS_PER_RUN) ? board : { changes };
}

/** The document, for a page that was last sent the given board. */
export function documentView(level: OpenLevel, sent: Board | undefined): DocumentView {
  const { state, typedHeader, problems } = level.parsed;
  const { board, ...header } = level.parsed.level;
  return {
    version: level.version,
    name: fileName(level.document.uri),
    state,
    readOnly: readOnlyReason(level),
    board: boardUpdate(board, sent),
    header,
    typedHeader,
    problems,
    notes: state === 'sound' ? notesOn(board) : [],
  };
}
