import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { usePart } from '../host/context';
import { Button } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { Bar } from './Bar';
import { Confetti } from './Confetti';
import { commonBindings } from './keys';
import { PackPlayer } from './pack-player';
import { StarTally } from './Stars';

export function Ending(): JSX.Element {
  const game = usePart(PackPlayer);
  const { title, ending } = game.session.pack;
  const levels = { keys: ['Enter', 'Escape'], does: l10n.t('Levels'), run: () => game.show('levels') };
  useKeys([{ title, bindings: [levels, ...commonBindings(game)] }]);
  return (
    <div class="screen" data-screen="ending">
      <Bar />
      <main class="scrolls finale">
        <p class="author">{title}</p>
        <h1>{l10n.t('Every grain is home')}</h1>
        <StarTally />
        <p class="story">{ending || l10n.t('Thank you for playing.')}</p>
        <div class="button-row">
          <Button look="primary" icon="table" label={levels.does} shortcut="Enter" onClick={levels.run} />
          {game.recording && (
            <Button
              look="secondary"
              label={l10n.t('Show the designer how you played')}
              onClick={() => (game.dialog.value = 'playtest')}
            />
          )}
        </div>
      </main>
      <Confetti grains={120} />
    </div>
  );
}
