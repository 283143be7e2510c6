import { firstError, parseLevel } from '../../src/format/parse';
import { printRows } from '../../src/format/print';
import { filledBoard } from '../../src/core/board';
import { runsBetween } from '../../src/core/edits';
import { looksLikeShareCode } from '../../src/format/share';
import { post } from '../host';
import { board, edit, file } from '../level/document';
import { isTextField } from '../ui/focus';
import { notify } from '../ui/notices';
import { cutOut } from './draft';
import { holdStamp, tool } from './hand';
import { clearArea, select, selection } from './selection';

/** Hands the selection, as `.gfl` rows, to whatever writes the clipboard. */
export function copySelection(write: (rows: string) => unknown, andClear: boolean): void {
  const area = selection.value;
  if (!area) return notify('Select some cells first: R is the select tool, and Ctrl+A takes them all.');
  write(printRows(cutOut(board.value, area)));
  if (andClear) clearArea(area);
}

/** As in Tiled, what is pasted becomes the stamp in hand, so that it is seen before it lands. */
export function pasteText(text: string): void {
  if (looksLikeShareCode(text)) return post({ type: 'importShareCode', code: text });
  const { level, problems, valid } = parseLevel(text);
  if (!valid) {
    const cause = firstError(problems) ?? '';
    return notify(`The clipboard does not hold rows of a level. ${cause}`, 'error');
  }
  const { width, height } = level.board;
  if (file.value?.state === 'empty') {
    const runs = runsBetween(filledBoard(level.board), level.board);
    edit({ kind: 'resize', left: 0, top: 0, right: width, bottom: height }, { kind: 'paint', runs });
    return;
  }
  select(undefined);
  holdStamp(level.board);
  tool.value = 'brush';
  notify(`Pasted ${width} × ${height} cells as the stamp. Click or press Enter to put them down.`);
}

/** Cut, copy and paste come as the page's own events, so VS Code's keys and menus for them all work. */
export function followClipboard(): () => void {
  const listening = new AbortController();
  const on = (type: 'cut' | 'copy' | 'paste', handle: (data: DataTransfer) => void): void => {
    const listener = (event: ClipboardEvent): void => {
      const copiesWords = type === 'copy' && !selection.value && getSelection()?.isCollapsed === false;
      if (!event.clipboardData || isTextField(document.activeElement) || copiesWords) return;
      event.preventDefault();
      handle(event.clipboardData);
    };
    document.addEventListener(type, listener, { signal: listening.signal });
  };
  on('copy', (data) => copySelection((rows) => data.setData('text/plain', rows), false));
  on('cut', (data) => copySelection((rows) => data.setData('text/plain', rows), true));
  on('paste', (data) => pasteText(data.getData('text/plain')));
  return () => listening.abort();
}
