import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { describeMap } from '../../src/analysis/map/words';
import { BoardView } from '../board/BoardView';
import { ZOOM_STEP } from '../board/camera';
import { usePart } from '../host/context';
import { focusBoard } from '../host/focus';
import { LevelDocument } from '../level/document';
import { GridPage } from '../level/grid-page';
import { Button, ButtonGroup } from '../ui/controls';
import { keyName } from '../ui/keys';
import { Explorer, type Crowd } from './explorer';
import { mapKeys, mapPointer, pointAt } from './gestures';
import { Legend } from './Legend';
import { PlaceCard } from './PlaceCard';

interface PositionMapProps {
  /** The moves that reach the present position. */
  readonly moves: string;
  readonly crowd?: Crowd;
  /** The moves to a place that something outside the map points at. */
  readonly pointedWay?: string;
  readonly onGoTo: (moves: string) => void;
}

function summaryOf({ status, chart, traffic }: Explorer): string {
  if (status.value === 'failed') return l10n.t('The map could not be made.');
  if (status.value !== 'ready' || !chart.value) return l10n.t('Mapping the positions…');
  return describeMap(chart.value.map, traffic.value);
}

/** The open level's positions as a graph that fills its parent. */
export function PositionMap({ moves, crowd, pointedWay, onGoTo }: PositionMapProps): JSX.Element {
  const page = usePart(GridPage);
  const goTo = useRef(onGoTo);
  goTo.current = onGoTo;
  const { explorer, pointer, keys } = useMemo(() => {
    const made = new Explorer(page);
    const go = (way: string): void => goTo.current(way);
    return { explorer: made, pointer: mapPointer(made, go), keys: mapKeys(made, go) };
  }, []);
  const level = usePart(LevelDocument).board.value;
  const routes = crowd?.routes;
  useLayoutEffect(() => explorer.follow(level, moves, routes), [explorer, level, moves, routes]);
  useLayoutEffect(() => void (explorer.numbered.value = crowd?.numbered ?? []), [explorer, crowd]);
  useLayoutEffect(() => explorer.pointAfter(pointedWay), [explorer, pointedWay]);

  const { camera } = explorer;
  const chart = explorer.chart.value;
  const onKeyDown = (event: KeyboardEvent): void => {
    const run = keys[keyName(event)];
    if (!run) return;
    event.preventDefault();
    event.stopPropagation();
    run();
  };
  // As with buttons, a click leaves the keyboard with the chamber, so that play can go on from there.
  const onMouseDown = (event: MouseEvent): void => {
    event.preventDefault();
    focusBoard();
  };
  return (
    <section class="position-map" aria-label={l10n.t('Map of positions')} data-status={explorer.status.value}>
      <div class="map-bar">
        <span class="map-summary">{summaryOf(explorer)}</span>
        <ButtonGroup label={l10n.t('View of the map')}>
          <Button
            icon="zoom-out"
            label={l10n.t('Zoom the map out')}
            onClick={() => explorer.zoom(1 / ZOOM_STEP ** 2)}
          />
          <Button icon="zoom-in" label={l10n.t('Zoom the map in')} onClick={() => explorer.zoom(ZOOM_STEP ** 2)} />
          <Button icon="screen-full" label={l10n.t('Fit the map')} onClick={() => camera.fitToWindow()} />
        </ButtonGroup>
      </div>
      <div
        class={chart?.board === level ? 'map-area' : 'map-area stale'}
        onKeyDown={onKeyDown}
        onMouseDown={onMouseDown}
        onFocusIn={() => pointAt(explorer, explorer.present ?? 0)}
        onFocusOut={() => (explorer.pointed.value = undefined)}
      >
        <BoardView
          name="map"
          camera={camera}
          scene={explorer.scene}
          pointer={pointer}
          label={l10n.t('Positions. Arrow keys move among them, Enter goes to one, and Escape returns to the chamber.')}
        />
        <PlaceCard explorer={explorer} />
      </div>
      {chart && <Legend map={chart.map} traffic={explorer.traffic.value} />}
    </section>
  );
}
