import { computed } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { Board } from '../../src/core/board';
import { grainIn, tileIn } from '../../src/core/cells';
import {
  claimOf,
  EVENT_TABLE,
  type ClaimKind,
  type EventKind,
  type GrainKind,
  type PassEvent,
} from '../../src/core/claims';
import { nearestInside, type Point } from '../../src/core/geometry';
import { GRAINS, grainName, mix } from '../../src/core/grains';
import { actionOf, ALL_TILES, FLOOR, kindOf, tileName, variantOf, WALL, type Tile } from '../../src/core/tiles';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';

/** What a grain does it to. A string, so that a choice stays the same when the board changes. */
type Target = `grain ${GrainKind}` | `tile ${Tile}` | 'cell';

export interface EventDraft {
  readonly grain?: GrainKind;
  readonly verb?: EventKind;
  readonly target?: Target;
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

  readonly claim = computed(() =>
    claimOf(this.kind.value, [this.eventOf(this.first.value), this.eventOf(this.later.value)]),
  );

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
  ) {
    for (const [name, event] of Object.entries({ claimFirst: this.first, claimLater: this.later })) {
      level.marks.add(name, {
        get: () => (event.value.target === 'cell' ? [event.value.cell] : []),
        set: ([cell = event.value.cell]) => (event.value = { ...event.value, cell }),
      });
    }
  }

  /** What the verb may be followed by. */
  targetChoices(verb: EventKind): (readonly [Target, string])[] {
    const { takes } = EVENT_TABLE[verb];
    if (takes === 'nothing') return [];
    if (takes === 'grain') return this.grains.value.map((grain) => [`grain ${grain}`, kindName(grain)]);
    // After "lands on", a sink's letter would mean a grain.
    const fits = (tile: Tile): boolean =>
      verb === 'breaks' ? kindOf(tile) === 'glass' : verb !== 'landsAt' || kindOf(tile) !== 'sink';
    return [
      ...this.tiles.value.filter(fits).map((tile) => [`tile ${tile}`, tileName(tile)] as const),
      ['cell', l10n.t('one cell')],
    ];
  }

  /** A draft as it stands on the present board. */
  onBoard({ grain, verb = 'enters', target, cell }: EventDraft): Required<EventDraft> {
    const targets = this.targetChoices(verb).map(([each]) => each);
    return {
      grain: this.grains.value.find((each) => each === grain) ?? this.grains.value[0],
      verb,
      target: targets.find((each) => each === target) ?? targets.at(0) ?? 'grain any',
      cell: nearestInside(this.level.board.value, cell),
    };
  }

  private eventOf(draft: EventDraft): PassEvent {
    const { grain, verb, target, cell } = this.onBoard(draft);
    const named = target.split(' ')[1];
    const taken = {
      grain: { on: named === 'any' ? named : Number(named) },
      place: { place: target === 'cell' ? { cell } : { tile: Number(named) } },
      nothing: {},
    }[EVENT_TABLE[verb].takes];
    return { kind: verb, grain, ...taken } as PassEvent;
  }
}
