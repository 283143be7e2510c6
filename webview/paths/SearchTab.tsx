import type { JSX } from 'preact';
import { pointName, pointOf } from '../../src/core/geometry';
import { counted } from '../../src/core/words';
import type { LabSearch } from '../../src/paths/lab-types';
import { ALGORITHM_NAMES, ALGORITHMS } from '../../src/paths/options';
import { compareOffers } from '../../src/paths/ranking';
import { CLOSED, costText, OPEN } from '../../src/paths/search-cursor';
import { stateGlyph } from '../../src/scene/search';
import { square } from '../../src/scene/shapes';
import { GlyphPicture } from '../board/Picture';
import { usePart } from '../host/context';
import { Cursor } from '../paint/cursor';
import { Select } from '../ui/fields';
import { PathLab } from './lab';

const OPEN_ROWS = 12;

export function AlgorithmSelect(): JSX.Element {
  const lab = usePart(PathLab);
  const choices = ALGORITHMS.map((name) => [name, ALGORITHM_NAMES[name]] as const);
  return (
    <Select
      hideLabel
      label="Algorithm"
      value={lab.options.value.algorithm}
      options={choices}
      onChange={(algorithm) => lab.setOptions({ algorithm })}
    />
  );
}

export function Outcome(): JSX.Element {
  const lab = usePart(PathLab);
  if (!lab.search.value) return <p role="status">{lab.refusal.value ?? 'Searching…'}</p>;
  const { from, to, nearest, summary } = lab.search.value;
  const { cost, expanded, missedBy, risk } = summary;
  const ends = `from ${pointName(from)} to ${pointName(to)}`;
  return (
    <div role="status">
      <p>
        {cost === null
          ? `There is no path ${ends}. The search covered the ${counted(expanded, 'cell')} shown closed.`
          : `The path ${ends} costs ${costText(cost)}, with ${counted(expanded, 'cell')} expanded.`}
      </p>
      {nearest && (
        <p>
          {`The dashed path leads to the nearest cell reached, ${pointName(nearest.cells[nearest.cells.length - 1])}, and costs ${costText(nearest.cost)}.`}
        </p>
      )}
      {risk && cost !== null && (
        <p class={`finding ${missedBy > 0 ? 'warning' : ''}`}>
          {risk}{' '}
          {missedBy > 0
            ? `Here it missed by ${costText(missedBy)}: the cheapest costs ${costText(cost - missedBy)}.`
            : 'Here it found the cheapest all the same.'}
        </p>
      )}
    </div>
  );
}

/** The least few of a list, without sorting it all. */
function least(items: readonly number[], count: number, compare: (first: number, second: number) => number): number[] {
  const kept: number[] = [];
  for (const item of items) {
    if (kept.length === count && compare(item, kept[count - 1]) >= 0) continue;
    kept.push(item);
    kept.sort(compare).splice(count);
  }
  return kept;
}

function OpenSet({ shown: { trace, options: used } }: { readonly shown: LabSearch }): JSX.Element | null {
  const lab = usePart(PathLab);
  const gridCursor = usePart(Cursor);
  const cursor = lab.presentSearch();
  if (!cursor) return null;
  const open = cursor.openOffers();
  return (
    <>
      <table class="figures open-set">
        <caption>Open set, next first: {open.length}</caption>
        <thead>
          <tr>
            {['Cell', 'F', 'G', 'H'].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody onPointerLeave={() => gridCursor.hoverOver(undefined)}>
          {least(open, OPEN_ROWS, compareOffers(trace, used)).map((offer) => {
            const cell = pointOf(cursor.size, trace.offerCell[offer]);
            const [g, h] = [trace.offerG[offer], trace.offerH[offer]];
            return (
              <tr key={offer} onPointerEnter={() => gridCursor.hoverOver(cell)}>
                <th scope="row">{pointName(cell)}</th>
                {[g + h, g, h].map((value, index) => (
                  <td key={index}>{costText(value)}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      {open.length > OPEN_ROWS && <p class="quiet">and {open.length - OPEN_ROWS} more</p>}
    </>
  );
}

export function StepLine(): JSX.Element {
  const lab = usePart(PathLab);
  return (
    <p class="step-line" aria-live={lab.playhead.running ? 'off' : 'polite'}>
      {lab.presentSearch()?.words() ?? lab.refusal.value}
    </p>
  );
}

export function SearchTab(): JSX.Element {
  const lab = usePart(PathLab);
  return (
    <>
      <h2 class="visually-hidden">Search</h2>
      <Outcome />
      <p class="quiet">This path ignores gravity: only walls and glass block it.</p>
      <p class="legend">
        {(
          [
            [OPEN, 'Open', 'success'],
            [CLOSED, 'Closed', 'error'],
          ] as const
        ).map(([state, name, tint]) => (
          <span key={name}>
            <GlyphPicture
              size={18}
              glyph={(palette) => [square(1, { fill: palette[tint], alpha: 0.3 }), ...stateGlyph(state, palette)]}
            />{' '}
            {name}
          </span>
        ))}
      </p>
      <p class="quiet">
        Zoomed in, a cell shows G, the cost so far, at bottom left; H, the estimate of the rest, at bottom right; their
        sum F at top left; and an arrow to its parent.
      </p>
      {lab.search.value && <OpenSet shown={lab.search.value} />}
    </>
  );
}
