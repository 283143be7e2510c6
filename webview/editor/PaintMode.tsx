import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { heatShapes } from '../../src/scene/aids';
import { chamberShapes } from '../../src/scene/chamber';
import { changeMarks } from '../../src/scene/changes';
import { rulers, runOutlines } from '../../src/scene/marks';
import type { Shape } from '../../src/scene/shapes';
import { moveShapes } from '../../src/scene/trails';
import { viewOf, type View } from '../../src/scene/view';
import { AidButtons, AidsTab } from '../aids/AidsTab';
import { HeatMap } from '../aids/heat-map';
import { HeatLegend, HeatTip } from '../aids/HeatLegend';
import { ChangeList, ChangesBar } from '../changes/ChangeList';
import { usePart } from '../host/context';
import { Filmstrip } from '../idea/Filmstrip';
import { IdeaTab, PartTip } from '../idea/IdeaTab';
import { LevelDocument } from '../level/document';
import { HeaderForm } from '../level/HeaderForm';
import { VerdictPanel } from '../level/VerdictPanel';
import { Workspace, type ModeProps } from '../level/Workspace';
import { BoardTab } from '../paint/BoardTab';
import { Cursor } from '../paint/cursor';
import { SYMMETRIES, type Symmetry } from '../paint/draft';
import { Gestures } from '../paint/gesture';
import { InHand, type ToolName } from '../paint/hand';
import { pickTool } from '../paint/keys';
import { OverlaySwitches } from '../paint/OverlaySwitches';
import { Palette } from '../paint/Palette';
import { Reshaping } from '../paint/reshape';
import { PaintScene } from '../paint/scene';
import { SelectionBar } from '../paint/SelectionBar';
import { TOOLS } from '../paint/tools';
import { Button, ButtonGroup } from '../ui/controls';
import { Select } from '../ui/fields';
import { LineIcon } from '../ui/LineIcon';
import { Tabs } from '../ui/Tabs';
import { Editor } from './editor';

const DOWN_MARK_PIXELS = 18;

const TABS = {
  verdict: {
    label: () => l10n.t('Verdict'),
    panel: () => (
      <>
        <ChangeList />
        <VerdictPanel />
        <AidButtons />
        <OverlaySwitches />
      </>
    ),
  },
  idea: { label: () => l10n.t('Idea'), panel: () => <IdeaTab /> },
  aids: { label: () => l10n.t('Aids'), panel: () => <AidsTab /> },
  board: { label: () => l10n.t('Board'), panel: () => <BoardTab /> },
  header: { label: () => l10n.t('Header'), panel: () => <HeaderForm /> },
};

const { idea: _idea, ...TABS_WITHOUT_SPOILERS } = TABS;

function Tools(): JSX.Element {
  const editor = usePart(Editor);
  const hand = usePart(InHand);
  const heatMap = usePart(HeatMap);
  const reshaping = usePart(Reshaping);
  return (
    <>
      <ButtonGroup label={l10n.t('Tools')}>
        {(Object.keys(TOOLS) as ToolName[]).map((name) => (
          <Button
            key={name}
            label={TOOLS[name].label()}
            shortcut={TOOLS[name].key}
            help={TOOLS[name].help()}
            pressed={hand.tool.value === name}
            onClick={() => pickTool(editor, name)}
          >
            <LineIcon name={name} />
          </Button>
        ))}
        <Button
          icon="flame"
          label={l10n.t('What if')}
          shortcut="H"
          help={l10n.t('A heat map of what the piece in hand would do in each cell.')}
          pressed={heatMap.isOn.value}
          onClick={() => heatMap.toggle()}
        />
        <Button icon="clear-all" label={l10n.t('Clear the board')} onClick={() => reshaping.clearLevel()} />
      </ButtonGroup>
      <Select
        hideLabel
        label={l10n.t('Symmetry (M)')}
        value={hand.symmetry.value}
        options={(Object.keys(SYMMETRIES) as Symmetry[]).map((name) => [name, SYMMETRIES[name].name()] as const)}
        onChange={(value) => (hand.symmetry.value = value)}
      />
    </>
  );
}

function Footer(): JSX.Element {
  const gestures = usePart(Gestures);
  const level = usePart(LevelDocument);
  const cursor = usePart(Cursor);
  const hand = usePart(InHand);
  const { width, height } = gestures.preview.value?.outline ?? level.board.value;
  const words =
    cursor.pointed.value && !gestures.preview.value?.outline
      ? cursor.describeCell(cursor.pointed.value)
      : `${width} × ${height}`;
  return (
    <>
      <span class="pointed">{words}</span>
      <span class="in-hand">{l10n.t('In hand: {0}', hand.name.value)}</span>
    </>
  );
}

/** The grid, with what the design aids have found on it. */
function sceneOf(editor: Editor): (view: View) => Shape[] {
  const { level, gestures, aids, heatMap, pointer, review } = editor;
  const painting = new PaintScene(editor, pointer);
  return (view) => {
    const shown = gestures.preview.value?.board ?? aids.proposed.value ?? level.board.value;
    const [considered, heat] = [aids.considered.value, heatMap.heat.value];
    if (!shown.cells.length) return [];
    const old = review.oldBoard.value;
    if (old) {
      const oldView = viewOf(old, editor.cursor.camera.projection.value, view.palette);
      return [...chamberShapes(old, oldView), ...rulers(old, oldView), ...changeMarks(review.areas.value, oldView)];
    }
    const shot = editor.film.shown.value;
    if (shot) return moveShapes(level.board.value, shot.turn, view, DOWN_MARK_PIXELS / view.scale);
    if (considered)
      return [...chamberShapes(shown, view), ...rulers(shown, view), ...runOutlines(considered.runs, view)];
    return painting.shapes(shown, view, {
      under: heat ? heatShapes(shown, heat.cells, view) : [],
      over: [...aids.shapes(view), ...editor.ideaView.shapes(view), ...changeMarks(review.areas.value, view)],
    });
  };
}

export function PaintMode({ keys }: ModeProps): JSX.Element {
  const editor = usePart(Editor);
  const { cursor, layout, pointer, clipboard } = editor;
  const scene = useMemo(() => sceneOf(editor), [editor]);
  useLayoutEffect(() => clipboard.followClipboard(), [clipboard]);
  return (
    <Workspace
      keys={keys}
      camera={cursor.camera}
      scene={scene}
      pointer={pointer}
      label={l10n.t('Level grid. Arrow keys move the cursor, Enter paints, and the question mark lists all keys.')}
      tools={<Tools />}
      palette={<Palette />}
      above={
        <>
          <ChangesBar />
          <HeatLegend />
        </>
      }
      below={<Filmstrip />}
      pane={{ isOpen: editor.film.isOpen.value, close: () => editor.film.toggle() }}
      overlay={
        <>
          <SelectionBar />
          {editor.heatMap.isOn.value ? <HeatTip /> : <PartTip />}
        </>
      }
      inspector={
        <Tabs
          label={l10n.t('Inspector')}
          selected={layout.paintTab}
          tabs={editor.ideaView.isConcealed.value ? TABS_WITHOUT_SPOILERS : TABS}
        />
      }
      footer={<Footer />}
    />
  );
}
