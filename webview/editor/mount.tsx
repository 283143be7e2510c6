import '@vscode/codicons/dist/codicon.css';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { usePart } from '../host/context';
import { mount } from '../host/mount';
import type { GridPageHost } from '../level/grid-page';
import { holdKeysBehindStrokes } from '../level/held-keys';
import { PathsMode } from '../paths/PathsMode';
import { PlayMode } from '../play/PlayMode';
import { Editor } from './editor';
import { PaintMode } from './PaintMode';
import '../styles/index.css';

const SCREENS = { paint: PaintMode, play: PlayMode, paths: PathsMode } as const;

function Mode(): JSX.Element {
  const editor = usePart(Editor);
  const mode = editor.layout.mode.value;
  const Screen = SCREENS[mode];
  useLayoutEffect(() => editor.follow(mode), [editor, mode]);
  return <Screen keys={editor.keys[mode]} />;
}

function App(): JSX.Element {
  return usePart(Editor).level.file.value ? <Mode /> : <p class="opening">{l10n.t('Opening the level…')}</p>;
}

export function mountEditor(host: GridPageHost): void {
  const editor = new Editor(host);
  holdKeysBehindStrokes(editor.outbox);
  mount([editor, ...(Object.values(editor) as object[])], <App />);
  host.post({ type: 'ready' });
}
