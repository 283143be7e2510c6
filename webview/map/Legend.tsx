import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Traffic } from '../../src/analysis/map/traffic';
import { FOLDED, type PlaceKind, type PositionMap } from '../../src/analysis/map/types';
import { PLACE_NAMES } from '../../src/analysis/map/words';
import { tryCount } from '../../src/analysis/players/words';
import { foldMark, placeMark, presentMark, trafficMark } from '../../src/scene/map-marks';
import type { Palette } from '../../src/scene/palette';
import { group, type Shape } from '../../src/scene/shapes';
import { GlyphPicture } from '../board/Picture';

function Entry({ name, mark }: { readonly name: string; readonly mark: (palette: Palette) => Shape[] }): JSX.Element {
  return (
    <li>
      <GlyphPicture size={18} glyph={(palette) => [group({ scale: 0.28 }, mark(palette))]} />
      {name}
    </li>
  );
}

/** Explains the marks that this map has. */
export function Legend({
  map: { places },
  traffic,
}: {
  readonly map: PositionMap;
  readonly traffic?: Traffic;
}): JSX.Element {
  const kinds = (Object.keys(PLACE_NAMES) as PlaceKind[]).filter((kind) => places.some((place) => place.kind === kind));
  return (
    <ul class="map-legend" aria-label={l10n.t('Legend')}>
      <Entry name={l10n.t('You are here')} mark={presentMark} />
      {traffic && <Entry name={l10n.t("Players' routes (thickest: {0})", tryCount(traffic.most))} mark={trafficMark} />}
      {kinds.map((kind) => (
        <Entry key={kind} name={PLACE_NAMES[kind]()} mark={(palette) => placeMark(kind, palette)} />
      ))}
      {!traffic && places.some(({ next }) => next.includes(FOLDED)) && (
        <Entry name={l10n.t('Folded away')} mark={foldMark} />
      )}
    </ul>
  );
}
