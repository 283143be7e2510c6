import { provedOr } from '../../analysis/answer';
import { ideaOf } from '../../analysis/idea/idea';
import type { IdeaSearch } from '../../analysis/idea/idea-search';
import { piecesOf } from '../../analysis/idea/pieces';
import type { LevelAnalysis } from '../../analysis/level-analysis';
import { momentsOf } from '../../analysis/tricks/tell';
import type { Figures } from '../../analysis/verdict/types';
import { countGrains, findCells, type Board } from '../../core/board';
import { tileIn } from '../../core/cells';
import { claimText, partsOf, type Claim, type PassEvent } from '../../core/claims';
import type { Random } from '../../core/random';
import { FLOOR, kindOf, WALL } from '../../core/tiles';
import { ALL_TRICKS, isRare, tileKindOf, TRICK_TABLE, type Trick } from '../../core/tricks';
import { finish, type Work } from '../../core/work';
import { occurrencesIn } from '../../engine/occurrences';
import { restAfter } from '../../engine/playthrough';
import { edgeOf, NEVER, OPENING } from '../../solver/move-events';
import { withCells } from '../strip';
import { AMPLE } from './analysis-cache';
import { distanceFrom, isTaughtAsHelp, isTaughtAsRoute, routeClaim, spareFloor, spareWalk } from './ideas';
import { distance, EFFORT_PER_BOARD, Judge, PENALTY, type Penalties, type Winnable } from './judge';
import { boardsWithout, mechanismOf, type Mechanism } from './mechanisms';
import { clutterOf, countBlemishes } from './shape';
import type { Style } from './sketch';

/** For a trick that the solution lacks, that some other win lacks, or whose tool does not matter; and for one that is ruled out. */
const TRICK = { absent: 24, dodged: 12, toolless: 12, unwanted: 12, shortCut: 14 };
const DULLNESS = { walk: 3, floor: 2, changedCell: 4, speck: 4, hall: 3, exposed: 3, piece: 8 };
/** A board may have one hall, one bend in its walls and, if it is narrow, one nook, for so many cells. */
const [CELLS_PER_HALL, CELLS_PER_BEND, CELLS_PER_NOOK] = [24, 3.5, 10];
/** What a question about one trick costs, in positions. */
const EFFORT_PER_TRICK = 60;
/** If no candidate has had the right tricks after so much work, none will. */
const HOPELESS_EFFORT = 2_000_000;
/** After so much work, a spike that leaves par alone may stay if the level is no real puzzle without it. */
const STRICT_EFFORT = 1_500_000;
const NARROW_CHANCE = 0.4;
const MOST_CLAIMS = 3;

/** It asks for tricks to order, and that par depends on every piece. It polishes towards a plain board. */
export class DesignJudge extends Judge {
  private hasMetTricks = false;
  private effortToFind = 0;
  private isNarrow = false;

  override get isHopeless(): boolean {
    const { tricks, without } = this.requirements;
    return tricks.length + without.length > 0 && !this.hasMetTricks && this.effort > HOPELESS_EFFORT;
  }

  nextStyle(par: number, random: Random): Style {
    // A stone is in the way only where nothing can get round it.
    this.isNarrow = this.requirements.tricks.includes('sacrifice') || random.chance(NARROW_CHANCE);
    return { side: Math.min(4 + Math.floor(par / 4), 12), isNarrow: this.isNarrow };
  }

  polishFor(): number {
    return 1;
  }

  /** Those that were asked for, and those that tell the tricks that were asked for; or else those of its own tricks. */
  claimsFor(board: Board, par: number): readonly Claim[] {
    const { claims, tricks, moment } = this.requirements;
    if (moment) return claims;
    const { told, always, traps } = finish(ideaOf(this.levelOf(board, par), AMPLE));
    const claimsOf = (test: (trick: Trick) => boolean): Claim[] =>
      told.flatMap(({ trick, claim }) => (test(trick) && claim) || []);
    const asked = [...claims, ...claimsOf((trick) => tricks.includes(trick))];
    const facts = (always ?? []).flatMap(({ claim, isBeside }) => (isBeside ? [] : claim));
    const lures = traps
      .flatMap(({ events }) => events.slice(0, 1))
      .map(({ event }): Claim => ({ kind: 'trap', event }));
    const own = [claimsOf((trick) => isRare(trick) || !!tileKindOf(trick)), facts, claimsOf(() => true), lures].find(
      (list) => list.length > 0,
    );
    const all = [...asked, ...(claims.length > 0 ? [] : (own ?? []).slice(0, MOST_CLAIMS))];
    return [...new Map(all.map((claim) => [`${claim.kind} ${claimText(claim)}`, claim])).values()];
  }

  /** Grains that hang in the air look scattered, so they start where they would fall to. */
  override tidied(board: Board, locks: Uint8Array): Board {
    const rest = restAfter(board, '').board;
    const moved = findCells(board, () => true).filter((index) => rest.cells[index] !== board.cells[index]);
    const grainsIn = ({ cells }: Board): string =>
      moved
        .map((index) => cells[index])
        .sort()
        .join();
    const isPlain = moved.every((index) => !locks[index] && tileIn(board.cells[index]) === FLOOR);
    return isPlain && grainsIn(rest) === grainsIn(board) ? rest : board;
  }

  /** A way in leaves the designer's cells alone. */
  override *stripped(board: Board, figures: Figures): Work<Board | undefined> {
    return this.requirements.moment ? board : yield* super.stripped(board, figures);
  }

  /** A mechanism whose plain use is ruled out need only matter. */
  protected get taught(): readonly Mechanism[] {
    const { needed, without } = this.requirements;
    const excused = ALL_TRICKS.filter((trick) => !isRare(trick) && without.includes(trick)).map((trick) =>
      mechanismOf(tileKindOf(trick) ?? 'floor'),
    );
    return needed.filter((mechanism) => !excused.includes(mechanism));
  }

  protected *lookPenalties(board: Board, locks: Uint8Array): Penalties {
    const { moment, grains } = this.requirements;
    const excused = moment ? countBlemishes(moment.stage, locks) : 0;
    yield ['shape', PENALTY.blemish * Math.max(countBlemishes(board, locks) - excused, 0)];
    yield ['pieces', 2 * PENALTY.idle * distance(grains, countGrains(board))];
    if (moment) {
      const changed = board.cells.filter((cell, index) => cell !== moment.stage.cells[index]);
      const added = changed.filter((cell) => cell !== FLOOR && cell !== WALL).length;
      return yield ['idea', this.isPolishing ? DULLNESS.changedCell * (changed.length + added) : 0];
    }
    const { corners, specks, halls, nooks, exposed, pieces } = clutterOf(board, locks);
    const area = board.cells.length;
    const excess = [
      halls - Math.floor(area / CELLS_PER_HALL),
      specks - 1,
      this.isNarrow ? nooks - Math.floor(area / CELLS_PER_NOOK) : 0,
      corners / 2 - Math.ceil(area / CELLS_PER_BEND),
      ...exposed.map((sides) => sides - 2),
    ];
    // A designer's locked cells may leave no choice.
    if (!locks.includes(1)) yield ['shape', PENALTY.idle * excess.reduce((sum, each) => sum + Math.max(each, 0), 0)];
    if (!this.isPolishing) return;
    const open = exposed.reduce((sum, sides) => sum + sides, 0);
    yield [
      'idea',
      corners + DULLNESS.speck * specks + DULLNESS.hall * halls + DULLNESS.exposed * open + DULLNESS.piece * pieces,
    ];
  }

  protected *solutionPenalties(board: Board, solution: string): Penalties {
    const claimed = this.requirements.tricks.filter((trick) => TRICK_TABLE[trick].claim);
    const occurrences = claimed.length > 0 ? occurrencesIn(board, solution).filter(({ move }) => move > 0) : [];
    yield ['tricks', TRICK.absent * claimed.filter((trick) => momentsOf(trick, occurrences).length === 0).length];
  }

  protected *ideaPenalties(winnable: Winnable): Penalties {
    const { board, locks, analysis, idea, figures, trail } = winnable;
    if (!this.isPolishing) this.effortToFind = this.effort;
    const { moment } = this.requirements;
    yield* this.trickPenalties(analysis, idea.solution.length);
    for (const event of moment?.events ?? []) yield* momentPenalties(idea, event);
    yield* this.lessonPenalties(winnable);
    if (this.isPolishing && !moment)
      yield ['idea', DULLNESS.floor * spareFloor(board, locks, trail) + DULLNESS.walk * spareWalk(idea)];
    // The tile of a locked cell, and whatever the designer has placed, stay whether or not they matter.
    const pieces = piecesOf(board).filter(
      ({ index }) => !locks[index] && board.cells[index] !== moment?.stage.cells[index],
    );
    for (const standIn of moment ? [undefined] : [undefined, WALL]) {
      for (const { index, piece, without } of pieces) {
        const [variant, par] = [withCells(board, [index], standIn ?? without), idea.solution.length];
        const mayOnlyGuard =
          this.effortToFind > STRICT_EFFORT && kindOf(piece) === 'spike' && figures.verdict === 'puzzle';
        yield [
          'grains',
          this.changesPar(variant, par) || (mayOnlyGuard && this.differs(par, variant)) ? 0 : PENALTY.idle,
        ];
      }
    }
  }

  private *trickPenalties(analysis: LevelAnalysis, par: number): Penalties {
    const { tricks, without } = this.requirements;
    let isMet = true;
    const kinds = new Set(Array.from(analysis.level.board.cells, (cell) => kindOf(tileIn(cell))));
    const mayBe = (trick: Trick): boolean => kinds.has(tileKindOf(trick) ?? 'sink');
    for (const trick of [...tricks, ...without.filter(mayBe)]) {
      this.effort += EFFORT_PER_TRICK;
      const { isNeeded, wayRound } = finish(analysis.needs(trick));
      const isWanted = tricks.includes(trick);
      if (isNeeded === isWanted) continue;
      isMet = false;
      yield ['tricks', isWanted ? TRICK.toolless + (wayRound ? TRICK.dodged : 0) : TRICK.unwanted];
      const mechanism =
        isWanted && TRICK_TABLE[trick].tool === tileKindOf(trick) && mechanismOf(tileKindOf(trick) ?? 'floor');
      // Tiles that only bar a short cut matter to par, but are further from being a tool than idle ones.
      const shortCut = mechanism && this.winWithin(boardsWithout(analysis.level.board, mechanism)[0], par);
      if (shortCut) yield ['tricks', TRICK.shortCut * (par - shortCut.length)];
    }
    this.hasMetTricks ||= isMet;
  }

  private *lessonPenalties({ board, idea, figures, used }: Winnable): Penalties {
    const par = idea.solution.length;
    const { needed } = this.requirements;
    for (const mechanism of this.taught.filter(isTaughtAsRoute))
      yield ['needs', routeClaim(idea, mechanism) ? 0 : PENALTY.lesson];
    for (const mechanism of this.taught.filter(isTaughtAsHelp)) {
      const parWithout = this.parOf(boardsWithout(board, mechanism)[0]) ?? 0;
      yield ['needs', parWithout > idea.limit ? 0 : parWithout > par ? PENALTY.lesson / 2 : PENALTY.lesson];
    }
    for (const mechanism of needed) {
      const isThere = used.has(mechanism) || !this.taught.includes(mechanism);
      for (const variant of boardsWithout(board, mechanism))
        yield ['needs', isThere && figures.par && this.changesPar(variant, par) ? 0 : PENALTY.idle];
    }
  }

  private changesPar(board: Board, par: number): boolean {
    return this.winWithin(board, par)?.length !== par;
  }

  private winWithin(board: Board, par: number): string | null {
    const analysis = this.analyses.of(board);
    const solution = provedOr(finish(analysis.solution(par)), null);
    this.effort += EFFORT_PER_BOARD + (analysis.search.breadthFirst?.found ?? 0);
    return solution;
  }
}

/** A moment must come some moves from the start. Each of its grains that is in place brings a board nearer to it. */
function* momentPenalties(idea: IdeaSearch, event: PassEvent): Penalties {
  const parts = event.during ? partsOf(event) : [];
  idea.expect([event, ...parts]);
  const number = idea.events.numberOf(event);
  const early = [OPENING, ...[0, 1, 2].map((move) => edgeOf(idea.graph.start, move))];
  yield ['claims', early.some((edge) => idea.events.firstPass(edge, number) < NEVER) ? 2 * PENALTY.claim : 0];
  for (const part of parts) yield ['claims', (PENALTY.claim / 2) * distanceFrom(idea, { kind: 'has', event: part })];
}
