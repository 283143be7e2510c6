import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { isQuickToPlay } from '../../src/scene/trails';
import { usePart } from '../host/context';
import { LevelDocument } from '../level/document';
import { Checkbox } from '../ui/fields';
import { Overlays } from './overlays';

export function OverlaySwitches(): JSX.Element {
  const overlays = usePart(Overlays);
  const level = usePart(LevelDocument);
  return (
    <section>
      <h3>{l10n.t('Show on the board')}</h3>
      {overlays.switches.map(({ label, on }) => (
        <Checkbox key={label} label={label} checked={on.value} onChange={(checked) => (on.value = checked)} />
      ))}
      {!isQuickToPlay(level.board.value) && (
        <p class="quiet">
          {l10n.t("This board is too large to draw the sand's ways while you paint. Play it to see them.")}
        </p>
      )}
      {overlays.reachable.value && overlays.reach.value?.found.complete === false && (
        <p class="quiet">
          {l10n.t('Sand may reach more cells than are shaded: not every position has been searched.')}
        </p>
      )}
    </section>
  );
}
