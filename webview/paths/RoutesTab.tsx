import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { cellOf } from '../../src/core/cells';
import { pointName } from '../../src/core/geometry';
import { grainName } from '../../src/core/grains';
import { FLOOR } from '../../src/core/tiles';
import { capitalised, figure } from '../../src/core/words';
import { CellPicture } from '../board/Picture';
import { usePart } from '../host/context';
import { Icon, keepBoardFocused } from '../ui/controls';
import { PathLab } from './lab';

export function RoutesTab(): JSX.Element {
  const lab = usePart(PathLab);
  if (!lab.routes.value) return <p>{l10n.t('Searching…')}</p>;
  const { routes: found, grainCount } = lab.routes.value;
  return (
    <>
      <h2 class="visually-hidden">{l10n.t('Routes')}</h2>
      <p class="quiet">
        {l10n.t(
          'A route ignores gravity, and goes only through what its grain could pass. A grain with no route proves the level unsolvable; one with a route may still never get there.',
        )}
      </p>
      {!grainCount && <p>{l10n.t('There is no coloured grain to trace.')}</p>}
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
                {!each.path && <Icon name="warning" label={l10n.t('No route:')} />}{' '}
                <b>{capitalised(l10n.t('{0} at {1}', grainName(each.colour), pointName(each.from)))}</b> {each.words}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {grainCount > found.length && <p class="quiet">{l10n.t('and {0} more', figure(grainCount - found.length))}</p>}
    </>
  );
}
