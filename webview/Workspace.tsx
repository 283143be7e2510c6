import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { BoardView, type BoardViewProps } from './board/BoardView';
import { ZOOM_STEP } from './board/camera';
import { file } from './level/document';
import { FileBanner } from './level/FileBanner';
import { Headline } from './level/VerdictPanel';
import { inspectorOpen, mode, MODE_KEYS, MODES, paintTab, paletteOpen, type Mode } from './mode';
import { Button, ButtonGroup } from './ui/controls';
import { focusBoard } from './ui/focus';
import { helpOpen, HelpSheet } from './ui/HelpSheet';
import { useKeys, type KeyGroup } from './ui/keys';
import { Notices } from './ui/notices';
import { viewKeys } from './ui/viewKeys';

interface WorkspaceProps extends BoardViewProps {
  readonly keys: readonly KeyGroup[];
  readonly tools?: ComponentChildren;
  readonly palette?: ComponentChildren;
  readonly above?: ComponentChildren;
  readonly below?: ComponentChildren;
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
  overlay,
  inspector,
  footer,
  ...board
}: WorkspaceProps): JSX.Element {
  const { camera } = board;
  const allKeys = useMemo(() => [...keys, MODE_KEYS, viewKeys(camera)], [keys, camera]);
  useKeys(allKeys);
  useLayoutEffect(() => {
    if (document.hasFocus()) focusBoard();
  }, []);
  return (
    <div class="workspace" data-mode={mode.value}>
      <header class="toolbar">
        <h1 class="visually-hidden">{file.value?.header.title ?? file.value?.name}</h1>
        <ButtonGroup label="Mode" class="modes">
          {(Object.keys(MODES) as Mode[]).map((name) => (
            <Button
              key={name}
              look="secondary"
              {...MODES[name]}
              pressed={mode.value === name}
              onClick={() => (mode.value = name)}
            />
          ))}
        </ButtonGroup>
        {tools}
        <ButtonGroup label="View" class="view-buttons">
          <Button icon="zoom-out" label="Zoom out" shortcut="-" onClick={() => camera.zoom(1 / ZOOM_STEP)} />
          <Button icon="zoom-in" label="Zoom in" shortcut="+" onClick={() => camera.zoom(ZOOM_STEP)} />
          <Button icon="screen-full" label="Fit to the window" shortcut="0" onClick={() => camera.fitToWindow()} />
          {palette && (
            <Button
              icon="layout-sidebar-left"
              label="Palette"
              pressed={paletteOpen.value}
              onClick={() => (paletteOpen.value = !paletteOpen.value)}
            />
          )}
          <Button
            icon="layout-sidebar-right"
            label="Inspector"
            pressed={inspectorOpen.value}
            onClick={() => (inspectorOpen.value = !inspectorOpen.value)}
          />
          <Button icon="question" label="Keys and rules" shortcut="?" onClick={() => (helpOpen.value = true)} />
        </ButtonGroup>
      </header>
      {palette && paletteOpen.value && (
        <aside class="palette" aria-label="Palette">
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
      {inspectorOpen.value && (
        <aside class="inspector" aria-label="Inspector">
          {inspector}
        </aside>
      )}
      <footer class="footer">
        {footer}
        {mode.value === 'paint' && !(inspectorOpen.value && paintTab.value === 'Verdict') && <Headline />}
      </footer>
      <HelpSheet keys={allKeys} />
    </div>
  );
}
