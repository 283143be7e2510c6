import { effect, signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { Reach } from '../../src/analysis/playback/types';
import type { Board } from '../../src/core/board';
import { playthrough } from '../../src/engine/playthrough';
import type { Playthrough } from '../../src/engine/types';
import type { Shape } from '../../src/scene/shapes';
import { isQuickToPlay, previewShapes, reachShade } from '../../src/scene/trails';
import type { View } from '../../src/scene/view';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';

/** What is drawn over the grid to show where sand goes. */
export class Overlays {
  private readonly opening = this.page.remembered('showOpening', true);
  readonly reachable = this.page.remembered('showReach', false);
  readonly switches = [
    { label: l10n.t('Where the sand first settles'), on: this.opening },
    { label: l10n.t('Cells that sand can reach'), on: this.reachable },
  ] as const;

  readonly reach = signal<{ readonly board: Board; readonly found: Reach } | undefined>(undefined);

  /** Made for each board that is drawn, so that it follows a stroke that is still under way. */
  private readonly openings = new WeakMap<object, Playthrough | undefined>();

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
  ) {}

  /** Asks for the cells that sand can reach while their overlay is on. Returns a function that stops it. */
  followReach(): () => void {
    return effect(() => {
      if (!this.reachable.value || this.level.soundVersion.value === undefined || this.level.hasPendingEdits.value)
        return undefined;
      const asked = this.level.board.peek();
      const tell = (found: Reach): unknown => (this.reach.value = { board: asked, found });
      return this.page.startJob({ kind: 'reach' }, { done: tell, progress: tell });
    });
  }

  private openingShapes(shown: Board, key: object, view: View): Shape[] {
    if (!this.openings.has(key)) this.openings.set(key, isQuickToPlay(shown) ? playthrough(shown) : undefined);
    const game = this.openings.get(key);
    return game ? previewShapes(shown, game.turns[0], view) : [];
  }

  washes(shown: Board, view: View): Shape[] {
    const known = this.reachable.value ? this.reach.value : undefined;
    return known?.board.width === shown.width && known.board.height === shown.height
      ? [reachShade(shown, known.found, view)]
      : [];
  }

  /** `key` changes whenever `shown` does: a draft is changed in place. */
  shapes(shown: Board, key: object, view: View): Shape[] {
    return this.opening.value ? this.openingShapes(shown, key, view) : [];
  }
}
