import '@vscode/codicons/dist/codicon.css';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { usePart } from '../host/context';
import { mount } from '../host/mount';
import { Button } from '../ui/controls';
import { Notices } from '../ui/Notices';
import { Console } from './Console';
import { Game, type GamePageHost } from './game';
import { Menu } from './Menu';
import { PackMenu } from './PackMenu';
import { RoundScreen } from './RoundScreen';
import '../styles/game.css';
import '../styles/index.css';

function Screen(): JSX.Element {
  const game = usePart(Game);
  if (game.attempt.value) return <RoundScreen attempt={game.attempt.value} />;
  if (game.view.value && !game.round.value) return <Menu view={game.view.value} />;
  if (game.packView.value && !game.round.value) return <PackMenu view={game.packView.value} />;
  return (
    <main class="poster preparing">
      <h1>{game.round.value ? l10n.t('Making the level…') : l10n.t('Opening the game…')}</h1>
      <progress aria-label={l10n.t('Waiting')} />
      <Notices />
      {game.round.value && <Button look="secondary" label={l10n.t('Cancel')} onClick={() => game.leave()} />}
    </main>
  );
}

export function mountGame(host: GamePageHost): void {
  mount(
    [new Game(host)],
    <>
      <Screen />
      <Console />
    </>,
  );
  host.post({ type: 'ready' });
}
