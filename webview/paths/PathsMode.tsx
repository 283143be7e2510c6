import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { figure } from '../../src/core/words';
import { chamberShapes } from '../../src/scene/chamber';
import { cellRect, outlineOf, diagnosticMarks, rulers } from '../../src/scene/marks';
import { endPin, routeShapes, searchShapes, searchWash } from '../../src/scene/search';
import type { Shape } from '../../src/scene/shapes';
import type { View } from '../../src/scene/view';
import { CellPicture } from '../board/Picture';
import { post } from '../host';
import { board } from '../level/document';
import { camera, pointed } from '../paint/cursor';
import { preview } from '../paint/gesture';
import { Transport } from '../play/Transport';
import { Button, ButtonGroup, Icon } from '../ui/controls';
import { LineIcon } from '../ui/LineIcon';
import { Tabs } from '../ui/Tabs';
import { Workspace } from '../Workspace';
import { CompareTab } from './CompareTab';
import { LAB_KEYS, LAB_POINTER, LAB_TOOLS, labTool, treeOpen, type LabTool } from './input';
import { OptionsTab } from './OptionsTab';
import { RoutesTab } from './RoutesTab';
import { AlgorithmSelect, SearchTab, StepLine } from './SearchTab';
import { ends, followPaths, playhead, presentSearch, route, routes, showsRoutes, speed, tab } from './state';
import { TreePane } from './TreePane';

const TABS = {
  Search: () => <SearchTab />,
  Options: () => <OptionsTab />,
  Compare: () => <CompareTab />,
  Routes: () => <RoutesTab />,
};

/** Once its search has been watched, a route is drawn with all the others, or with what shuts its grain in. */
function routeScene(view: View): Shape[] {
  const chosen = route.value;
  if (!chosen) return [];
  return [
    ...(routes.value?.routes ?? []).flatMap((each) => (each === chosen ? [] : routeShapes(each, view, false))),
    ...routeShapes(chosen, view, true),
    ...diagnosticMarks([{ severity: 'error', cells: chosen.barriers }], view),
    ...outlineOf(cellRect(chosen.from), view.palette.foreground, view),
  ];
}

function scene(view: View): Shape[] {
  const shown = preview.value?.board ?? board.value;
  if (!shown.cells.length) return [];
  const showsResult = showsRoutes.value && playhead.beat.value >= playhead.length();
  const cursor = presentSearch();
  const pins = showsRoutes.value ? undefined : ends.value;
  const washed = showsResult && route.value?.path ? undefined : cursor;
  return [
    ...chamberShapes(shown, view, { washes: washed && [searchWash(washed, view)] }),
    ...rulers(shown, view),
    ...(showsResult ? routeScene(view) : cursor ? searchShapes(cursor, view) : []),
    ...(pins ? [endPin(pins.from, 'S', view), endPin(pins.to, 'G', view)] : []),
    ...(pointed.value ? outlineOf(cellRect(pointed.value), view.palette.accent, view) : []),
  ];
}

function Tools(): JSX.Element {
  return (
    <>
      <ButtonGroup label="Tools">
        {(Object.keys(LAB_TOOLS) as LabTool[]).map((name) => {
          const { label, key, tile } = LAB_TOOLS[name];
          return (
            <Button
              key={name}
              label={label}
              shortcut={key}
              pressed={labTool.value === name}
              onClick={() => (labTool.value = name)}
            >
              {tile === undefined ? (
                <Icon name="location" />
              ) : name === 'floor' ? (
                <LineIcon name="eraser" />
              ) : (
                <CellPicture cell={tile} size={18} />
              )}
            </Button>
          );
        })}
        <Button
          icon="list-tree"
          label="The search as a tree"
          shortcut="Y"
          pressed={treeOpen.value}
          onClick={() => (treeOpen.value = !treeOpen.value)}
        />
        <Button icon="new-file" label="New maze" onClick={() => post({ type: 'newMaze' })} />
      </ButtonGroup>
      {!showsRoutes.value && <AlgorithmSelect />}
    </>
  );
}

function place(): string {
  return `Step ${figure(Math.floor(playhead.beat.value))} of ${figure(playhead.length())}`;
}

export function PathsMode(): JSX.Element {
  useLayoutEffect(() => {
    const stops = followPaths();
    return () => stops.forEach((stop) => stop());
  }, []);
  return (
    <Workspace
      keys={LAB_KEYS}
      camera={camera}
      scene={scene}
      pointer={LAB_POINTER}
      label="Path lab. Arrow keys move the cursor, S places the start and G the goal."
      tools={<Tools />}
      above={<StepLine />}
      below={treeOpen.value && <TreePane />}
      inspector={<Tabs label="Inspector" selected={tab} tabs={TABS} />}
      footer={<Transport playhead={playhead} speed={speed} unit="step" place={place} />}
    />
  );
}
