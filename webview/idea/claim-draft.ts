import { computed } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { Board } from '../../src/core/board';
import { grainIn, tileIn } from '../../src/core/cells';
import type { Claim, GrainKind, PassEvent } from '../../src/core/claims';
import { nearestInside, type Point } from '../../src/core/geometry';
import { GRAINS, grainName, mix } from '../../src/core/grains';
import { actionOf, ALL_TILES, FLOOR, tileName, variantOf, WALL, type Tile } from '../../src/core/tiles';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';

/** What a grain does. A string, so that a choice stays the same when the board changes. */
type Deed = `enters ${Tile}` | `lands ${GrainKind}` | 'cell';

export interface EventDraft {
  readonly grain?: GrainKind;
  readonly deed?: Deed;
  readonly cell: Point;
}

/** The grains on a board, and those that its dyes and mixers can make. */
function grainsOf({ cells }: Board): GrainKind[] {
  const distinct = [...new Set(cells)];
  const tiles = distinct.map(tileIn);
  const found = [...distinct.map(grainIn), ...tiles.filter((tile) => actionOf(tile) === 'dyes').map(variantOf)];
  const canMix = tiles.some((tile) => actionOf(tile) === 'mixes');
  const mixed = canMix ? found.flatMap((first) => found.map((second) => mix(first, second))) : [];
  return [...GRAINS.filter((grain) => found.includes(grain) || mixed.includes(grain)), 'any'];
}

function kindName(grain: GrainKind): string {
  return grain === 'any' ? l10n.t('any grain') : grainName(grain);
}

/** The claim that the form is writing. A choice that has left the board gives way to the first on offer. */
export class ClaimDraft {
  readonly kind = this.page.remembered<Claim['kind']>('claimKind', 'has');
  readonly first = this.page.remembered<EventDraft>('claimFirst', { cell: { x: 0, y: 0 } });
  readonly later = this.page.remembered<EventDraft>('claimLater', { cell: { x: 0, y: 0 } });

  private readonly grains = computed(() => grainsOf(this.level.board.value));
  private readonly tiles = computed(() => {
    const present = new Set([...new Set(this.level.board.value.cells)].map(tileIn));
    return ALL_TILES.filter((tile) => tile !== FLOOR && tile !== WALL && present.has(tile));
  });

  readonly grainChoices = computed(() => this.grains.value.map((grain) => [grain, kindName(grain)] as const));
  readonly deedChoices = computed((): (readonly [Deed, string])[] => [
    ...this.tiles.value.map((tile) => [`enters ${tile}`, l10n.t('Enters: {0}', tileName(tile))] as const),
    ...this.grains.value.map((grain) => [`lands ${grain}`, l10n.t('Lands on: {0}', kindName(grain))] as const),
    ['cell', l10n.t('Enters one cell')],
  ]);

  readonly claim = computed((): Claim => {
    const [kind, event] = [this.kind.value, this.eventOf(this.first.value)];
    return kind === 'before' ? { kind, event, later: this.eventOf(this.later.value) } : { kind, event };
  });

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
  ) {
    for (const [name, event] of Object.entries({ claimFirst: this.first, claimLater: this.later })) {
      level.marks.add(name, {
        get: () => (event.value.deed === 'cell' ? [event.value.cell] : []),
        set: ([cell = event.value.cell]) => (event.value = { ...event.value, cell }),
      });
    }
  }

  /** A draft as it stands on the present board. */
  onBoard({ grain, deed, cell }: EventDraft): Required<EventDraft> {
    const deeds = this.deedChoices.value.map(([each]) => each);
    return {
      grain: this.grains.value.find((each) => each === grain) ?? this.grains.value[0],
      deed: deeds.find((each) => each === deed) ?? deeds[0],
      cell: nearestInside(this.level.board.value, cell),
    };
  }

  private eventOf(draft: EventDraft): PassEvent {
    const { grain, deed, cell } = this.onBoard(draft);
    const on = this.grains.value.find((each) => deed === `lands ${each}`);
    if (on !== undefined) return { kind: 'lands', grain, on };
    const tile = this.tiles.value.find((each) => deed === `enters ${each}`);
    return { kind: 'enters', grain, place: tile === undefined ? { cell } : { tile } };
  }
}
