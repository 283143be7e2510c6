import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { SolutionStep } from '../../src/analysis/idea/types';
import type { Board } from '../../src/core/board';
import { GRAIN_TABLE, type Grain } from '../../src/core/grains';
import { MOVE_TABLE, type Move } from '../../src/core/moves';
import { listed, sentences } from '../../src/core/words';
import { playthrough } from '../../src/engine/playthrough';
import type { Playthrough, Turn } from '../../src/engine/types';
import { isQuickToPlay } from '../../src/scene/trails';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';
import type { Ideas } from '../level/ideas';
import type { Layout } from '../level/layout';
import type { Verdicts } from '../level/verdicts';
import type { Gestures } from '../paint/gesture';

/** A solution, played only as far as it has been looked at. */
export class Reel {
  private game: Playthrough | undefined;

  constructor(
    readonly board: Board,
    readonly moves: string,
    /** If not, it is only the shortest win that was found. */
    readonly isShortest: boolean,
  ) {}

  /** Moves are numbered from 1. */
  turn(number: number): Turn {
    this.game ??= playthrough(this.board);
    const played = this.game.moves.length;
    if (played < number) this.game = this.game.play(this.moves.slice(played, number));
    return this.game.turns[number];
  }
}

/** What there is to tell of one move of the solution. */
export interface MoveSummary {
  readonly number: number;
  readonly move: Move;
  readonly turn: Turn;
  readonly delivered: readonly Grain[];
  readonly isTight: boolean;
  /** The other moves that could be made in its place and are traps, but not lures. */
  readonly traps: readonly Move[];
  readonly lures: readonly Move[];
}

function deliveredIn(turn: Turn): Grain[] {
  return Array.from({ length: turn.passCount }, (_, pass) => turn.steps(pass))
    .flat()
    .flatMap(({ effect, grain }) => (effect === 'delivered' ? grain : []));
}

export function shotWords({ number, move, delivered, isTight, traps, lures }: MoveSummary): string {
  const colours = [...new Set(delivered)].map((grain) => GRAIN_TABLE[grain].name());
  const either = (moves: readonly Move[]): string =>
    listed(
      moves.map((each) => MOVE_TABLE[each].noun()),
      'or',
    );
  return sentences(
    colours.length
      ? l10n.t('Move {0}, {1}, sends {2} home.', number, either([move]), listed(colours))
      : l10n.t('Move {0} is {1}.', number, either([move])),
    isTight && l10n.t('It is a tight step.'),
    lures.length > 0 && l10n.t('Here {0} is a lure.', either(lures)),
    traps.length > 0 && l10n.t('Here {0} is a trap.', either(traps)),
  );
}

/** The filmstrip's state: the solution move by move, and the move that is pointed at. */
export class FilmstripState {
  /** Null until it is folded or opened by hand. */
  private readonly choice = this.page.remembered<boolean | null>('filmstripOpen', null);
  /** Never depends on the level, so that no stroke moves the board under the pointer. */
  readonly isOpen = computed(
    () => this.choice.value ?? !(this.page.display.isNarrow.value || this.page.display.isShort.value),
  );

  /** The number of the move under the pointer or in focus. */
  readonly pointed = signal<number | undefined>(undefined);

  /** The number of the move whose moments are on offer as claims. */
  readonly pinning = signal<number | undefined>(undefined);

  /** Why there is no solution to show, once that is known. */
  readonly whyEmpty = computed((): string | undefined => {
    if (this.level.soundVersion.value === undefined) return l10n.t('There is no level to solve.');
    if (!this.isQuick.value) return l10n.t('This board is too large for the filmstrip. Play it to watch its solution.');
    const { solution, bestWin, verdict } = this.verdicts.analysis.value ?? {};
    if (solution || bestWin || this.verdicts.solving.value) return undefined;
    if (solution === '') return l10n.t('The level is won before any move.');
    return verdict === undefined || verdict === 'unknown'
      ? l10n.t('The search ended before it found a solution.')
      : l10n.t('There is no solution to show.');
  });

  private readonly isQuick = computed(() => isQuickToPlay(this.level.board.value));
  private readonly last = signal<Reel | undefined>(undefined);
  /** The last solution stays until the solver has answered for the new board. */
  readonly reel = computed(() => (this.isOpen.value && !this.isConcealed.value ? this.last.value : undefined));
  readonly isStale = computed(
    () => this.last.value?.board !== this.level.board.value || this.gestures.preview.value?.board !== undefined,
  );

  private readonly steps = computed((): readonly SolutionStep[] => {
    const [reel, known] = [this.last.value, this.ideas.last.value];
    const idea = this.isStale.value ? known?.idea : this.ideas.idea.value;
    return reel?.isShortest && known?.board === reel.board ? (idea?.steps ?? []) : [];
  });

  /** The move to draw alone on the chamber. */
  readonly shown = computed((): MoveSummary | undefined => {
    const [reel, number] = [this.reel.value, this.pointed.value];
    return reel && number && number <= reel.moves.length && !this.isStale.value ? this.shot(reel, number) : undefined;
  });

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
    private readonly verdicts: Verdicts,
    private readonly ideas: Ideas,
    private readonly gestures: Gestures,
    private readonly layout: Layout,
    readonly isConcealed: ReadonlySignal<boolean>,
  ) {}

  /** Keeps the reel true to the level. Returns a function that stops it. */
  follow(): () => void {
    return effect(() => {
      const [board, last] = [this.level.board.value, this.last.peek()];
      const { solution, bestWin } = this.verdicts.analysis.value ?? {};
      const moves = solution ?? (this.verdicts.solving.value ? undefined : bestWin);
      const isShortest = moves === solution;
      if (last?.board !== board) this.pinning.value = undefined;
      if (this.whyEmpty.value !== undefined) this.last.value = undefined;
      else if (moves && (last?.board !== board || last.moves !== moves || last.isShortest !== isShortest))
        this.last.value = new Reel(board, moves, isShortest);
    });
  }

  shot(reel: Reel, number: number): MoveSummary {
    const turn = reel.turn(number);
    const { isTight = false, traps = [], lures = [] } = this.steps.value.at(number - 1) ?? {};
    return {
      number,
      move: reel.moves[number - 1] as Move,
      turn,
      delivered: deliveredIn(turn),
      isTight,
      traps: traps.filter((move) => !lures.includes(move)),
      lures,
    };
  }

  toggle(): void {
    this.choice.value = !this.isOpen.value;
  }

  pinFrom(number: number): void {
    if (!this.isStale.value) this.pinning.value = number;
  }

  watchFrom(number: number): void {
    const reel = this.reel.value;
    if (reel && !this.isStale.value) this.layout.goTo({ kind: 'watchMoves', moves: reel.moves, after: number - 1 });
  }
}
