import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { cellName, grainIn, type Cell } from '../../src/core/cells';
import { NO_GRAIN } from '../../src/core/grains';
import { kindOf, TILE_TABLE } from '../../src/core/tiles';
import { capitalised } from '../../src/core/words';
import { codexPageOf } from '../../src/game/codex';
import { grainRule } from '../../src/language/hover';
import { usePart } from '../host/context';
import { GridPage } from '../level/grid-page';
import { Button } from '../ui/controls';

export function openCodexAt(page: GridPage, cell: Cell): void {
  page.post({ type: 'openCodex', page: codexPageOf(cell) });
}

/** A palette piece's tooltip. It is no `title`, which could hold no link. */
export function PieceCard({ cell, beside }: { readonly cell: Cell; readonly beside: DOMRect }): JSX.Element {
  const page = usePart(GridPage);
  const grain = grainIn(cell);
  return (
    <div class="piece-card" style={{ left: `${beside.right}px`, top: `min(${beside.top}px, 100vh - 150px)` }}>
      <div class="floating">
        <b>{capitalised(cellName(cell))}</b>
        <p>{grain === NO_GRAIN ? TILE_TABLE[kindOf(cell)].rule() : grainRule(grain)}</p>
        <Button
          look="link"
          icon="book"
          label={l10n.t('Watch it in the codex')}
          shortcut="O"
          onClick={() => openCodexAt(page, cell)}
        />
      </div>
    </div>
  );
}
