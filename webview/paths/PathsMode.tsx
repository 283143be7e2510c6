import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Board } from '../../src/core/board';
import type { Point } from '../../src/core/geometry';
import { figure } from '../../src/core/words';
import { chamberShapes } from '../../src/scene/chamber';
import { cellRect, diagnosticMarks, outlineOf, rulers } from '../../src/scene/marks';
import { endPin, routeShapes, searchShapes, searchWash } from '../../src/scene/search';
import type { Shape } from '../../src/scene/shapes';
import type { View } from '../../src/scene/view';
import { CellPicture } from '../board/Picture';
import { usePart } from '../host/context';
import { LevelDocument } from '../level/document';
import { GridPage } from '../level/grid-page';
import { Workspace, type ModeProps } from '../level/Workspace';
import { Cursor } from '../paint/cursor';
import { Gestures } from '../paint/gesture';
import { Transport } from '../player/Transport';
import { Button, ButtonGroup, Icon } from '../ui/controls';
import { LineIcon } from '../ui/LineIcon';
import { Tabs } from '../ui/Tabs';
import { CompareTab } from './CompareTab';
import { LAB_TOOLS, LabInput, type LabTool } from './input';
import { PathLab } from './lab';
import { OptionsTab } from './OptionsTab';
import { RoutesTab } from './RoutesTab';
import { AlgorithmSelect, SearchTab, StepLine } from './SearchTab';
import { TreePane } from './TreePane';

const TABS = {
  search: { label: () => l10n.t({ message: 'Search', comment: ['A search for a path'] }), panel: () => <SearchTab /> },
  options: { label: () => l10n.t('Options'), panel: () => <OptionsTab /> },
  compare: { label: () => l10n.t('Compare'), panel: () => <CompareTab /> },
  routes: { label: () => l10n.t('Routes'), panel: () => <RoutesTab /> },
};

/** Once its search has been watched, a route is drawn with all the others, or with what shuts its grain in. */
function routeScene(lab: PathLab, view: View): Shape[] {
  const chosen = lab.route.value;
  if (!chosen) return [];
  return [
    ...(lab.routes.value?.routes ?? []).flatMap((each) => (each === chosen ? [] : routeShapes(each, view, false))),
    ...routeShapes(chosen, view, true),
    ...diagnosticMarks([{ severity: 'error', cells: chosen.barriers }], view),
    ...outlineOf(cellRect(chosen.from), view.palette.foreground, view),
  ];
}

function labShapes(lab: PathLab, shown: Board, pointed: Point | undefined, view: View): Shape[] {
  if (!shown.cells.length) return [];
  const showsResult = lab.showsRoutes.value && lab.playhead.beat.value >= lab.playhead.length();
  const cursor = lab.presentSearch();
  const pins = lab.showsRoutes.value ? undefined : lab.ends.value;
  const washed = showsResult && lab.route.value?.path ? undefined : cursor;
  return [
    ...chamberShapes(shown, view, { washes: washed && [searchWash(washed, view)] }),
    ...rulers(shown, view),
    ...(showsResult ? routeScene(lab, view) : cursor ? searchShapes(cursor, view) : []),
    ...(pins ? [endPin(pins.from, 'S', view), endPin(pins.to, 'G', view)] : []),
    ...(pointed ? outlineOf(cellRect(pointed), view.palette.accent, view) : []),
  ];
}

function Tools(): JSX.Element {
  const labInput = usePart(LabInput);
  const page = usePart(GridPage);
  const lab = usePart(PathLab);
  return (
    <>
      <ButtonGroup label={l10n.t('Tools')}>
        {(Object.keys(LAB_TOOLS) as LabTool[]).map((name) => {
          const { label, key, tile } = LAB_TOOLS[name];
          return (
            <Button
              key={name}
              label={label()}
              shortcut={key}
              pressed={labInput.tool.value === name}
              onClick={() => (labInput.tool.value = name)}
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
          label={l10n.t('The search as a tree')}
          shortcut="Y"
          pressed={labInput.treeOpen.value}
          onClick={() => (labInput.treeOpen.value = !labInput.treeOpen.value)}
        />
        <Button icon="new-file" label={l10n.t('New maze')} onClick={() => page.post({ type: 'newMaze' })} />
      </ButtonGroup>
      {!lab.showsRoutes.value && <AlgorithmSelect />}
    </>
  );
}

function HowToPlace(): JSX.Element {
  const lab = usePart(PathLab);
  const clicksPlace = usePart(LabInput).tool.value === 'ends';
  const words = !clicksPlace
    ? l10n.t('To place the start and the goal, press P and click two cells.')
    : lab.showsRoutes.value
      ? l10n.t('Click a grain for its route, or two cells to search between them.')
      : l10n.t('To place the start and the goal, drag S and G or click two cells.');
  return <p class="how-to-place quiet">{words}</p>;
}

function place(lab: PathLab): string {
  return l10n.t('Step {0} of {1}', figure(Math.floor(lab.playhead.beat.value)), figure(lab.playhead.length()));
}

export function PathsMode({ keys }: ModeProps): JSX.Element {
  const lab = usePart(PathLab);
  const labInput = usePart(LabInput);
  const cursor = usePart(Cursor);
  const gestures = usePart(Gestures);
  const level = usePart(LevelDocument);
  const scene = useCallback(
    (view: View) => labShapes(lab, gestures.preview.value?.board ?? level.board.value, cursor.pointed.value, view),
    [lab],
  );
  return (
    <Workspace
      keys={keys}
      camera={cursor.camera}
      scene={scene}
      pointer={labInput.pointer}
      label={l10n.t('Path lab. Arrow keys move the cursor, S places the start and G the goal.')}
      tools={<Tools />}
      above={
        <>
          <HowToPlace />
          <StepLine />
        </>
      }
      below={labInput.treeOpen.value && <TreePane />}
      pane={{ isOpen: labInput.treeOpen.value, close: () => (labInput.treeOpen.value = false) }}
      inspector={<Tabs label={l10n.t('Inspector')} selected={lab.tab} tabs={TABS} />}
      footer={<Transport playhead={lab.playhead} speed={lab.speed} unit="step" place={() => place(lab)} />}
    />
  );
}
