import type { JSX } from 'preact';
import { usePart } from '../host/context';
import { Button, ButtonGroup } from '../ui/controls';
import { LineIcon } from '../ui/LineIcon';
import { CellClipboard } from './clipboard';
import { Reshaping } from './reshape';
import { Selection } from './selection';

function writeClipboard(rows: string): Promise<void> {
  return navigator.clipboard.writeText(rows);
}

export function SelectionBar(): JSX.Element | null {
  const selection = usePart(Selection);
  const clipboard = usePart(CellClipboard);
  const reshaping = usePart(Reshaping);
  const area = selection.area.value;
  if (!area) return null;
  const actions = [
    ['cut', 'Cut', 'Ctrl+X', () => clipboard.copySelection(writeClipboard, true)],
    ['mirrorLeftRight', 'Flip left to right', 'X', () => selection.transform('mirrorLeftRight')],
    ['mirrorTopBottom', 'Flip top to bottom', 'Y', () => selection.transform('mirrorTopBottom')],
    ['clockwise', 'Turn clockwise', 'Z', () => selection.transform('clockwise')],
    ['insertRow', 'Insert a row above', 'N', () => reshaping.insertLine('row', 'before')],
    ['insertColumn', 'Insert a column to the left', 'Shift+N', () => reshaping.insertLine('column', 'before')],
    ['removeRow', 'Delete these rows', 'D', () => reshaping.removeLines('row')],
    ['removeColumn', 'Delete these columns', 'Shift+D', () => reshaping.removeLines('column')],
    ['crop', 'Crop the level to the selection', undefined, () => reshaping.resizeTo(area)],
  ] as const;
  return (
    <ButtonGroup label="Selection" class="selection-bar floating">
      <Button
        icon="copy"
        label="Copy"
        shortcut="Ctrl+C"
        onClick={() => clipboard.copySelection(writeClipboard, false)}
      />
      {actions.map(([icon, label, shortcut, run]) => (
        <Button key={icon} label={label} shortcut={shortcut} onClick={run}>
          <LineIcon name={icon} />
        </Button>
      ))}
      <Button icon="trash" label="Clear the cells" shortcut="Delete" onClick={() => selection.clearArea(area)} />
    </ButtonGroup>
  );
}
