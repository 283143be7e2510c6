import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { contains, pointName } from '../../src/core/geometry';
import { counted } from '../../src/core/words';
import type { RecordedSearch } from '../../src/paths/types';
import { chamberShapes } from '../../src/scene/chamber';
import { endPin, searchShapes } from '../../src/scene/search';
import type { Shape } from '../../src/scene/shapes';
import type { View } from '../../src/scene/view';
import type { PointerHandlers } from '../board/pointer';
import { startJob } from '../jobs';
import { savedBoard } from '../level/document';
import { camera } from '../paint/cursor';
import { Transport, transportKeys } from '../play/Transport';
import { Button } from '../ui/controls';
import type { KeyGroup } from '../ui/keys';
import { Workspace } from '../Workspace';
import { picked, playhead, search, speed, watchSearch } from './state';

const KEYS: readonly KeyGroup[] = [{ title: 'Search', bindings: transportKeys(playhead, 'step') }];

const POINTER: PointerHandlers = {
  spacePans: true,
  hover: () => 'crosshair',
  press({ cell }) {
    if (contains(savedBoard.value, cell)) picked.value = picked.value.length === 1 ? [...picked.value, cell] : [cell];
    return undefined;
  },
};

function scene(view: View): Shape[] {
  const ends = search.value ? [search.value.from, search.value.to] : picked.value;
  return [
    ...chamberShapes(savedBoard.value, view),
    ...(search.value ? searchShapes(savedBoard.value, search.value, Math.floor(playhead.beat.value), view) : []),
    ...ends.map((end, index) => endPin(end, 'AB'[index], view)),
  ];
}

function outcome(): string {
  if (picked.value.length === 1) return 'Now click the goal.';
  if (search.value === undefined) return 'Searching…';
  if (search.value === null) return 'Click a start and a goal.';
  const { from, to, path, trace } = search.value;
  const searched = `${counted(trace.closed.length, 'cell')} searched`;
  const ends = `from ${pointName(from)} to ${pointName(to)}`;
  return path ? `The cheapest path ${ends} costs ${path.cost}; ${searched}.` : `There is no path ${ends}; ${searched}.`;
}

export function PathsMode(): JSX.Element {
  useSignalEffect(() => {
    const [from, to] = picked.value.filter((cell) => contains(savedBoard.value, cell));
    search.value = undefined;
    if (picked.value.length === 1 || !savedBoard.value.cells.length) return undefined;
    const done = (result: RecordedSearch | null): void => {
      search.value = result;
      watchSearch();
    };
    return startJob({ kind: 'searchPath', ends: to && { from, to } }, { done, failed: () => done(null) });
  });
  return (
    <Workspace
      keys={KEYS}
      camera={camera}
      scene={scene}
      pointer={POINTER}
      label="The A* search"
      inspector={
        <div class="tab-panel path-outcome">
          <h2>A* path</h2>
          <p role="status">{outcome()}</p>
          <p class="quiet">
            This path ignores gravity: only walls and glass block it. Click two cells to search between them.
          </p>
          <Button look="secondary" label="From the first grain to its sink" onClick={() => (picked.value = [])} />
        </div>
      }
      footer={
        <Transport
          playhead={playhead}
          speed={speed}
          unit="step"
          place={() => `Step ${Math.floor(playhead.beat.value)} of ${playhead.length()}`}
        />
      }
    />
  );
}
