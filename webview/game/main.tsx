import '@vscode/codicons/dist/codicon.css';
import '../styles/index.css';
import '../styles/game.css';
import type { JSX } from 'preact';
import { startPage } from '../page';
import { Button } from '../ui/controls';
import { attempt } from './attempt';
import { Console } from './Console';
import { Menu } from './Menu';
import { RoundScreen } from './RoundScreen';
import { leave, round, view } from './state';

function Screen(): JSX.Element {
  if (attempt.value) return <RoundScreen attempt={attempt.value} />;
  if (view.value && !round.value) return <Menu view={view.value} />;
  return (
    <main class="poster preparing">
      <h1>{round.value ? 'Making the level…' : 'Opening the game…'}</h1>
      <progress aria-label="Waiting" />
      {round.value && <Button look="secondary" label="Cancel" onClick={leave} />}
    </main>
  );
}

startPage(
  <>
    <Screen />
    <Console />
  </>,
);
