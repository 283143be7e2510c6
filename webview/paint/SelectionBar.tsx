import * as l10n from '@vscode/l10n';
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
    ['cut', l10n.t('Cut'), 'Ctrl+X', () => clipboard.copySelection(writeClipboard, true)],
    ['mirrorLeftRight', l10n.t('Flip left to right'), 'X', () => selection.transform('mirrorLeftRight')],
    ['mirrorTopBottom', l10n.t('Flip top to bottom'), 'Y', () => selection.transform('mirrorTopBottom')],
    ['clockwise', l10n.t('Turn clockwise'), 'Z', () => selection.transform('clockwise')],
    ['insertRow', l10n.t('Insert a row above'), 'N', () => reshaping.insertLine('row', 'before')],
    ['insertColumn', l10n.t('Insert a column to the left'), 'Shift+N', () => reshaping.insertLine('column', 'before')],
    ['removeRow', l10n.t('Delete these rows'), 'D', () => reshaping.removeLines('row')],
    ['removeColumn', l10n.t('Delete these columns'), 'Shift+D', () => reshaping.removeLines('column')],
    ['crop', l10n.t('Crop the level to the selection'), undefined, () => reshaping.resizeTo(area)],
  ] as const;
  return (
    <ButtonGroup label={l10n.t('Selection')} class="selection-bar floating">
      <Button
        icon="copy"
        label={l10n.t('Copy')}
        shortcut="Ctrl+C"
        onClick={() => clipboard.copySelection(writeClipboard, false)}
      />
      {actions.map(([icon, label, shortcut, run]) => (
        <Button key={icon} label={label} shortcut={shortcut} onClick={run}>
          <LineIcon name={icon} />
        </Button>
      ))}
      <Button
        icon="trash"
        label={l10n.t('Clear the cells')}
        shortcut="Delete"
        onClick={() => selection.clearArea(area)}
      />
    </ButtonGroup>
  );
}
