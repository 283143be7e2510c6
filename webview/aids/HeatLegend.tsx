import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { CLAIM_KEYS } from '../../src/core/claims';
import { pointName } from '../../src/core/geometry';
import type { Change } from '../../src/design/types';
import { HEAT, heatGlyph } from '../../src/scene/aids';
import { CellTip } from '../board/CellTip';
import { GlyphPicture } from '../board/Picture';
import { usePart } from '../host/context';
import { LevelDocument } from '../level/document';
import { Cursor } from '../paint/cursor';
import { InHand } from '../paint/hand';
import { HeatMap } from './heat-map';

function title(heatMap: HeatMap, hand: InHand): string {
  if (hand.tool.value === 'fill') return l10n.t('What if needs the brush or the eraser, not Fill.');
  if (heatMap.subject.value === undefined) return l10n.t('What if needs one piece in hand, not a stamp.');
  const found = heatMap.heat.value;
  const [erasing, piece] = [heatMap.subject.value === 'eraser', hand.name.value];
  if (!found || found.cells.length >= found.total)
    return erasing ? l10n.t('What if erased:') : l10n.t('What if {0}:', piece);
  return erasing
    ? l10n.t('What if erased: {0} of {1}', found.cells.length, found.total)
    : l10n.t('What if {0}: {1} of {2}', piece, found.cells.length, found.total);
}

export function HeatLegend(): JSX.Element | null {
  const hand = usePart(InHand);
  const heatMap = usePart(HeatMap);
  const level = usePart(LevelDocument);
  if (!heatMap.isOn.value) return null;
  const hasClaims = CLAIM_KEYS.some((key) => level.file.value?.typedHeader[key]);
  const changes = (Object.keys(HEAT) as Change[]).filter((change) => hasClaims || change !== 'breaksClaim');
  const found = heatMap.heat.value;
  return (
    <div class="heat-legend" aria-busy={!found || found.cells.length < found.total}>
      <b>{title(heatMap, hand)}</b>
      <ul>
        {changes.map((change) => (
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
      <b>{l10n.t('At {0}:', pointName(at))}</b> {words}
    </CellTip>
  );
}
