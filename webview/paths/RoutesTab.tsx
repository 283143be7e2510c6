import type { JSX } from 'preact';
import { cellOf } from '../../src/core/cells';
import { pointName } from '../../src/core/geometry';
import { grainName } from '../../src/core/grains';
import { FLOOR } from '../../src/core/tiles';
import { capitalised, counted } from '../../src/core/words';
import { CellPicture } from '../board/Picture';
import { usePart } from '../host/context';
import { Icon, keepBoardFocused } from '../ui/controls';
import { PathLab } from './lab';

export function RoutesTab(): JSX.Element {
  const lab = usePart(PathLab);
  if (!lab.routes.value) return <p>Searching…</p>;
  const { routes: found, grainCount } = lab.routes.value;
  return (
    <>
      <h2 class="visually-hidden">Routes</h2>
      <p class="quiet">
        A route ignores gravity, and goes only through what its grain could pass. A grain with no route proves the level
        unsolvable; one with a route may still never get there.
      </p>
      {!grainCount && <p>There is no coloured grain to trace.</p>}
      <ul class="routes">
        {found.map((each) => (
          <li key={pointName(each.from)}>
            <button
              type="button"
              class="card"
              aria-pressed={each === lab.route.value}
              onMouseDown={keepBoardFocused}
              onClick={() => lab.showRoute(each.from)}
            >
              <CellPicture cell={cellOf(FLOOR, each.colour)} />
              <span>
                {!each.path && <Icon name="warning" label="No route:" />}{' '}
                <b>
                  {capitalised(grainName(each.colour))} at {pointName(each.from)}
                </b>{' '}
                {each.words}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {grainCount > found.length && <p class="quiet">and {counted(grainCount - found.length, 'more grain')}</p>}
    </>
  );
}
