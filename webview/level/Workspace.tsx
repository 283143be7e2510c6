import * as l10n from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { BoardView, type BoardViewProps } from '../board/BoardView';
import { ZOOM_STEP } from '../board/camera';
import { usePart } from '../host/context';
import { focusBoard } from '../host/focus';
import { Button, ButtonGroup } from '../ui/controls';
import { HelpSheet } from '../ui/HelpSheet';
import { useKeys, type KeyGroup } from '../ui/keys';
import { Notices } from '../ui/Notices';
import { viewKeys } from '../ui/view-keys';
import { LevelDocument } from './document';
import { FileBanner } from './FileBanner';
import { GridPage } from './grid-page';
import { Layout, MODES, type Mode } from './layout';
import { NotUnderstoodLink } from './NotUnderstood';
import { Headline } from './VerdictPanel';

export interface ModeProps {
  readonly keys: readonly KeyGroup[];
}

/** What a mode can open under the board. */
interface Pane {
  readonly isOpen: boolean;
  readonly close: () => void;
}

/** A narrow window has room under the board for a pane or the inspector, so opening one closes the other. */
function useOneUnderBoard(pane: Pane): void {
  const { inspectorOpen } = usePart(Layout);
  const isNarrow = usePart(GridPage).display.isNarrow.value;
  const inspectorWasOpen = useRef(false);
  const isCrowded = isNarrow && pane.isOpen && inspectorOpen.value;
  useLayoutEffect(() => {
    if (isCrowded && inspectorWasOpen.current) inspectorOpen.value = false;
    else if (isCrowded) pane.close();
    inspectorWasOpen.current = inspectorOpen.value;
  }, [isCrowded, inspectorOpen.value]);
}

interface WorkspaceProps extends ModeProps, BoardViewProps {
  readonly tools?: ComponentChildren;
  readonly palette?: ComponentChildren;
  readonly above?: ComponentChildren;
  readonly below?: ComponentChildren;
  readonly pane: Pane;
  /** Floats over the board. */
  readonly overlay?: ComponentChildren;
  readonly inspector: ComponentChildren;
  readonly footer: ComponentChildren;
}

/** What the three modes share: a toolbar, the board between two panels that fold away, and a footer. */
export function Workspace({
  keys,
  tools,
  palette,
  above,
  below,
  pane,
  overlay,
  inspector,
  footer,
  ...board
}: WorkspaceProps): JSX.Element {
  const layout = usePart(Layout);
  const level = usePart(LevelDocument);
  const page = usePart(GridPage);
  const { camera } = board;
  const allKeys = useMemo(() => [...keys, layout.keys, viewKeys(page, camera)], [keys, camera]);
  useKeys(allKeys);
  useOneUnderBoard(pane);
  useLayoutEffect(() => {
    if (document.hasFocus()) focusBoard();
  }, []);
  return (
    <div class="workspace" data-mode={layout.mode.value}>
      <header class="toolbar">
        <h1 class="visually-hidden">{level.file.value?.header.title ?? level.file.value?.name}</h1>
        <ButtonGroup label={l10n.t('Mode')} class="modes">
          {(Object.keys(MODES) as Mode[]).map((name) => (
            <Button
              key={name}
              look="secondary"
              {...MODES[name]}
              label={MODES[name].label()}
              pressed={layout.mode.value === name}
              onClick={() => (layout.mode.value = name)}
            />
          ))}
        </ButtonGroup>
        {tools}
        <ButtonGroup label={l10n.t('View')} class="view-buttons">
          <Button icon="zoom-out" label={l10n.t('Zoom out')} shortcut="-" onClick={() => camera.zoom(1 / ZOOM_STEP)} />
          <Button icon="zoom-in" label={l10n.t('Zoom in')} shortcut="+" onClick={() => camera.zoom(ZOOM_STEP)} />
          <Button
            icon="screen-full"
            label={l10n.t('Fit to the window')}
            shortcut="0"
            onClick={() => camera.fitToWindow()}
          />
          {palette && (
            <Button
              icon="layout-sidebar-left"
              label={l10n.t('Palette')}
              pressed={layout.paletteOpen.value}
              onClick={() => (layout.paletteOpen.value = !layout.paletteOpen.value)}
            >
              <span class="panel-name">{l10n.t('Palette')}</span>
            </Button>
          )}
          <Button
            icon="layout-sidebar-right"
            label={l10n.t('Inspector')}
            pressed={layout.inspectorOpen.value}
            onClick={() => (layout.inspectorOpen.value = !layout.inspectorOpen.value)}
          >
            <span class="panel-name">{l10n.t('Inspector')}</span>
          </Button>
          <Button
            icon="question"
            label={l10n.t('Keys and rules')}
            shortcut="?"
            onClick={() => (page.helpOpen.value = true)}
          />
        </ButtonGroup>
      </header>
      {palette && layout.paletteOpen.value && (
        <aside class="palette" aria-label={l10n.t('Palette')}>
          {palette}
        </aside>
      )}
      <main class="stage">
        <FileBanner />
        {above}
        <div class="board-area">
          <BoardView {...board} />
          {overlay}
          <Notices />
        </div>
        {below}
      </main>
      {layout.inspectorOpen.value && (
        <aside class="inspector" aria-label={l10n.t('Inspector')}>
          {inspector}
        </aside>
      )}
      <footer class="footer">
        {footer}
        {layout.mode.value === 'paint' && !(layout.inspectorOpen.value && layout.paintTab.value === 'verdict') && (
          <>
            <Headline />
            <NotUnderstoodLink />
          </>
        )}
      </footer>
      <HelpSheet keys={allKeys} />
    </div>
  );
}
