import type { JSX } from 'preact';
import { pointName } from '../../src/core/geometry';
import type { Change } from '../../src/design/types';
import { HEAT, heatGlyph } from '../../src/scene/aids';
import { GlyphPicture } from '../board/Picture';
import { CellTip } from '../board/CellTip';
import { camera, pointed } from '../paint/cursor';
import { handName } from '../paint/hand';
import { heat, heatWords, subject, whatIfOn } from './whatIf';

function title(): string {
  if (subject.value === undefined) return 'What if needs one piece in hand, not a stamp.';
  const what = subject.value === 'eraser' ? 'What if erased' : `What if ${handName.value}`;
  const found = heat.value;
  return found && found.cells.length < found.total ? `${what}: ${found.cells.length} of ${found.total}` : `${what}:`;
}

export function HeatLegend(): JSX.Element | null {
  if (!whatIfOn.value) return null;
  const found = heat.value;
  return (
    <div class="heat-legend" aria-busy={!found || found.cells.length < found.total}>
      <b>{title()}</b>
      <ul>
        {(Object.keys(HEAT) as Change[]).map((change) => (
          <li
            key={change}
            data-change={change}
            data-count={found?.cells.filter((cell) => cell.change === change).length}
          >
            <GlyphPicture size={20} glyph={(palette) => heatGlyph(change, 0.8, palette)} />
            {HEAT[change].words}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function HeatTip(): JSX.Element | null {
  const at = pointed.value;
  const words = at && heatWords(at);
  if (!at || !words) return null;
  return (
    <CellTip camera={camera} at={at}>
      <b>At {pointName(at)}:</b> {words}
    </CellTip>
  );
}
