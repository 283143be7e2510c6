import '@vscode/codicons/dist/codicon.css';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { usePart } from '../host/context';
import { Ending } from '../pack-player/Ending';
import { mountPlayer, Room } from '../pack-player/mount';
import { Round } from '../pack-player/Round';
import { Button } from '../ui/controls';
import { Console } from './Console';
import type { GamePageHost } from './editor-game';
import { Game } from './game';
import { Clocks, Menu } from './Menu';
import './game.css';

function Screen(): JSX.Element {
  const game = usePart(Game);
  const { visit, isWaiting, isLoaded } = game;
  if (isWaiting.value || !isLoaded.value)
    return (
      <main class="poster">
        <h1>{isWaiting.value ? l10n.t('Making the level…') : l10n.t('Opening the game…')}</h1>
        <progress aria-label={l10n.t('Waiting')} />
        {isWaiting.value && <Button look="secondary" label={l10n.t('Cancel')} onClick={() => game.show('levels')} />}
      </main>
    );
  if (!visit) return game.screen.value === 'ending' ? <Ending /> : <Menu />;
  const { isForgiving, puzzle } = visit.attempt;
  return (
    <Round key={visit} visit={visit}>
      {isForgiving && <Clocks />}
      {isForgiving && (
        <Button
          icon="edit"
          label={l10n.t('Open in editor')}
          help={l10n.t('Makes a copy to change.')}
          onClick={() => game.post({ type: 'openInEditor', path: puzzle.path })}
        />
      )}
    </Round>
  );
}

export function mountCampaign(host: GamePageHost): void {
  mountPlayer(
    new Game(host),
    <Room>
      <Screen />
      <Console />
    </Room>,
  );
  host.post({ type: 'ready' });
}
