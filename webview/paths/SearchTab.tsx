import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { amount } from '../../src/core/amounts';
import { pointName, pointOf } from '../../src/core/geometry';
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
  const choices = ALGORITHMS.map((name) => [name, ALGORITHM_NAMES[name]()] as const);
  return (
    <Select
      hideLabel
      label={l10n.t('Algorithm')}
      value={lab.options.value.algorithm}
      options={choices}
      onChange={(algorithm) => lab.setOptions({ algorithm })}
    />
  );
}

export function Outcome(): JSX.Element {
  const lab = usePart(PathLab);
  if (!lab.search.value) return <p role="status">{lab.refusal.value ?? l10n.t('Searching…')}</p>;
  const { from, to, nearest, summary } = lab.search.value;
  const { cost, expanded, missedBy, risk } = summary;
  const ends = [pointName(from), pointName(to)];
  return (
    <div role="status">
      <p>
        {cost === null
          ? l10n.t(
              'There is no path from {0} to {1}. The search covered the {2} shown closed.',
              ...ends,
              amount.cells(expanded),
            )
          : l10n.t(
              'The path from {0} to {1} costs {2}, with {3} expanded.',
              ...ends,
              costText(cost),
              amount.cells(expanded),
            )}
      </p>
      {nearest && (
        <p>
          {l10n.t(
            'The dashed path leads to the nearest cell reached, {0}, and costs {1}.',
            pointName(nearest.cells[nearest.cells.length - 1]),
            costText(nearest.cost),
          )}
        </p>
      )}
      {risk && cost !== null && (
        <p class={`finding ${missedBy > 0 ? 'warning' : ''}`}>
          {risk}{' '}
          {missedBy > 0
            ? l10n.t('Here it missed by {0}: the cheapest costs {1}.', costText(missedBy), costText(cost - missedBy))
            : l10n.t('Here it found the cheapest all the same.')}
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
        <caption>{l10n.t('Open set, next first: {0}', open.length)}</caption>
        <thead>
          <tr>
            {[l10n.t('Cell'), 'F', 'G', 'H'].map((name) => (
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
      {open.length > OPEN_ROWS && <p class="quiet">{l10n.t('and {0} more', open.length - OPEN_ROWS)}</p>}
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
      <h2 class="visually-hidden">{l10n.t({ message: 'Search', comment: ['A search for a path'] })}</h2>
      <Outcome />
      <p class="quiet">{l10n.t('This path ignores gravity: only walls and glass block it.')}</p>
      <p class="legend">
        {(
          [
            [OPEN, l10n.t({ message: 'Open', comment: ['A cell that a search has yet to expand'] }), 'success'],
            [CLOSED, l10n.t({ message: 'Closed', comment: ['A cell that a search has expanded'] }), 'error'],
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
        {l10n.t(
          'Zoomed in, a cell shows G, the cost so far, at bottom left; H, the estimate of the rest, at bottom right; their sum F at top left; and an arrow to its parent.',
        )}
      </p>
      {lab.search.value && <OpenSet shown={lab.search.value} />}
    </>
  );
}
