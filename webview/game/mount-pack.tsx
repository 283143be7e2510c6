import type { Signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { usePart } from '../host/context';
import { mountPlayer, Room, Screen } from '../pack-player/mount';
import { Button, ButtonGroup } from '../ui/controls';
import { Fold } from '../ui/Fold';
import { Console } from './Console';
import { EditorGame, type GamePageHost } from './editor-game';
import '../published/look.css';
import './pack-game.css';

/** A small phone, less its browser's bars. */
const SIZES = {
  window: { label: (): string => l10n.t('Whole window'), box: undefined },
  upright: { label: (): string => l10n.t('Phone'), box: { width: '375px', height: '553px' } },
  sideways: { label: (): string => l10n.t('Phone on its side'), box: { width: '667px', height: '331px' } },
};
type Size = keyof typeof SIZES;

function Refusals(): JSX.Element | null {
  const game = usePart(EditorGame);
  const refusals = game.refusals.value ?? [];
  if (refusals.length === 0) return null;
  return (
    <Fold name="refusals" title={l10n.t('Cannot be played: {0}', refusals.length)} reveals={!game.isLoaded.value}>
      <ul class="refusals">
        {refusals.map(({ file, message }) => (
          <li key={file + message}>
            {file && (
              <Button look="link" label={file} onClick={() => game.post({ type: 'openInEditor', path: file })} />
            )}
            {message}
          </li>
        ))}
      </ul>
    </Fold>
  );
}

/** The game as it will ship, under a strip of the designer's own tools. */
function PackGame({ size }: { readonly size: Signal<Size> }): JSX.Element {
  const game = usePart(EditorGame);
  const path = game.visit?.attempt.puzzle.path;
  const { box } = SIZES[size.value];
  return (
    <div class="pack-game">
      <nav class="designer-tools" aria-label={l10n.t("The designer's tools")}>
        <ButtonGroup label={l10n.t('Size')}>
          {(Object.keys(SIZES) as Size[]).map((id) => (
            <Button key={id} label={SIZES[id].label()} pressed={id === size.value} onClick={() => (size.value = id)}>
              {SIZES[id].label()}
            </Button>
          ))}
        </ButtonGroup>
        {path && (
          <Button
            look="link"
            label={l10n.t('Open in editor')}
            onClick={() => game.post({ type: 'openInEditor', path })}
          />
        )}
        <Refusals />
      </nav>
      <div class={box ? 'phone' : 'whole'} style={box}>
        <Room byTouch={box && true}>
          {game.isLoaded.value ? (
            <Screen />
          ) : (
            !game.refusals.value && <p role="status">{l10n.t('Opening the game…')}</p>
          )}
          <Console />
        </Room>
      </div>
    </div>
  );
}

export function mountPackGame(host: GamePageHost): void {
  const game = new EditorGame(host);
  mountPlayer(game, <PackGame size={game.remembered<Size>('size', 'window')} />);
  host.post({ type: 'ready' });
}
