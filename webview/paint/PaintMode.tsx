import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { AidButtons, AidsTab } from '../aids/AidsTab';
import { HeatLegend, HeatTip } from '../aids/HeatLegend';
import { followWhatIf, toggleWhatIf, whatIfOn } from '../aids/whatIf';
import { board } from '../level/document';
import { HeaderForm } from '../level/HeaderForm';
import { VerdictPanel } from '../level/VerdictPanel';
import { paintTab } from '../mode';
import { Button, ButtonGroup } from '../ui/controls';
import { Select } from '../ui/fields';
import { LineIcon } from '../ui/LineIcon';
import { Tabs } from '../ui/Tabs';
import { Workspace } from '../Workspace';
import { BoardTab } from './BoardTab';
import { followClipboard } from './clipboard';
import { camera, describeCell, pointed } from './cursor';
import { SYMMETRIES, type Symmetry } from './draft';
import { activeDrag, preview } from './gesture';
import { handName, symmetry, tool, type ToolName } from './hand';
import { PAINT_KEYS, pickTool } from './keys';
import { followReach } from './overlays';
import { OverlaySwitches } from './OverlaySwitches';
import { Palette } from './Palette';
import { PAINT_POINTER } from './pointer';
import { clearLevel } from './reshape';
import { paintScene } from './scene';
import { SelectionBar } from './SelectionBar';
import { TOOLS } from './tools';

const TABS = {
  Verdict: () => (
    <>
      <VerdictPanel />
      <AidButtons />
      <OverlaySwitches />
    </>
  ),
  Aids: () => <AidsTab />,
  Board: () => <BoardTab />,
  Header: () => <HeaderForm />,
};
const SYMMETRY_OPTIONS = (Object.keys(SYMMETRIES) as Symmetry[]).map((name) => [name, SYMMETRIES[name].name] as const);

function Tools(): JSX.Element {
  return (
    <>
      <ButtonGroup label="Tools">
        {(Object.keys(TOOLS) as ToolName[]).map((name) => (
          <Button
            key={name}
            label={TOOLS[name].label}
            shortcut={TOOLS[name].key}
            help={TOOLS[name].help}
            pressed={tool.value === name}
            onClick={() => pickTool(name)}
          >
            <LineIcon name={name} />
          </Button>
        ))}
        <Button
          icon="flame"
          label="What if"
          shortcut="H"
          help="A heat map of what the piece in hand would do in each cell."
          pressed={whatIfOn.value}
          onClick={toggleWhatIf}
        />
        <Button icon="clear-all" label="Clear the board" onClick={clearLevel} />
      </ButtonGroup>
      <Select
        hideLabel
        label="Symmetry (M)"
        value={symmetry.value}
        options={SYMMETRY_OPTIONS}
        onChange={(value) => (symmetry.value = value)}
      />
    </>
  );
}

function Footer(): JSX.Element {
  const { width, height } = preview.value?.outline ?? board.value;
  const words = pointed.value && !preview.value?.outline ? describeCell(pointed.value) : `${width} × ${height}`;
  return (
    <>
      <span class="pointed">{words}</span>
      <span class="in-hand">In hand: {handName}</span>
    </>
  );
}

export function PaintMode(): JSX.Element {
  useLayoutEffect(followClipboard, []);
  useLayoutEffect(followReach, []);
  useLayoutEffect(() => followWhatIf(camera), []);
  useLayoutEffect(() => () => activeDrag()?.cancel(), []);
  return (
    <Workspace
      keys={PAINT_KEYS}
      camera={camera}
      scene={paintScene}
      pointer={PAINT_POINTER}
      label="Level grid. Arrow keys move the cursor, Enter paints, and the question mark lists all keys."
      tools={<Tools />}
      palette={<Palette />}
      above={<HeatLegend />}
      overlay={
        <>
          <SelectionBar />
          <HeatTip />
        </>
      }
      inspector={<Tabs label="Inspector" selected={paintTab} tabs={TABS} />}
      footer={<Footer />}
    />
  );
}
