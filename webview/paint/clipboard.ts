import * as l10n from '@vscode/l10n';
import { filledBoard } from '../../src/core/board';
import { runsBetween, type LevelEdit } from '../../src/core/edits';
import { HEADER_KEYS } from '../../src/core/level';
import { sentences } from '../../src/core/words';
import { firstError, parseLevel } from '../../src/format/parse';
import { printRows } from '../../src/format/print';
import { looksLikeShareCode } from '../../src/format/share';
import { isTextField } from '../host/focus';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';
import { cutOut } from './draft';
import type { InHand } from './hand';
import type { Selection } from './selection';

export class CellClipboard {
  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
    private readonly hand: InHand,
    private readonly selection: Selection,
  ) {}

  /** Hands the selection, as `.gfl` rows, to whatever writes the clipboard. */
  copySelection(write: (rows: string) => unknown, andClear: boolean): void {
    const area = this.selection.area.value;
    if (!area)
      return this.page.notify(l10n.t('Select some cells first: R is the select tool, and Ctrl+A takes them all.'));
    write(printRows(cutOut(this.level.board.value, area)));
    if (andClear) this.selection.cut(area);
  }

  /** As in Tiled, what is pasted becomes the stamp in hand, so that it is seen before it lands. */
  pasteText(text: string): void {
    if (looksLikeShareCode(text)) return this.page.post({ type: 'importShareCode', code: text });
    const { level, problems, valid, typedHeader } = parseLevel(text);
    if (!valid) {
      return this.page.notify(
        sentences(l10n.t('The clipboard does not hold rows of a level.'), firstError(problems)),
        'error',
      );
    }
    const { width, height } = level.board;
    if (this.level.file.value?.state === 'empty') {
      const runs = runsBetween(filledBoard(level.board), level.board);
      const header = HEADER_KEYS.flatMap((key): LevelEdit[] => {
        const value = typedHeader[key];
        return value === undefined ? [] : [{ kind: 'header', key, value }];
      });
      this.level.send({
        edits: [{ kind: 'resize', left: 0, top: 0, right: width, bottom: height }, { kind: 'paint', runs }, ...header],
        pasted: text,
      });
      return;
    }
    this.selection.select(undefined);
    this.selection.holdPasted(level.board);
    this.hand.tool.value = 'brush';
    this.page.notify(
      l10n.t('Pasted {0} × {1} cells as the stamp. Click or press Enter to put them down.', width, height),
    );
  }

  /** Cut, copy and paste come as the page's own events, so VS Code's keys and menus for them all work. */
  followClipboard(): () => void {
    const listening = new AbortController();
    const on = (type: 'cut' | 'copy' | 'paste', handle: (data: DataTransfer) => void): void => {
      const listener = (event: ClipboardEvent): void => {
        const copiesWords = type === 'copy' && !this.selection.area.value && getSelection()?.isCollapsed === false;
        if (!event.clipboardData || isTextField(document.activeElement) || copiesWords) return;
        event.preventDefault();
        handle(event.clipboardData);
      };
      document.addEventListener(type, listener, { signal: listening.signal });
    };
    on('copy', (data) => this.copySelection((rows) => data.setData('text/plain', rows), false));
    on('cut', (data) => this.copySelection((rows) => data.setData('text/plain', rows), true));
    on('paste', (data) => this.pasteText(data.getData('text/plain')));
    return () => listening.abort();
  }
}
