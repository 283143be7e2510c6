import '@vscode/codicons/dist/codicon.css';
import './styles/index.css';
import { render, type JSX } from 'preact';
import { onMessage, post } from './host';
import { file } from './level/document';
import { mode } from './mode';
import { perform } from './navigation';
import { PaintMode } from './paint/PaintMode';
import { PathsMode } from './paths/PathsMode';
import { PlayMode } from './play/PlayMode';
import { focusBoard } from './ui/focus';

const SCREENS = { paint: PaintMode, play: PlayMode, paths: PathsMode } as const;

function App(): JSX.Element {
  const Screen = SCREENS[mode.value];
  return file.value ? <Screen /> : <p class="opening">Opening the level…</p>;
}

onMessage('action', ({ action }) => perform(action));
window.addEventListener('focus', () => {
  if (document.activeElement === document.body) focusBoard();
});
render(<App />, document.getElementById('app') ?? document.body);
post({ type: 'ready' });
