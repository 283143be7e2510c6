import { computed } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { Board } from '../../src/core/board';
import { grainIn, tileIn } from '../../src/core/cells';
import { claimOf, type ClaimKind, type EventKind, type GrainKind, type PassEvent } from '../../src/core/claims';
import { nearestInside, type Point } from '../../src/core/geometry';
import { GRAINS, grainName, mix } from '../../src/core/grains';
import { actionOf, ALL_TILES, FLOOR, tileName, variantOf, WALL, type Tile } from '../../src/core/tiles';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';

/** What a grain does. A string, so that a choice stays the same when the board changes. */
type Deed = `${EventKind} ${Tile | GrainKind}` | 'cell';
type DeedChoice = readonly [deed: Deed, label: string, event: (draft: Required<EventDraft>) => PassEvent];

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
  readonly kind = this.page.remembered<ClaimKind>('claimKind', 'has');
  readonly first = this.page.remembered<EventDraft>('claimFirst', { cell: { x: 0, y: 0 } });
  readonly later = this.page.remembered<EventDraft>('claimLater', { cell: { x: 0, y: 0 } });

  private readonly grains = computed(() => grainsOf(this.level.board.value));
  private readonly tiles = computed(() => {
    const present = new Set([...new Set(this.level.board.value.cells)].map(tileIn));
    return ALL_TILES.filter((tile) => tile !== FLOOR && tile !== WALL && present.has(tile));
  });

  readonly grainChoices = computed(() => this.grains.value.map((grain) => [grain, kindName(grain)] as const));
  private readonly deeds = computed(() => {
    const byKind: Record<EventKind, DeedChoice[]> = {
      enters: this.tiles.value.map((tile) => [
        `enters ${tile}`,
        l10n.t('Enters: {0}', tileName(tile)),
        ({ grain }) => ({ kind: 'enters', grain, place: { tile } }),
      ]),
      lands: this.grains.value.map((on) => [
        `lands ${on}`,
        l10n.t('Lands on: {0}', kindName(on)),
        ({ grain }) => ({ kind: 'lands', grain, on }),
      ]),
    };
    const oneCell: DeedChoice = [
      'cell',
      l10n.t('Enters one cell'),
      ({ grain, cell }) => ({ kind: 'enters', grain, place: { cell } }),
    ];
    return [...Object.values(byKind).flat(), oneCell];
  });
  readonly deedChoices = computed(() => this.deeds.value.map(([deed, label]) => [deed, label] as const));

  readonly claim = computed(() =>
    claimOf(this.kind.value, this.eventOf(this.first.value), this.eventOf(this.later.value)),
  );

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
    return {
      grain: this.grains.value.find((each) => each === grain) ?? this.grains.value[0],
      deed: this.choiceOf(deed)[0],
      cell: nearestInside(this.level.board.value, cell),
    };
  }

  private choiceOf(deed: Deed | undefined): DeedChoice {
    return this.deeds.value.find(([each]) => each === deed) ?? this.deeds.value[0];
  }

  private eventOf(draft: EventDraft): PassEvent {
    const [, , event] = this.choiceOf(draft.deed);
    return event(this.onBoard(draft));
  }
}
