import type { JSX } from 'preact';
import { pointName } from '../../src/core/geometry';
import type { Change } from '../../src/design/types';
import { HEAT, heatGlyph } from '../../src/scene/aids';
import { CellTip } from '../board/CellTip';
import { GlyphPicture } from '../board/Picture';
import { usePart } from '../host/context';
import { Cursor } from '../paint/cursor';
import { InHand } from '../paint/hand';
import { HeatMap } from './heat-map';

function title(heatMap: HeatMap, hand: InHand): string {
  if (hand.tool.value === 'fill') return 'What if needs the brush or the eraser, not Fill.';
  if (heatMap.subject.value === undefined) return 'What if needs one piece in hand, not a stamp.';
  const what = heatMap.subject.value === 'eraser' ? 'What if erased' : `What if ${hand.name.value}`;
  const found = heatMap.heat.value;
  return found && found.cells.length < found.total ? `${what}: ${found.cells.length} of ${found.total}` : `${what}:`;
}

export function HeatLegend(): JSX.Element | null {
  const hand = usePart(InHand);
  const heatMap = usePart(HeatMap);
  if (!heatMap.isOn.value) return null;
  const found = heatMap.heat.value;
  return (
    <div class="heat-legend" aria-busy={!found || found.cells.length < found.total}>
      <b>{title(heatMap, hand)}</b>
      <ul>
        {(Object.keys(HEAT) as Change[]).map((change) => (
          <li
            key={change}
            data-change={change}
            data-count={found?.cells.filter((cell) => cell.change === change).length}
          >
            <GlyphPicture size={20} glyph={(palette) => heatGlyph(change, 0.8, palette)} />
            {HEAT[change].words()}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function HeatTip(): JSX.Element | null {
  const cursor = usePart(Cursor);
  const heatMap = usePart(HeatMap);
  const at = cursor.pointed.value;
  const words = at && heatMap.wordsAt(at);
  if (!at || !words) return null;
  return (
    <CellTip camera={cursor.camera} at={at}>
      <b>At {pointName(at)}:</b> {words}
    </CellTip>
  );
}
