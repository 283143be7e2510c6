import type { JSX } from 'preact';
import { Button, ButtonGroup } from '../ui/controls';
import { LineIcon } from '../ui/LineIcon';
import { copySelection } from './clipboard';
import { insertLine, removeLines, resizeTo } from './reshape';
import { clearArea, selection, transformSelection } from './selection';

function writeClipboard(rows: string): Promise<void> {
  return navigator.clipboard.writeText(rows);
}

export function SelectionBar(): JSX.Element | null {
  const area = selection.value;
  if (!area) return null;
  const actions = [
    ['cut', 'Cut', 'Ctrl+X', () => copySelection(writeClipboard, true)],
    ['mirrorLeftRight', 'Flip left to right', 'X', () => transformSelection('mirrorLeftRight')],
    ['mirrorTopBottom', 'Flip top to bottom', 'Y', () => transformSelection('mirrorTopBottom')],
    ['clockwise', 'Turn clockwise', 'Z', () => transformSelection('clockwise')],
    ['insertRow', 'Insert a row above', 'N', () => insertLine('row', 'before')],
    ['insertColumn', 'Insert a column to the left', 'Shift+N', () => insertLine('column', 'before')],
    ['removeRow', 'Delete these rows', 'D', () => removeLines('row')],
    ['removeColumn', 'Delete these columns', 'Shift+D', () => removeLines('column')],
    ['crop', 'Crop the level to the selection', undefined, () => resizeTo(area)],
  ] as const;
  return (
    <ButtonGroup label="Selection" class="selection-bar floating">
      <Button icon="copy" label="Copy" shortcut="Ctrl+C" onClick={() => copySelection(writeClipboard, false)} />
      {actions.map(([icon, label, shortcut, run]) => (
        <Button key={icon} label={label} shortcut={shortcut} onClick={run}>
          <LineIcon name={icon} />
        </Button>
      ))}
      <Button icon="trash" label="Clear the cells" shortcut="Delete" onClick={() => clearArea(area)} />
    </ButtonGroup>
  );
}
