import assert from 'node:assert/strict';
import { effect, untracked } from '@preact/signals';
import { printRows } from '../../src/format/print';
import type { FromWebview } from '../../src/protocol/from-webview';
import type { ToWebview } from '../../src/protocol/to-webview';
import type { Pointing } from '../../webview/board/pointer';
import { Editor } from '../../webview/editor/editor';
import type { Remembered } from '../../webview/host/host';
import { actionOf } from '../../webview/ui/keys';
import { GridHost, type GridHostOptions } from './grid-host';
import { rows } from './level-texts';
import { PlainHost } from './plain-host';

type At = readonly [x: number, y: number];
type Held = { shift?: boolean; alt?: boolean };

function pointing([x, y]: At, { shift = false, alt = false }: Held = {}): Pointing {
  return { cell: { x, y }, place: { x: x + 0.5, y: y + 0.5 }, shift, alt };
}

/** The editor's page with no window, on the extension's own logic and a document in memory. */
export class Editing extends Editor {
  constructor(
    readonly file: GridHost,
    readonly plainHost: PlainHost<FromWebview, ToWebview>,
  ) {
    super(plainHost);
    this.cursor.camera.screen.value = { width: 800, height: 600 };
  }

  /** The board as it is drawn, its rows parted by ` / `. */
  get drawn() {
    return printRows(this.level.board.value).trim().replace(/ +/g, ' ').replaceAll('\n', ' / ');
  }

  get notice() {
    return this.page.notice.value?.text;
  }

  private get pointerNow() {
    return { paint: this.pointer, play: this.explainer.pointer, paths: this.labInput.pointer }[this.layout.mode.value];
  }

  press(...keys: string[]) {
    for (const key of keys) {
      const run = actionOf([...this.keys[this.layout.mode.value], this.layout.keys], key);
      assert.ok(run, `${key} does nothing in this mode.`);
      run();
    }
    return this;
  }

  pointAt(at: At, held?: Held) {
    this.pointerNow.hover?.(pointing(at, held));
    return this;
  }

  /** Presses on the first cell and moves through the rest, without letting go. */
  hold([first, ...rest]: readonly At[], { button = 'main', ...held }: Held & { button?: 'main' | 'other' } = {}) {
    const drag = this.pointerNow.press?.(pointing(first, held), button);
    for (const at of rest) drag?.move(pointing(at, held));
    return drag;
  }

  drag(...stroke: Parameters<Editing['hold']>) {
    this.hold(...stroke)?.commit();
    return this;
  }

  click(at: At, held?: Parameters<Editing['hold']>[1]) {
    return this.drag([at], held);
  }

  /** Until the document, the solver and the picture have all come to rest. */
  async settle() {
    for (let before = -1; before !== this.file.posted.length;) {
      before = this.file.posted.length;
      await this.file.settle();
      this.plainHost.animate();
    }
    return this;
  }

  /** The page that takes this one's place when its tab is hidden and shown again. */
  reopened() {
    return open(this.file, this.plainHost.recall());
  }
}

async function open(file: GridHost, state?: Remembered) {
  const editor = new Editing(file, new PlainHost(file.post, file.listen, state));
  file.post({ type: 'ready' });
  await file.deliver();
  effect(() => {
    const mode = editor.layout.mode.value;
    return untracked(() => editor.follow(mode));
  });
  return editor.settle();
}

/** Opens a level, whose lines may be indented. */
export function editing(text: string, options?: GridHostOptions) {
  return open(new GridHost(text && rows(text), options));
}
