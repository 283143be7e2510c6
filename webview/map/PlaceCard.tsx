import type { JSX } from 'preact';
import { describePlace } from '../../src/analysis/map/words';
import { clamp } from '../../src/core/geometry';
import { momentShapes } from '../../src/scene/sand';
import { toScreen } from '../../src/scene/view';
import { Picture } from '../board/Picture';
import type { Explorer } from './explorer';

/** The card's padding and words. */
const TRIM_PIXELS = 64;

/** The board of the place pointed at, on the side of the pane where it will not hide that place. */
export function PlaceCard({ explorer }: { readonly explorer: Explorer }): JSX.Element | null {
  const [chart, index] = [explorer.chart.value, explorer.pointed.value];
  if (!chart || index === undefined) return null;
  const place = chart.map.places[index];
  const moment = chart.momentAt(index);
  const projection = explorer.camera.projection.value;
  const side = toScreen(projection, place).x < projection.screen.width / 2 ? 'right' : 'left';
  return (
    <div class={`map-card ${side}`}>
      <Picture
        board={chart.board}
        size={clamp(projection.screen.height - TRIM_PIXELS, 48, 150)}
        angle={moment.angle}
        scene={(view) => momentShapes(chart.board, moment, view)}
      />
      {describePlace(place)}
    </div>
  );
}
