import '@vscode/codicons/dist/codicon.css';
import './styles/index.css';
import type { JSX } from 'preact';
import { onMessage } from './host';
import { file } from './level/document';
import { mode } from './mode';
import { perform } from './navigation';
import { startPage } from './page';
import { PaintMode } from './paint/PaintMode';
import { PathsMode } from './paths/PathsMode';
import { PlayMode } from './play/PlayMode';

const SCREENS = { paint: PaintMode, play: PlayMode, paths: PathsMode } as const;

function App(): JSX.Element {
  const Screen = SCREENS[mode.value];
  return file.value ? <Screen /> : <p class="opening">Opening the level…</p>;
}

onMessage('action', ({ action }) => perform(action));
startPage(<App />);
