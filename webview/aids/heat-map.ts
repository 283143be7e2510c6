import { computed, effect, signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import { claimWords } from '../../src/analysis/idea/words';
import { samePoint, type Point, type Rect } from '../../src/core/geometry';
import { listed, sentences } from '../../src/core/words';
import { figureWords } from '../../src/design/figure-words';
import type { WhatIf } from '../../src/design/types';
import { HEAT } from '../../src/scene/aids';
import { viewOf } from '../../src/scene/view';
import type { Camera } from '../board/camera';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';
import { SYMMETRIES } from '../paint/draft';
import type { InHand } from '../paint/hand';

/** What if: what the piece in hand would do in each cell. */
export class HeatMap {
  readonly isOn = this.page.remembered('whatIf', false);
  readonly heat = signal<WhatIf | undefined>(undefined);

  /** What the map is of: undefined with a larger stamp in hand, or with Fill, whose click is not one cell's. */
  readonly subject = computed(() => {
    const tool = this.hand.tool.value;
    return tool === 'eraser' ? tool : tool === 'fill' ? undefined : this.hand.piece.value;
  });

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
    private readonly hand: InHand,
  ) {}

  toggle(): void {
    this.isOn.value = !this.isOn.value;
  }

  /** What painting this cell would do, in words. */
  wordsAt(at: Point): string | undefined {
    const found = this.heat.value?.cells.find((cell) => samePoint(cell, at));
    if (!found) return undefined;
    const figures = sentences(found.replaces, figureWords(found.figures));
    const claims = found.broken?.map((claim) => l10n.t('“{0}”', claimWords(claim)));
    const effect = claims ? l10n.t('Breaks {0}', listed(claims)) : HEAT[found.change].words();
    return found.change === 'puzzle'
      ? figures
      : l10n.t({
          message: '{0}. {1}',
          comment: ['Two remarks, the first with no full stop of its own'],
          args: [effect, figures],
        });
  }

  /** Keeps the heat map true to the board, the piece in hand and the cells in view. Returns a function that stops it. */
  follow(camera: Camera): () => void {
    // As text, so that a pan within the same cells is no change.
    const area = computed(() =>
      JSON.stringify(viewOf(this.level.board.value, camera.projection.value, this.page.display.palette.peek()).cells),
    );
    return effect(() => {
      this.heat.value = undefined;
      if (
        !this.isOn.value ||
        this.subject.value === undefined ||
        this.level.soundVersion.value === undefined ||
        this.level.hasPendingEdits.value
      )
        return undefined;
      const inView = JSON.parse(area.value) as Rect;
      if (!inView.width || !inView.height) return undefined;
      const tell = (found: WhatIf): unknown => (this.heat.value = found);
      return this.page.startJob(
        {
          kind: 'whatIf',
          piece: this.subject.value,
          area: inView,
          mirrors: [...SYMMETRIES[this.hand.symmetry.value].mirrors],
        },
        { done: tell, progress: tell },
      );
    });
  }
}
