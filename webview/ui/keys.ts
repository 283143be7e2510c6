import { batch } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { holdsTyping, isOnBoard, isTextField } from '../host/focus';

export interface Binding {
  /** As `keyName` gives them. */
  readonly keys: readonly string[];
  /** What the `?` sheet shows in place of a long list of keys. */
  readonly shownAs?: string;
  readonly does: string;
  /** Left out where the pointer or VS Code does the work, and the row is only for the sheet. */
  readonly run?: (key: string) => unknown;
}

export interface KeyGroup {
  readonly title: string;
  readonly bindings: readonly Binding[];
}

/** Keys that work a focused control, and so are the board's only while the board has the focus. */
const CONTROL_KEYS = /(Enter|Space|Arrow\w+|Home|End|Page\w+)$/;

export const SAVE_OR_CLOSE_KEYS = /^Ctrl\+(Shift\+)?[SW]$/;
export const UNDO_KEYS = /^Ctrl\+(Shift\+)?[ZY]$/;

/** What a key writes, alone and with Shift, by its place. */
const SIGNS: Readonly<Record<string, string | undefined>> = {
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
  Minus: '-_',
  Equal: '=+',
  Space: '  ',
};

/** Whether an input method has taken this key. Safari ends a composition before its last key, and marks only the code. */
export function isComposing({ isComposing, keyCode }: KeyboardEvent): boolean {
  return isComposing || keyCode === 229;
}

/** What an input method makes of a key, and what a layout such as Hindi, Thai or Russian writes with it. */
const NOT_LATIN =
  /^(Process|Unidentified|)$|^[\u2014\u3000-\u303f\uff00-\uffef]$|(?![\p{Script=Latin}\d])[\p{L}\p{M}\p{Nd}]/u;

/** Such a key goes by its place on the keyboard. */
function plainKey({ key, code, shiftKey }: KeyboardEvent): string {
  if (!NOT_LATIN.test(key)) return key;
  return SIGNS[code]?.[Number(shiftKey)] ?? code.replace(/^(Key|Digit)/, '');
}

/** "B", "Shift+Enter", "Ctrl+A", "?". Cmd counts as Ctrl. */
export function keyName(event: KeyboardEvent): string {
  const { code, shiftKey, ctrlKey, metaKey, altKey } = event;
  const key = plainKey(event);
  // So does a Latin letter with an accent.
  const letter = /^[a-z]$/i.test(key)
    ? key.toUpperCase()
    : /^\p{L}$/u.test(key)
      ? /^Key(.)$/.exec(code)?.[1]
      : undefined;
  const base = letter ?? (key === ' ' ? 'Space' : key);
  const shift = shiftKey && (letter !== undefined || base.length > 1);
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${altKey ? 'Alt+' : ''}${shift ? 'Shift+' : ''}${base}`;
}

/** What a key does, if anything. */
export function actionOf(groups: readonly KeyGroup[], name: string): (() => void) | undefined {
  const run = groups.flatMap(({ bindings }) => bindings).find(({ keys }) => keys.includes(name))?.run;
  return run && (() => void batch(() => run(name)));
}

/** Undoes either the typing or the document, never both. */
function undoInField(event: KeyboardEvent, name: string): void {
  event.preventDefault();
  if (!holdsTyping(event.target)) return;
  event.stopPropagation();
  // On macOS nothing else undoes in a webview's field.
  document.execCommand(name === 'Ctrl+Z' ? 'undo' : 'redo');
}

/** Runs a mode's table of keys. Every other key goes on to VS Code. */
export function useKeys(groups: readonly KeyGroup[]): void {
  useLayoutEffect(() => {
    const handle = (event: KeyboardEvent): void => {
      const name = keyName(event);
      // Not the event's target: a clicked control has just handed the focus back.
      const focused = document.activeElement;
      if (isTextField(focused)) {
        if (UNDO_KEYS.test(name)) undoInField(event, name);
        return;
      }
      if (document.querySelector('dialog[open]') || (CONTROL_KEYS.test(name) && !isOnBoard(focused))) return;
      const run = actionOf(groups, name);
      if (!run) return;
      event.preventDefault();
      event.stopPropagation();
      run();
    };
    document.addEventListener('keydown', handle);
    return () => document.removeEventListener('keydown', handle);
  }, [groups]);
}
