import { computed, signal, type ReadonlySignal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { Idea, PiecePart, Trap } from '../../src/analysis/idea/types';
import { cellName } from '../../src/core/cells';
import { eventText, type Claim } from '../../src/core/claims';
import { samePoint, type Point } from '../../src/core/geometry';
import { capitalised, figure, sentences } from '../../src/core/words';
import { litShapes, partShapes } from '../../src/scene/parts';
import type { Shape } from '../../src/scene/shapes';
import type { View } from '../../src/scene/view';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';
import type { Ideas } from '../level/ideas';
import type { Layout } from '../level/layout';
import type { Pins } from '../level/pins';
import type { Verdicts } from '../level/verdicts';

/** Traps are alike when the most telling thing that they do is the same. The order is kept, so lures stay first. */
export function alikeTraps(traps: readonly Trap[]): Trap[][] {
  const kinds = new Map<string, Trap[]>();
  for (const trap of traps) {
    const kind = `${trap.isLure} ${trap.events.length ? eventText(trap.events[0].event) : ''}`;
    kinds.set(kind, [...(kinds.get(kind) ?? []), trap]);
  }
  return [...kinds.values()];
}

function partWords({ piece, part, parWithout }: PiecePart, par: number): string {
  const name = capitalised(cellName(piece));
  if (part === null) return l10n.t('{0}: the budget ended before its part was proved.', name);
  if (parWithout === null) return l10n.t('{0}: a tool. There is no win without it.', name);
  const pars = [figure(parWithout), figure(par)];
  if (part === 'tool') return l10n.t('{0}: a tool. Without it par is {1}, not {2}.', name, ...pars);
  if (part === 'obstacle') return l10n.t('{0}: an obstacle. Without it par is {1}, not {2}.', name, ...pars);
  if (part === 'cargo') return l10n.t('{0}: cargo. Without it par is {1}, not {2}.', name, ...pars);
  return l10n.t('{0}: scenery. Without it par is still {1}.', name, figure(par));
}

/** What the Idea tab shows, in the inspector and on the board. */
export class IdeaView {
  readonly showsParts = this.page.remembered('showParts', false);
  /** The cells of the fact or trap that is pointed at, and of the one that has the keyboard. */
  readonly pointed = signal<readonly Point[] | undefined>(undefined);
  readonly focused = signal<readonly Point[] | undefined>(undefined);

  /** Why there is no idea to show, nor one on its way. */
  readonly whyNone = computed((): string | undefined => {
    const state = this.level.file.value?.state;
    if (state === 'empty') return l10n.t('No board yet');
    if (state === 'broken') return l10n.t('Mend the errors in the text first.');
    if (this.verdicts.whyStopped.value !== undefined) return this.verdicts.whyStopped.value;
    if (this.ideas.hasFailed.value) return l10n.t('The search for the idea failed. Any edit starts it again.');
    const { verdict, par, limit, search } = this.verdicts.lastAnalysis.value ?? {};
    if (verdict === undefined || (par && limit && par <= limit)) return undefined;
    if (this.verdicts.solving.value) return l10n.t('Solving…');
    if (verdict === 'trivial') return l10n.t('This level is won before the first move, so it has no idea to tell.');
    return search === 'spent' && verdict !== 'unsolvable'
      ? l10n.t('The budget ended before a shortest win was found. Search further from the Verdict tab.')
      : l10n.t('This level has no win within its limit yet. Its idea shows here once it has one.');
  });

  /** The old idea stays until the new one comes. */
  readonly shown = computed((): Idea | undefined =>
    this.whyNone.value === undefined && !this.isConcealed.value ? this.ideas.last.value?.idea : undefined,
  );

  /** An edit of the header that keeps the limit, such as a pin, leaves the idea true. */
  readonly isStale = computed(() => {
    const { board, limit } = this.ideas.last.value ?? {};
    return board !== this.level.board.value || limit !== this.verdicts.lastAnalysis.value?.limit;
  });

  readonly canPin = computed(() => !this.isStale.value && this.level.whyLocked.value === undefined);

  private readonly present = computed(() => (this.isStale.value ? undefined : this.shown.value));

  /** The overlay belongs to the tab, which has its legend. A narrow window may fold the inspector away to see it. */
  private readonly parts = computed(() =>
    this.showsParts.value && this.layout.paintTab.value === 'idea' ? (this.present.value?.pieces ?? []) : [],
  );

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
    private readonly verdicts: Verdicts,
    private readonly ideas: Ideas,
    private readonly layout: Layout,
    private readonly pins: Pins,
    readonly isConcealed: ReadonlySignal<boolean>,
  ) {}

  togglePin(claim: Claim): void {
    if (!this.canPin.value) return;
    if (this.pins.has(claim)) this.pins.unpin(claim);
    else this.pins.pin(claim);
  }

  /** The part of each piece in a cell, while the overlay is on. */
  wordsAt(cell: Point): string | undefined {
    const here = this.parts.value.filter((piece) => samePoint(piece, cell));
    return sentences(...here.map((piece) => partWords(piece, this.present.value?.par ?? 0))) || undefined;
  }

  shapes(view: View): Shape[] {
    const lit = this.present.value && (this.pointed.value ?? this.focused.value);
    return [...partShapes(this.parts.value, view), ...litShapes(lit ?? [], view)];
  }
}
