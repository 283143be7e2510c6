import type { JSX } from 'preact';
import { isQuickToPlay } from '../../src/scene/trails';
import { board } from '../level/document';
import { Checkbox } from '../ui/fields';
import { OVERLAYS, reach } from './overlays';

export function OverlaySwitches(): JSX.Element {
  return (
    <section>
      <h3>Show on the board</h3>
      {OVERLAYS.map(({ label, on }) => (
        <Checkbox key={label} label={label} checked={on.value} onChange={(checked) => (on.value = checked)} />
      ))}
      {!isQuickToPlay(board.value) && (
        <p class="quiet">This board is too large to draw the sand's ways while you paint. Play it to see them.</p>
      )}
      {OVERLAYS[2].on.value && reach.value?.found.complete === false && (
        <p class="quiet">Sand may reach more cells than are shaded: not every position has been searched.</p>
      )}
    </section>
  );
}
